package play

import (
	"time"

	"colony/world"
)

// Status is the state of a session, as opposed to that of its game.
type Status struct {
	Paused   bool
	Moving   bool  // a led colonist's move is being played, although the game is paused
	Speed    int   // a multiple of the normal ten ticks a second, or TopSpeed
	Revision int   // grows whenever the game changes
	Fault    error // the panic that stopped the game, or nil
	Unsaved  error // why the last autosave failed, until a save succeeds
	Playback

	Reached float64 // the multiple that the top speed is achieving; zero until it is known

	UsualSpeed  int  // what comes back when an incident no longer slows the clock; zero if none does
	Interrupted bool // it was running until an incident paused it
	Reactions   int  // how many incidents have paused or slowed it
	slowUntil   int  // a tick
}

// Status returns the session's state at this moment.
func (s *Session) Status() Status {
	s.statusMu.Lock()
	defer s.statusMu.Unlock()
	return s.status
}

// updateStatus edits the status under its lock, and wakes the clock if the pause or
// the speed changed.
func (s *Session) updateStatus(set func(*Status)) {
	s.statusMu.Lock()
	defer s.statusMu.Unlock()
	before := s.status
	set(&s.status)
	if !s.status.Paused {
		s.incidents = nil
	}
	if s.status.Paused != before.Paused || s.status.Speed != before.Speed || s.status.Moving != before.Moving {
		signal(s.wakeClock)
	}
}

// setSaveError sets or clears Status.Unsaved.
func (s *Session) setSaveError(err error) {
	s.statusMu.Lock()
	defer s.statusMu.Unlock()
	if err != nil || s.status.Unsaved != nil {
		s.status.Unsaved = err
		signal(s.changed)
	}
}

// ticking reports whether the clock runs.
func (status Status) ticking() bool { return !status.Paused || status.Moving }

// pace is the multiple of the normal rate at which the clock runs. A move is played at twice the
// speed, since the player is waiting to make the next.
func (status Status) pace() int {
	if status.Paused {
		return min(2*status.Speed, maxSpeed)
	}
	return min(status.Speed, maxSpeed)
}

// interval is the time between two ticks of the clock.
func (status Status) interval() time.Duration {
	return time.Second / time.Duration(world.TicksPerSecond*status.pace())
}

// slowFrom goes down to 1x from a tick on, and keeps the speed to come back to.
func (status *Status) slowFrom(tick int) {
	if status.Speed > 1 {
		status.UsualSpeed = status.Speed
		status.Speed = 1
	}
	status.slowUntil = tick + slowTicks
}

// setSpeed ends any slowing.
func (status *Status) setSpeed(speed int) {
	status.Speed = speed
	status.UsualSpeed = 0
}
