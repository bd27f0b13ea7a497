package play

import (
	"errors"

	"colony/internal/sim"
)

// ErrWatching is the error for any attempt to change a replay.
var ErrWatching = errors.New("this is a replay, so it takes no orders")

// Playback is the progress of a replay.
type Playback struct {
	Seeking  bool
	Target   int // the tick that it is seeking
	Done     bool
	Diverged error // how the game differs from the recording, if it does
}

// Watch returns a paused session that plays a replay. game is the game at the
// replay's start. The session takes no commands and saves nothing.
func Watch(replay *sim.Replay, game *sim.Game) *Session {
	return newSession(game, new(Series), replay)
}

// Replay returns what the session is playing back, or nil for a game in play.
func (s *Session) Replay() *sim.Replay { return s.replay }

// Seek takes a replay to a tick. It jumps to the nearest earlier rewind point if that
// helps, and returns at once. The clock then runs at full speed to the tick. The
// options say where the mods are.
func (s *Session) Seek(tick int, options sim.Options) (err error) {
	tick = min(max(tick, int(s.replay.First.Tick)), s.replay.End)
	options.RefuseChanged = true
	fault := s.change(func() {
		now := s.game.Tick()
		point, found := s.timeline.latestAtOrBefore(tick)
		jump := found && (tick < now || point.Tick > now)
		if jump {
			var game *sim.Game
			game, err = point.moment.Open(options)
			if err != nil {
				return
			}
			s.game = game
		}
		s.updateStatus(func(status *Status) {
			if jump {
				status.Playback = Playback{}
			}
			status.Target = tick
			status.Seeking = status.Diverged == nil && !s.reached(tick)
		})
	})
	signal(s.wakeClock)
	return errors.Join(fault, err)
}

// StopSeeking ends a seek at the tick that it has reached.
func (s *Session) StopSeeking() { s.updateStatus(func(status *Status) { status.Seeking = false }) }

// reached reports whether a seek to target is complete. The commands that follow a
// replay's last tick count as part of that tick.
func (s *Session) reached(target int) bool {
	return s.game.Tick() >= target && (target < s.replay.End || s.replay.Done(s.game))
}

// runSeek runs ticks until a seek is complete. It unlocks the game after each one, so
// that the screen can read it.
func (s *Session) runSeek() {
	for s.Status().Seeking {
		select {
		case <-s.closing:
			return
		default:
		}
		s.gate.wait(s.closing)
		fault := s.change(s.stepIfSeeking)
		if fault != nil {
			return
		}
	}
}

func (s *Session) stepIfSeeking() {
	if s.Status().Seeking {
		s.tick()
	}
}

// replayTick advances a replay by one tick, and verifies it at its end.
func (s *Session) replayTick() {
	err := s.Status().Diverged
	done := s.Status().Done
	if err == nil && !done {
		err = s.replay.Advance(s.game)
		done = err == nil && s.replay.Done(s.game)
		if done {
			_, _, err = s.replay.Verify(s.game)
		}
	}
	if now := s.game.Tick(); err == nil && s.rewindPointIsDue() {
		if point, _ := s.timeline.latestAtOrBefore(now); point.Tick != now {
			s.addRewindPoint()
		}
	}
	s.updateStatus(func(status *Status) {
		stopped := done || err != nil
		status.Done = done
		status.Diverged = err
		status.Paused = status.Paused || stopped
		status.Seeking = status.Seeking && !stopped && !s.reached(status.Target)
	})
}
