package play

import (
	"slices"

	"colony/internal/sim/view"
)

// PauseOn sets the kinds of incident that pause the clock and reset its speed to 1.
func (s *Session) PauseOn(kinds ...view.IncidentKind) {
	s.statusMu.Lock()
	defer s.statusMu.Unlock()
	s.pauseOn = kinds
}

// Incidents returns the incidents that paused the clock. Unpausing clears them.
func (s *Session) Incidents() []view.Incident {
	s.statusMu.Lock()
	defer s.statusMu.Unlock()
	return slices.Clone(s.incidents)
}

// TakeIncident removes and returns the first of the Incidents.
func (s *Session) TakeIncident() (incident view.Incident, found bool) {
	s.statusMu.Lock()
	defer s.statusMu.Unlock()
	if len(s.incidents) == 0 {
		return view.Incident{}, false
	}
	incident = s.incidents[0]
	s.incidents = s.incidents[1:]
	return incident, true
}

func (s *Session) pauseForIncidents() {
	found := s.incidentWatcher.Poll(s.game.View())
	ignored := func(incident view.Incident) bool { return !slices.Contains(s.pauseOn, incident.Kind) }
	s.updateStatus(func(status *Status) {
		s.incidents = slices.DeleteFunc(found, ignored)
		if len(s.incidents) > 0 {
			status.Paused = true
			status.Moving = false
			status.Speed = 1
		}
	})
}
