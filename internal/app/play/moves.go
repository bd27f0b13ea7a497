package play

// maxMoveTicks ends the playing of a move that goes on and on, such as treading water.
const maxMoveTicks = 600

// PlayMove runs a paused game for some ticks, and on until the led colonist has finished
// its move. The first tick is run at once, so that the next frame shows it. A call to
// SetPaused ends that early, as does an incident. In a running game it does nothing.
func (s *Session) PlayMove(leastTicks int) {
	if !s.Status().Paused || s.replay != nil {
		return
	}
	_ = s.change(func() { // a fault is kept in the status
		s.move = playedMove{least: s.game.Tick() + leastTicks, most: s.game.Tick() + maxMoveTicks}
		s.updateStatus(func(status *Status) { status.Moving = true })
		s.tick()
	})
}

// playedMove is the ticks between which the playing of a move ends.
type playedMove struct{ least, most int }

// endMoveIfDone stops the clock after a tick, if the move that it was playing is over.
func (s *Session) endMoveIfDone() {
	now := s.game.Tick()
	if s.Status().Moving && now >= s.move.least && (now >= s.move.most || !s.game.View().LedBusy()) {
		s.updateStatus(func(status *Status) { status.Moving = false })
	}
}
