package story

import (
	"slices"

	"colony/orders"
	"colony/world"
)

// A deed is a name for something that has happened, which goals count. The name of each
// labour is a deed, and so are these.
const (
	deedKeepOrder  = "keep_order"
	deedForgeFound = "forge_found"
	deedForgeLit   = "forge_lit"
	deedForgeHeld  = "forge_held"
)

// The other deeds are a prefix and a name.
const (
	builtPrefix = "built_" // a tile, a building or a building's tag
	madePrefix  = "made_"  // a recipe
	camePrefix  = "came_"  // an event
	endedPrefix = "ended_" // an event whose foes are all gone
)

func deedsOfBuilding(kind *world.Kind) []string {
	deeds := []string{builtPrefix + kind.Name}
	for _, tag := range kind.Tags {
		deeds = append(deeds, builtPrefix+tag)
	}
	return deeds
}

// deedCounts counts the deeds that some goal asks for, and ignores the rest.
type deedCounts []deedCount

type deedCount struct {
	name  string
	count int
}

func newDeedCounts(goals []GoalSpec) (counts deedCounts) {
	for _, goal := range goals {
		for _, name := range goal.deeds() {
			if counts.find(name) == nil {
				counts = append(counts, deedCount{name: name})
			}
		}
	}
	return counts
}

// find returns nil for a deed that no goal asks for.
func (counts deedCounts) find(name string) *deedCount {
	if i := slices.IndexFunc(counts, func(d deedCount) bool { return d.name == name }); i >= 0 {
		return &counts[i]
	}
	return nil
}

func (counts deedCounts) add(name string) {
	const maxCount = 1_000_000 // more than any goal can need
	if d := counts.find(name); d != nil {
		d.count = min(d.count+1, maxCount)
	}
}

// countWork counts the deeds of a finished job: its labour, and whatever it built.
func (s *Story) countWork(e world.Event) {
	s.deeds.add(e.Word)
	if e.Word != string(orders.Build) {
		return
	}
	building := s.orders.BuildingAt(e.At)
	if building == 0 {
		s.deeds.add(builtPrefix + s.world.Tile(e.At).Name)
		return
	}
	for _, deed := range deedsOfBuilding(s.world.Kind(building)) {
		s.deeds.add(deed)
	}
}
