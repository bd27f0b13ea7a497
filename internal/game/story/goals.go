package story

import (
	"slices"

	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// The deeds that are not named after a labour, a thing built or an event.
const (
	keepOrder  = "keep_order"
	forgeFound = "forge_found"
	forgeLit   = "forge_lit"
	forgeHeld  = "forge_held"
)

type goal struct {
	*GoalSpec
	shown, done bool
}

func (g *GoalSpec) deeds() (deeds []string) {
	for _, need := range g.Needs {
		deeds = append(deeds, need.Kind)
	}
	if g.After != "" {
		deeds = append(deeds, g.After)
	}
	return deeds
}

func (s *Story) possibleDeeds() []string {
	deeds := append(s.orders.Labours(), keepOrder, forgeFound, forgeLit, forgeHeld)
	for _, tile := range s.world.Catalog().Tiles() {
		deeds = append(deeds, "built_"+tile.Name)
	}
	for _, kind := range s.world.Catalog().Kinds() {
		if kind.Class == world.Building {
			deeds = append(deeds, deedsOfBuilding(kind)...)
		}
	}
	for _, recipe := range s.orders.Recipes() {
		deeds = append(deeds, "made_"+recipe.Name)
	}
	for _, e := range s.events {
		deeds = append(deeds, "came_"+e.Name, "ended_"+e.Name)
	}
	return deeds
}

func deedsOfBuilding(kind *world.Kind) []string {
	deeds := []string{"built_" + kind.Name}
	for _, tag := range kind.Tags {
		deeds = append(deeds, "built_"+tag)
	}
	return deeds
}

func (s *Story) listGoals() {
	for i := range s.rules.Goals {
		spec := &s.rules.Goals[i]
		s.goals = append(s.goals, goal{GoalSpec: spec})
		for _, deed := range spec.deeds() {
			if s.tally(deed) == nil {
				s.deeds = append(s.deeds, world.Amount{Kind: deed})
			}
		}
	}
}

// tally returns the count of a deed, or nil if no goal asks after it.
func (s *Story) tally(deed string) *int {
	if i := slices.IndexFunc(s.deeds, func(d world.Amount) bool { return d.Kind == deed }); i >= 0 {
		return &s.deeds[i].Count
	}
	return nil
}

func (s *Story) did(deed string) {
	const enough = 1_000_000 // more than any goal can need
	if count := s.tally(deed); count != nil {
		*count = min(*count+1, enough)
	}
}

func (s *Story) noteWork(e world.Event) {
	s.did(e.Word)
	if e.Word != string(orders.Build) {
		return
	}
	id := s.orders.BuildingAt(e.At)
	if id == 0 {
		s.did("built_" + s.world.Tile(e.At).Name)
		return
	}
	for _, deed := range deedsOfBuilding(s.world.Kind(id)) {
		s.did(deed)
	}
}

func (s *Story) reviewGoals() {
	if slices.ContainsFunc(s.orders.Standing(), func(order orders.Standing) bool { return order.Keep }) {
		s.did(keepOrder)
	}
	for i := range s.goals {
		g := &s.goals[i]
		if g.done || g.Hostile && s.peaceful() {
			continue
		}
		g.done = !slices.ContainsFunc(g.Needs, func(need world.Amount) bool { return *s.tally(need.Kind) < need.Count })
		if g.done {
			if g.shown && !s.lapsed(g) && s.outcome == Playing {
				s.world.Logf(world.Good, s.home(), "Goal met: %s.", g.Text)
			}
			g.shown = true
		} else if !g.shown && s.world.Tick() >= g.From && (g.After == "" || *s.tally(g.After) > 0) {
			g.shown = true
			if g.Announces != "" {
				s.world.Logf(world.Plain, s.home(), "%s", g.Announces)
			}
		}
	}
}

func (s *Story) lapsed(g *goal) bool { return g.Lapses > 0 && s.world.Tick() >= g.Lapses }

// Goal is a suggestion, as the player is shown it.
type Goal struct {
	Name string `json:"name"`
	Text string `json:"text"`
	Hint string `json:"hint"`
	Done bool   `json:"done"`

	Announcement string `json:"-"` // the news that came with it, if any
}

// Goals lists the goals that have been met and those that are open, in their order.
func (s *Story) Goals() (goals []Goal) {
	for i := range s.goals {
		if g := &s.goals[i]; g.done || g.shown && !s.lapsed(g) && s.running() {
			goals = append(goals, Goal{g.Name, text.Clean(g.Text), text.Clean(g.Hint), g.done, text.Clean(g.Announces)})
		}
	}
	return goals
}
