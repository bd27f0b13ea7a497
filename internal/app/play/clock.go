package play

import (
	"time"

	"colony/internal/sim"
)

// maxSpeed is the fastest pace that the clock keeps. Speeds double from 1 up to it.
const maxSpeed = 16

// TopSpeed is the speed after the fastest pace. It is no multiple: each tick follows the last at once.
const TopSpeed = 2 * maxSpeed

// SetPaused stops or starts the clock. No tick begins after a call that pauses.
func (s *Session) SetPaused(paused bool) {
	s.updateStatus(func(status *Status) {
		status.Paused = paused || status.Fault != nil
		status.Moving = false
		status.Interrupted = false
	})
}

// Faster doubles the speed, up to TopSpeed.
func (s *Session) Faster() {
	s.updateStatus(func(status *Status) { status.setSpeed(min(status.Speed*2, TopSpeed)) })
}

// Slower halves the speed.
func (s *Session) Slower() {
	s.updateStatus(func(status *Status) { status.setSpeed(max(status.Speed/2, 1)) })
}

// Step stops the clock and runs one tick.
func (s *Session) Step() {
	s.SetPaused(true)
	_ = s.change(s.tick) // a fault is kept in the status
}

// runClock is the goroutine that ticks the game. It sleeps while the game is paused.
// A ticker drops the ticks that are not received in time, so a game that cannot keep
// up runs slowly and never rushes to catch up.
func (s *Session) runClock() {
	var ticks <-chan time.Time
	for {
		select {
		case <-s.closing:
			return
		case <-s.wakeClock:
			s.runSeek()
			s.runAtTopSpeed()
			ticks = nil
			if status := s.Status(); status.ticking() {
				ticks = time.Tick(status.interval())
			}
		case <-ticks:
			s.gate.wait(s.closing)
			fault := s.change(s.stepUnlessPaused)
			if fault != nil {
				return
			}
		}
	}
}

func (s *Session) stepUnlessPaused() {
	if s.Status().ticking() {
		s.tick()
	}
}

// SetPilot sets a bot that is called to give commands before every tick.
func (s *Session) SetPilot(pilot func(*sim.Game)) {
	s.gameMu.Lock()
	defer s.gameMu.Unlock()
	s.pilot = pilot
}

// tick runs one tick. Call it only through change.
func (s *Session) tick() {
	s.timer.start()
	defer s.timer.stop()
	defer s.noteTick(s.Status())
	if s.replay != nil {
		s.replayTick()
		return
	}
	if s.pilot != nil {
		s.pilot(s.game)
	}
	s.game.Step()
	s.reactAfterTick()
	s.endMoveIfDone()
	if s.rewindPointIsDue() {
		s.addRewindPoint()
	}
}
