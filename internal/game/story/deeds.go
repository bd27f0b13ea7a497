package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// A deed is a name for something that has happened, which goals count. The name of each
// labour is a deed, and so are these.
const (
	deedKeepOrder  = "keep_order"
	deedSquad      = "squad_made"
	deedForgeFound = "forge_found"
	deedForgeLit   = "forge_lit"
	deedForgeHeld  = "forge_held"
)

// The other deeds are a prefix and a name.
const (
	builtPrefix  = "built_"  // a tile, a building or a building's tag
	madePrefix   = "made_"   // a recipe
	camePrefix   = "came_"   // an event
	endedPrefix  = "ended_"  // an event whose foes are all gone
	metPrefix    = "met_"    // a goal
	failedPrefix = "failed_" // a goal

	reachedPrefix = "reached_" // a barrier
	crossedPrefix = "crossed_" // a barrier
)

func deedsOfBuilding(kind *world.Kind) []string {
	deeds := []string{builtPrefix + kind.Name}
	for _, tag := range kind.Tags {
		deeds = append(deeds, builtPrefix+tag)
	}
	return deeds
}

// deedCounts counts what has been done.
type deedCounts struct {
	known []string    // every deed that there can be
	done  []deedCount // sorted by name
}

type deedCount struct {
	name  string
	count int
}

func (d *deedCounts) search(name string) (int, bool) {
	return slices.BinarySearchFunc(d.done, name, func(c deedCount, name string) int { return cmp.Compare(c.name, name) })
}

func (d *deedCounts) count(name string) int {
	if i, found := d.search(name); found {
		return d.done[i].count
	}
	return 0
}

func (d *deedCounts) add(name string) { d.addSome(name, 1) }

func (d *deedCounts) addSome(name string, count int) {
	const maxCount = 1_000_000 // more than any goal can need
	i, found := d.search(name)
	if !found {
		d.done = slices.Insert(d.done, i, deedCount{name: name})
	}
	d.done[i].count = min(d.done[i].count+count, maxCount)
}

// DeedCount returns how often a deed has been done.
func (s *Story) DeedCount(name string) (int, error) {
	if !slices.Contains(s.deeds.known, name) {
		return 0, text.Unknown("deed", name, s.deeds.known)
	}
	return s.deeds.count(name), nil
}

// scriptDeeds lists the deeds that a goal declares for scripts to count.
func (g *GoalSpec) scriptDeeds() (deeds []string) {
	for _, deed := range g.Deeds {
		deeds = append(deeds, deed.Kind)
	}
	if isScriptDeed(g.After) {
		deeds = append(deeds, g.After)
	}
	return deeds
}

// isScriptDeed reports whether a name is in a mod's namespace, and is none of the game's own deeds.
func isScriptDeed(name string) bool {
	isGames := func(form deedForm) bool { return form.prefix != "" && strings.HasPrefix(name, form.prefix) }
	return strings.Contains(name, ":") && !slices.ContainsFunc(deedIDs, isGames)
}

// AddDeed counts one of the deeds that goals have declared for scripts.
func (s *Story) AddDeed(name string, count int) error {
	var declared []string
	for _, g := range s.goals {
		declared = append(declared, g.scriptDeeds()...)
	}
	if !slices.Contains(declared, name) {
		return fmt.Errorf(`only what is in the "deeds" of a goal can be counted: %w`, text.Unknown("deed", name, declared))
	}
	s.deeds.addSome(name, count)
	return nil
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
