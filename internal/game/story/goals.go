package story

import (
	"slices"

	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// goal is a GoalSpec with its progress.
type goal struct {
	*GoalSpec
	shown, done bool
}

// deeds lists the deeds that a goal refers to.
func (g *GoalSpec) deeds() (deeds []string) {
	for _, need := range g.Needs {
		deeds = append(deeds, need.Kind)
	}
	if g.After != "" {
		deeds = append(deeds, g.After)
	}
	return deeds
}

func (g *GoalSpec) isMet(deeds deedCounts) bool {
	return !slices.ContainsFunc(g.Needs, func(need world.Amount) bool {
		return deeds.find(need.Kind).count < need.Count
	})
}

func (g *GoalSpec) isReadyToShow(deeds deedCounts, now int) bool {
	return now >= g.From && (g.After == "" || deeds.find(g.After).count > 0)
}

func (g *GoalSpec) hasLapsed(now int) bool { return g.Lapses > 0 && now >= g.Lapses }

// isOffered reports whether the player is being shown a goal that is not yet done.
func (s *Story) isOffered(g *goal) bool {
	return g.shown && !g.hasLapsed(s.world.Tick()) && s.running()
}

func (s *Story) updateGoals() {
	if slices.ContainsFunc(s.orders.Standing(), func(order orders.Standing) bool { return order.Keep }) {
		s.deeds.add(deedKeepOrder)
	}
	for i := range s.goals {
		g := &s.goals[i]
		leftOut := g.Hostile && s.peaceful()
		if !g.done && !leftOut {
			s.updateGoal(g)
		}
	}
}

func (s *Story) updateGoal(g *goal) {
	if g.isMet(s.deeds) {
		if s.isOffered(g) {
			s.world.Logf(world.Good, s.settlers.home(), "Goal met: %s.", g.Text)
		}
		g.done = true
		g.shown = true
	} else if !g.shown && g.isReadyToShow(s.deeds, s.world.Tick()) {
		g.shown = true
		if g.Announces != "" {
			s.world.Logf(world.Plain, s.settlers.home(), "%s", g.Announces)
		}
	}
}

// Goal is a suggestion, as the player is shown it.
type Goal struct {
	Name string `json:"name"`
	Text string `json:"text"`
	Hint string `json:"hint"`
	Done bool   `json:"done"`

	Announcement string `json:"-"` // what was logged when it was first shown, if anything
}

// Goals lists the goals that have been met and those that are open, in their order.
func (s *Story) Goals() (goals []Goal) {
	for i := range s.goals {
		if g := &s.goals[i]; g.done || s.isOffered(g) {
			goals = append(goals, Goal{
				Name:         g.Name,
				Text:         text.Clean(g.Text),
				Hint:         text.Clean(g.Hint),
				Done:         g.done,
				Announcement: text.Clean(g.Announces),
			})
		}
	}
	return goals
}
