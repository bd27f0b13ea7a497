package play

import (
	"slices"

	"colony/internal/sim"
)

// PauseOn sets the kinds of incident that pause the clock and reset its speed to 1.
func (s *Session) PauseOn(kinds ...sim.IncidentKind) {
	s.statusMu.Lock()
	defer s.statusMu.Unlock()
	s.pauseOn = kinds
}

// Incidents returns the incidents that paused the clock. Unpausing clears them.
func (s *Session) Incidents() []sim.Incident {
	s.statusMu.Lock()
	defer s.statusMu.Unlock()
	return slices.Clone(s.incidents)
}

// TakeIncident removes and returns the first of the Incidents.
func (s *Session) TakeIncident() (incident sim.Incident, found bool) {
	s.statusMu.Lock()
	defer s.statusMu.Unlock()
	if len(s.incidents) == 0 {
		return sim.Incident{}, false
	}
	incident = s.incidents[0]
	s.incidents = s.incidents[1:]
	return incident, true
}

func (s *Session) pauseForIncidents() {
	found := s.lookout.Look(s.game)
	ignored := func(incident sim.Incident) bool { return !slices.Contains(s.pauseOn, incident.Kind) }
	s.updateStatus(func(status *Status) {
		s.incidents = slices.DeleteFunc(found, ignored)
		if len(s.incidents) > 0 {
			status.Paused = true
			status.Speed = 1
		}
	})
}
