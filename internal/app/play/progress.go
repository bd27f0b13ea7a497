package play

import "time"

// shortestSmoothTick is the shortest time between ticks that leaves room for a frame between them.
const shortestSmoothTick = 50 * time.Millisecond

// playedTick is when a tick was run, and how long it is until the next.
type playedTick struct {
	tick     int // of the game, afterwards
	at       time.Time
	interval time.Duration // zero if it was not run by the clock, but by a step
}

// noteTick records when a tick ended, for TickLeft. It takes the status from before the tick.
func (s *Session) noteTick(before Status) {
	played := playedTick{tick: s.game.Tick(), at: time.Now()}
	if before.ticking() {
		played.interval = before.interval()
	}
	s.statusMu.Lock()
	defer s.statusMu.Unlock()
	s.lastTick = played
}

// TickLeft returns the fraction of a tick's time that has yet to pass, for drawing its motion. It is
// zero, and smooth is false, unless that tick is the latest and the clock ran it slowly enough to be watched.
func (s *Session) TickLeft(tick int) (left float32, smooth bool) {
	s.statusMu.Lock()
	defer s.statusMu.Unlock()
	last := s.lastTick
	if last.tick != tick || last.interval < shortestSmoothTick {
		return 0, false
	}
	return max(0, 1-float32(time.Since(last.at))/float32(last.interval)), true
}
