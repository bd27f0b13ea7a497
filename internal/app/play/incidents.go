package play

import (
	"slices"

	"colony/internal/sim/view"
)

// slowTicks is how long the clock stays at 1x after an incident, or after the latest blow of a fight.
const slowTicks = view.LullTicks

// ReactWith sets the function that chooses the reaction to each kind of incident. It is called from the
// clock's goroutine. With none, nothing stops or slows the clock.
func (s *Session) ReactWith(choose func(view.IncidentSpec) view.Reaction) {
	s.statusMu.Lock()
	defer s.statusMu.Unlock()
	s.chooseReaction = choose
}

// Incidents returns the incidents that paused the clock, but for questions, which have cards
// of their own. Unpausing clears them.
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

// SlowAwhile goes down to 1x, as for an incident.
func (s *Session) SlowAwhile() {
	s.gameMu.Lock()
	defer s.gameMu.Unlock()
	s.updateStatus(func(status *Status) { status.slowFrom(s.game.Tick()) })
}

// reactAfterTick reacts to what the tick has brought. If all has been calm for long enough, the player's speed comes back.
func (s *Session) reactAfterTick() {
	found := s.incidentWatcher.Poll(s.game.View())
	s.updateStatus(func(status *Status) {
		s.incidents = nil
		s.react(status, found)
		if status.UsualSpeed != 0 && s.game.Tick() >= status.slowUntil {
			status.setSpeed(status.UsualSpeed)
		}
	})
}

func (s *Session) reactAfterCommand() {
	found := s.incidentWatcher.PollScripts(s.game.View())
	s.updateStatus(func(status *Status) { s.react(status, found) })
}

// react is the one place where an incident pauses or slows the clock.
func (s *Session) react(status *Status, incidents []view.Incident) {
	if s.chooseReaction == nil {
		return
	}
	now := s.game.Tick()
	for _, incident := range incidents {
		reaction := s.chooseReaction(s.game.View().IncidentSpec(incident.Kind))
		if reaction == view.Nothing {
			continue
		}
		if incident.Ongoing {
			status.slowUntil = now + slowTicks
			continue
		}
		status.Reactions++
		// Once a card has been read, there is nothing to watch.
		hasCard := incident.Kind == view.Asked || incident.Kind == view.NewGoal
		if reaction == view.Slow || !hasCard {
			status.slowFrom(now)
		}
		if reaction == view.Pause {
			s.pauseFor(status, incident)
		}
	}
}

func (s *Session) pauseFor(status *Status, incident view.Incident) {
	status.Interrupted = incident.Kind == view.Asked && (status.Interrupted || !status.Paused)
	status.Paused = true
	status.Moving = false
	status.Speed = min(status.Speed, maxSpeed) // the top speed ends here
	status.UsualSpeed = min(status.UsualSpeed, maxSpeed)
	if incident.Kind != view.Asked {
		s.incidents = append(s.incidents, incident)
	}
}
