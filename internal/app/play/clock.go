package play

import (
	"time"

	"colony/internal/sim"
	"colony/world"
)

// topSpeed is the fastest that the clock runs. Speeds double from 1 up to it.
const topSpeed = 16

// SetPaused stops or starts the clock. No tick begins after it has stopped.
func (s *Session) SetPaused(paused bool) {
	s.pace(func(status *Status) { status.Paused = paused || status.Fault != nil })
}

// Faster doubles the speed.
func (s *Session) Faster() {
	s.pace(func(status *Status) { status.Speed = min(status.Speed*2, topSpeed) })
}

// Slower halves the speed.
func (s *Session) Slower() {
	s.pace(func(status *Status) { status.Speed = max(status.Speed/2, 1) })
}

// Step stops the clock and runs one tick.
func (s *Session) Step() {
	s.SetPaused(true)
	_ = s.change(s.tick) // a fault is kept in the status
}

func (s *Session) pace(set func(*Status)) {
	s.state.Lock()
	defer s.state.Unlock()
	before := s.status
	set(&s.status)
	if !s.status.Paused {
		s.incidents = nil
	}
	if s.status.Paused != before.Paused || s.status.Speed != before.Speed {
		signal(s.repaced)
	}
}

// keepTime sleeps while the game is paused. A ticker drops the ticks that come
// too fast, so a game that cannot keep up runs slow and never rushes to catch up.
func (s *Session) keepTime() {
	var ticks <-chan time.Time
	for {
		select {
		case <-s.closing:
			return
		case <-s.repaced:
			s.hurry()
			ticks = nil
			if status := s.Status(); !status.Paused {
				ticks = time.Tick(time.Second / time.Duration(world.TicksPerSecond*status.Speed))
			}
		case <-ticks:
			s.awaitRelease()
			if s.change(s.stepUnlessPaused) != nil {
				return
			}
		}
	}
}

func (s *Session) stepUnlessPaused() {
	if !s.Status().Paused {
		s.tick()
	}
}

// SetPilot has a bot give its commands before every tick.
func (s *Session) SetPilot(pilot func(*sim.Game)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pilot = pilot
}

func (s *Session) tick() {
	defer s.timeTick()()
	if s.replay != nil {
		s.playBack()
		return
	}
	if s.pilot != nil {
		s.pilot(s.game)
	}
	s.game.Step()
	s.stopForIncidents()
	if s.game.Tick()%momentTicks == 0 {
		s.remember()
	}
}
