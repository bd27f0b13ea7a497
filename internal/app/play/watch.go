package play

import (
	"errors"

	"colony/internal/sim"
)

// ErrWatching is the error of any attempt to change a replay.
var ErrWatching = errors.New("this is a replay, so it takes no orders")

// Playback is where a replay stands.
type Playback struct {
	Seeking  bool
	Target   int // the tick that it is seeking
	Done     bool
	Diverged error // why it cannot go on from here
}

// Watch plays a replay from the game at its start, paused. It takes no commands
// and saves nothing.
func Watch(replay *sim.Replay, game *sim.Game) *Session {
	return launch(game, new(Series), replay)
}

// Replay returns what the session is playing back, or nil for a game in play.
func (s *Session) Replay() *sim.Replay { return s.replay }

// Seek takes a replay to a tick. It returns at once from the nearest moment that
// it has kept, and the clock hurries on from there. The options say where the mods are.
func (s *Session) Seek(tick int, options sim.Options) (err error) {
	tick = min(max(tick, int(s.replay.First.Tick)), s.replay.End)
	options.RefuseChanged = true
	fault := s.change(func() {
		now := s.game.Tick()
		past, found := s.timeline.latestBy(tick)
		jump := found && (tick < now || past.Tick > now)
		if jump {
			var game *sim.Game
			game, err = past.moment.Open(options)
			if err != nil {
				return
			}
			s.game = game
		}
		s.pace(func(status *Status) {
			if jump {
				status.Playback = Playback{}
			}
			status.Target, status.Seeking = tick, status.Diverged == nil && !s.reached(tick)
		})
	})
	signal(s.repaced)
	return errors.Join(fault, err)
}

// StopSeeking leaves a replay wherever it has got to.
func (s *Session) StopSeeking() { s.pace(func(status *Status) { status.Seeking = false }) }

// reached counts the commands that follow the last tick as part of it.
func (s *Session) reached(target int) bool {
	return s.game.Tick() >= target && (target < s.replay.End || s.replay.Done(s.game))
}

// hurry seeks a tick at a time, so that the screen gets its turns.
func (s *Session) hurry() {
	for s.Status().Seeking {
		select {
		case <-s.closing:
			return
		default:
		}
		s.awaitRelease()
		if s.change(s.stepIfSeeking) != nil {
			return
		}
	}
}

func (s *Session) stepIfSeeking() {
	if s.Status().Seeking {
		s.tick()
	}
}

// playBack is a replay's tick.
func (s *Session) playBack() {
	err, done := s.Status().Diverged, s.Status().Done
	if err == nil && !done {
		err = s.replay.Advance(s.game)
		done = err == nil && s.replay.Done(s.game)
		if done {
			_, _, err = s.replay.Verify(s.game)
		}
	}
	if now := s.game.Tick(); err == nil && now%momentTicks == 0 {
		if past, _ := s.timeline.latestBy(now); past.Tick != now {
			s.remember()
		}
	}
	s.pace(func(status *Status) {
		stopped := done || err != nil
		status.Done, status.Diverged, status.Paused = done, err, status.Paused || stopped
		status.Seeking = status.Seeking && !stopped && !s.reached(status.Target)
	})
}
