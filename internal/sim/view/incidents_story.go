package view

import (
	"slices"

	"colony/internal/sim/system"
	"colony/internal/text"
	"colony/world"
)

// PollScripts returns the questions and announcements that are new. A command can bring them
// between two ticks.
func (iw *IncidentWatcher) PollScripts(r Reader) (incidents []Incident) {
	s := r.systems
	announcements, made := s.Scripts.Announcements(iw.announced)
	iw.announced = made
	for _, a := range announcements {
		incidents = append(incidents, Incident{Kind: IncidentKind(a.Incident), Text: a.Text, At: a.At})
	}
	for _, q := range s.Questions.Open() {
		if q.ID > iw.asked {
			iw.asked = q.ID
			incidents = append(incidents, Incident{Kind: Asked, Text: "A question waits.", At: s.Questions.Place(q)})
		}
	}
	return incidents
}

// goals reports those that have been announced, and those that were open and have been met.
func (iw *IncidentWatcher) goals(s *system.Set) (incidents []Incident) {
	if iw.polled && s.World.Tick()%world.TicksPerSecond != 0 {
		return nil // the story moves on once a second
	}
	wereOpen := iw.openGoals
	iw.openGoals = nil
	for _, goal := range s.Story.Goals() {
		wasOpen := slices.Contains(wereOpen, goal.Name)
		if !goal.Done {
			iw.openGoals = append(iw.openGoals, goal.Name)
		}
		if goal.Done && wasOpen {
			incidents = append(incidents, Incident{Kind: GoalMet, Text: "Goal met: " + goal.Text + ".", At: home(s)})
		}
		if iw.polled && !goal.Done && !wasOpen && goal.Announcement != "" {
			incidents = append(incidents, Incident{Kind: NewGoal, Text: "New goal: " + goal.Text + ".", At: home(s)})
		}
	}
	return incidents
}

// floods reports a colonist that has begun to run from one, unless another lately has.
func (iw *IncidentWatcher) floods(s *system.Set) []Incident {
	escape := s.Floods.LatestEscape()
	if !s.World.Alive(escape.Who) || escape.Tick != s.World.Tick() {
		return nil
	}
	isNews := escape.Tick >= iw.floodsQuietUntil
	iw.floodsQuietUntil = escape.Tick + quietTicks
	if !isNews {
		return nil
	}
	sentence := s.World.Subject(escape.Who) + " is getting out of the way of the " + escape.Fluid.Label + "."
	return []Incident{{Kind: Flood, Text: text.Clean(sentence), At: escape.At}}
}
