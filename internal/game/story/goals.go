package story

import (
	"slices"

	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// GoalMet is emitted for the goal Word, At home.
const GoalMet world.EventKind = "goal_met"

// goal is a GoalSpec with its progress.
type goal struct {
	*GoalSpec
	ofScenario          bool
	shown, done, failed bool
	shownAt             int // kept only if it has a time limit
}

// isMet reports whether a goal's deeds are done, and its condition holds.
func (s *Story) isMet(g *goal) bool {
	lacking := func(need world.Amount) bool { return s.deeds.count(need.Kind) < need.Count }
	if slices.ContainsFunc(g.Needs, lacking) || slices.ContainsFunc(g.Deeds, lacking) {
		return false
	}
	// A goal that only guides is ticked off even if it is done late.
	if g.hasStakes() && (g.hasLapsed(s.world.Tick()) || !s.isSetUp()) {
		return false
	}
	return g.Condition == nil || s.isSetUp() && s.isAfterItsDeed(g) && g.Condition()
}

// isSetUp is false until the first tick. Before that the world may lack its entities, so no goal is judged by a script.
func (s *Story) isSetUp() bool { return s.world.Tick() > 0 }

// hasStakes reports whether anything follows from a goal, or it only guides the player.
func (g *GoalSpec) hasStakes() bool { return g.Wins != "" || g.Loses != "" || g.Met != nil }

// hasFailed reports whether a goal can no longer be met. One that loses the run lapses even if its turn has not come.
func (s *Story) hasFailed(g *goal) bool {
	now := s.world.Tick()
	switch {
	case !s.isSetUp():
		return false
	case g.Loses != "" && g.hasLapsed(now), g.Lasts > 0 && g.shown && now >= g.shownAt+g.Lasts:
		return true
	}
	return s.isInPlay(g) && g.Failed != nil && s.isAfterItsDeed(g) && g.Failed()
}

func (s *Story) fail(g *goal) {
	if g.Loses != "" {
		s.End(Lost, g.Loses)
		return
	}
	if s.isOffered(g) {
		s.world.Logf(world.Bad, s.settlers.home(), "Goal failed: %s.", g.Text)
	}
	g.failed = true
	s.deeds.add(failedPrefix + g.Name)
}

// isAfterItsDeed reports whether the deed that a goal comes after is done. Its scripts may take that for granted.
func (s *Story) isAfterItsDeed(g *goal) bool { return g.After == "" || s.deeds.count(g.After) > 0 }

func (s *Story) isReadyToShow(g *goal) bool { return s.world.Tick() >= g.From && s.isAfterItsDeed(g) }

// belongs reports whether a goal is one of this game's.
func (s *Story) belongs(g *goal) bool {
	leftOut := g.Hostile && s.peaceful()
	return !leftOut && (g.ofScenario || s.started() && s.Covers(g.Scope))
}

// GoalsDecide reports whether any of this game's goals can win or lose it.
func (s *Story) GoalsDecide() bool {
	return slices.ContainsFunc(s.goals, func(g goal) bool { return (g.Wins != "" || g.Loses != "") && s.belongs(&g) })
}

// isInPlay reports whether a goal belongs to this game, and its turn has come.
func (s *Story) isInPlay(g *goal) bool {
	return s.belongs(g) && (g.Follows == "" || s.deeds.count(metPrefix+g.Follows) > 0)
}

func (g *GoalSpec) hasLapsed(now int) bool { return g.Lapses > 0 && now >= g.Lapses }

// isOffered reports whether the player is being shown a goal that is not yet done.
func (s *Story) isOffered(g *goal) bool {
	return g.shown && !g.failed && !g.hasLapsed(s.world.Tick()) && s.running() && s.isInPlay(g)
}

func (s *Story) updateGoals() {
	if slices.ContainsFunc(s.orders.Standing(), func(order orders.Standing) bool { return order.Keep }) {
		s.deeds.add(deedKeepOrder)
	}
	if s.deeds.count(deedSquad) == 0 && len(s.combat.Squads()) > 0 {
		s.deeds.add(deedSquad)
	}
	for i := range s.goals {
		g := &s.goals[i]
		// The deed that ends a run may also meet a goal, which is then only ticked off.
		if !g.done && !g.failed && (s.running() || !g.hasStakes()) && s.belongs(g) {
			s.updateGoal(g)
		}
	}
}

func (s *Story) updateGoal(g *goal) {
	switch {
	case s.isInPlay(g) && s.isMet(g):
		s.meet(g)
	case s.hasFailed(g):
		s.fail(g)
	case !g.shown && s.isInPlay(g) && s.isReadyToShow(g):
		g.shown = true
		if g.Lasts > 0 {
			g.shownAt = s.world.Tick()
		}
		if g.Announces != "" {
			s.world.Logf(world.Plain, s.settlers.home(), "%s", g.Announces)
		}
	}
}

func (s *Story) meet(g *goal) {
	home := s.settlers.home()
	if s.isOffered(g) {
		s.world.Logf(world.Good, home, "Goal met: %s.", g.Text)
	}
	g.done = true
	g.shown = true
	s.deeds.add(metPrefix + g.Name)
	s.world.Emit(world.Event{Kind: GoalMet, At: home, Word: g.Name})
	if g.Met != nil {
		g.Met()
	}
	if g.Wins != "" {
		s.End(Won, g.Wins)
	}
}

// Goal is a goal as the player is shown it.
type Goal struct {
	Name string `json:"name"`
	Text string `json:"text"`
	Hint string `json:"hint"`
	Done bool   `json:"done"`

	Announcement string   `json:"-"` // what was logged when it was first shown, if anything
	Spoilers     []string `json:"-"`
}

// Goals lists the goals that have been met and those that are open, by priority and then in their order.
func (s *Story) Goals() (goals []Goal) {
	var listed []*goal
	for i := range s.goals {
		if g := &s.goals[i]; g.done || s.isOffered(g) {
			listed = append(listed, g)
		}
	}
	slices.SortStableFunc(listed, func(a, b *goal) int { return b.Priority - a.Priority })
	for _, g := range listed {
		shown := Goal{Name: g.Name, Text: text.Clean(g.Text), Hint: text.Clean(g.Hint), Done: g.done, Announcement: text.Clean(g.Announces)}
		for _, spoiler := range g.Spoilers {
			shown.Spoilers = append(shown.Spoilers, text.Clean(spoiler))
		}
		if g.Lasts > 0 && !g.done {
			shown.Text += " within " + s.timeUntil(g.shownAt+g.Lasts)
		}
		goals = append(goals, shown)
	}
	return goals
}
