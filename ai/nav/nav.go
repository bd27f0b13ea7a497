// Package nav finds routes through a side-view world, for creatures that each
// move in their own way.
//
// Routes are made of path segments. A [Generator] for each type of segment
// surveys some tiles and says which moves start there and what they demand. Every
// tile records the area that its survey read, and exactly the tiles that read a
// changed one are surveyed again. Jumps are rehearsed by the physics package, so a
// segment is a move that really works.
//
// Where a creature can rest depends on its build (height, climbing, flight,
// doors, what it knows), so each build has a layer of steps, kept in 16x16 blocks.
// All creatures of that build share the layer, and a [View] filters it by one [Profile].
//
// Moves are one-way, so reachability is kept as strongly connected regions, which are
// mended near each change. [View.Suppose] answers the same questions about a
// change that has not been made.
//
// Everything here is derived from the world and none of it is saved. Results
// depend only on the terrain and the profile, never on what was asked before:
// ties break on position.
package nav

import (
	"cmp"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// Options describe a graph.
type Options struct {
	World   *world.World
	Gravity fixed.Num
}

// Graph holds the path segments of one world.
type Graph struct {
	world      *world.World
	gravity    fixed.Num
	feed       *world.Feed
	grid       grid
	generators []*Generator
	links      []Link // sorted
	layers     []*layer
	demands    []Demands
	numbers    map[Demands]uint16
	classes    map[Class]*regions
	latest     *regions
	searchers  []*searcher // the idle ones; a search may start another
	scratch
}

// scratch is memory that is kept from one piece of work for the next.
type scratch struct {
	surveyor Survey
	probe    probe
	frames   []frame
	steps    []step
	flooded  byNode[bool]

	pending, rim, lost, flood []node
}

// hookType is the place of the grapple among the types of segment.
const hookType = 7

// New returns a graph with the built-in types of segment.
func New(options Options) *Graph {
	w := options.World
	g := &Graph{world: w, gravity: options.Gravity, feed: w.NewFeed(), grid: newGrid(w.Bounds())}
	g.probe, g.flooded = newProbe(g.grid), newByNode[bool](g.grid)
	for _, generator := range []Generator{
		{Name: "walk", Move: Walk, Generate: walks},
		{Name: "ladder", Move: Climb, Generate: ladders},
		{Name: "rope", Move: Rope, Generate: ropes},
		{Name: "drop", Move: Drop, Generate: drops},
		{Name: "jump_up", Move: Jump, Generate: jumpsUp},
		{Name: "jump_across", Move: Jump, Generate: jumpsAcross},
		{Name: "sprint", Move: Sprint, Generate: sprints},
		hookType: {Name: "grapple", Move: Grapple, Generate: grapples},
		{Name: "portal", Move: Portal, Generate: portals},
		{Name: "lift", Move: Lift, Generate: lifts},
		{Name: "flight", Move: Fly, Generate: flights},
	} {
		g.Register(generator)
	}
	return g
}

// Register adds a type of segment, or replaces the one of the same name.
func (g *Graph) Register(generator Generator) {
	generator.Shown = cmp.Or(generator.Shown, string(generator.Move))
	if i := slices.IndexFunc(g.generators, func(other *Generator) bool { return other.Name == generator.Name }); i >= 0 {
		g.generators[i] = &generator
	} else {
		g.generators = append(g.generators, &generator)
	}
	g.Forget()
}

// Type finds a type of segment by name.
func (g *Graph) Type(name string) (*Generator, error) {
	return world.Find("type of segment", name, g.generators, func(t *Generator) string { return t.Name })
}

// Forget drops everything that has been worked out. It changes no result.
func (g *Graph) Forget() {
	g.latest, g.layers, g.classes = nil, nil, map[Class]*regions{}
	g.demands, g.numbers = []Demands{{}}, map[Demands]uint16{}
}

// Repair notes the tiles that have changed. Those that read them are surveyed
// again when their layer is next used.
func (g *Graph) Repair() {
	if changed := g.feed.Take(); len(changed) > 0 {
		for _, l := range g.layers {
			l.invalidate(changed)
		}
	}
}

// For returns the graph as a profile can use it. The view is good until the
// world next changes.
func (g *Graph) For(profile Profile) View {
	g.Repair()
	profile.Known = profile.Known && !g.world.AllSeen()
	r := g.latest
	if class := profile.Class(); r == nil || r.class != class {
		r = g.classes[class]
		if r == nil {
			r = g.addClass(profile)
		}
		g.latest = r
	}
	if r.layer.needsRepair() {
		r.layer.repair()
	}
	return View{regions: r, pace: profile.pace()}
}

func (g *Graph) addClass(profile Profile) *regions {
	c := profile.abilities()
	m := mesh{class: profile.Class(), limits: c.limits, allowed: new(demandSet), still: c.still}
	if c.limits.Grapple > 0 && g.generators[hookType].Move == Grapple {
		without := profile
		without.Grapple = 0
		m.plain = g.For(without).regions
		m.layer = m.plain.layer
		m.layer.longestHook = max(m.layer.longestHook, int(c.limits.Grapple))
	} else {
		m.layer = g.layerFor(c.build, c.limits)
	}
	m.chart = &m.layer.chart
	for number, d := range g.demands {
		m.consider(uint16(number), d)
	}
	r := newRegions(m)
	g.classes[profile.Class()], m.layer.classes = r, append(m.layer.classes, r)
	return r
}

// layerFor returns the layer of a build, widened to hold moves up to limits.
func (g *Graph) layerFor(b build, limits Demands) *layer {
	i := slices.IndexFunc(g.layers, func(l *layer) bool { return l.build == b })
	if i < 0 {
		g.layers = append(g.layers, newLayer(g, b, limits))
		return g.layers[len(g.layers)-1]
	}
	l := g.layers[i]
	if !limits.within(l.most) {
		l.most, l.outdated = l.most.union(limits), true
	}
	return l
}
