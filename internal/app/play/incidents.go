package play

import (
	"slices"

	"colony/internal/sim"
)

// PauseOn has the clock stop in the tick of any incident of these kinds, and
// go back to 1x.
func (s *Session) PauseOn(kinds ...sim.IncidentKind) {
	s.state.Lock()
	defer s.state.Unlock()
	s.pauseOn = kinds
}

// Incidents returns what the clock has stopped for, until it goes on.
func (s *Session) Incidents() []sim.Incident {
	s.state.Lock()
	defer s.state.Unlock()
	return slices.Clone(s.incidents)
}

// TakeIncident returns the first of the incidents, and forgets it.
func (s *Session) TakeIncident() (incident sim.Incident, found bool) {
	s.state.Lock()
	defer s.state.Unlock()
	found = len(s.incidents) > 0
	if found {
		incident, s.incidents = s.incidents[0], s.incidents[1:]
	}
	return incident, found
}

func (s *Session) stopForIncidents() {
	found := s.lookout.Look(s.game)
	s.pace(func(status *Status) {
		s.incidents = slices.DeleteFunc(found, func(i sim.Incident) bool { return !slices.Contains(s.pauseOn, i.Kind) })
		if len(s.incidents) > 0 {
			status.Paused, status.Speed = true, 1
		}
	})
}
