// Package nav finds routes through a side-view world, for creatures that each
// move in their own way.
//
// Routes are made of path segments. A [Generator] for each type of segment
// surveys one 16x16 block and says which moves start there and what they demand.
// Every block records the area that its survey read, and exactly the blocks that
// read a changed tile are surveyed again. Jumps are rehearsed by the physics
// package, so a segment is a move that really works.
//
// Where a creature can rest depends on its build (height, climbing, flight,
// doors, what it knows), so each build has a layer of blocks. All creatures of
// that build share the layer, and a [View] filters it by one [Profile].
//
// Moves are one-way, so reachability is kept as strongly connected regions and
// the links between them. [View.Suppose] answers the same questions about a
// change that has not been made.
//
// Everything here is derived from the world and none of it is saved. Results
// depend only on the terrain and the profile, never on what was asked before:
// ties break on position.
package nav

import (
	"cmp"
	"fmt"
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
	classes    map[class]*regions
	searchers  []*searcher // the idle ones; a search may start another
	survey     Survey
}

// New returns a graph with the built-in types of segment.
func New(options Options) *Graph {
	w := options.World
	g := &Graph{world: w, gravity: options.Gravity, feed: w.NewFeed(), grid: newGrid(w.Bounds())}
	for _, generator := range []Generator{
		{Name: "walk", Move: Walk, Generate: walks},
		{Name: "ladder", Move: Climb, Generate: ladders},
		{Name: "rope", Move: Rope, Generate: ropes},
		{Name: "drop", Move: Drop, Generate: drops},
		{Name: "jump_up", Move: Jump, Generate: jumpsUp},
		{Name: "jump_across", Move: Jump, Generate: jumpsAcross},
		{Name: "sprint", Move: Sprint, Generate: sprints},
		{Name: "grapple", Move: Grapple, Generate: grapples},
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
	g.layers, g.classes = nil, map[class]*regions{}
}

// Repair notes which blocks have read tiles that have since changed. They are
// surveyed again when their layer is next used.
func (g *Graph) Repair() {
	for _, p := range g.feed.Take() {
		for _, l := range g.layers {
			l.invalidate(p)
		}
	}
}

// For returns the graph as a profile can use it. The view is good until the
// world next changes.
func (g *Graph) For(profile Profile) View {
	g.Repair()
	c := profile.class()
	c.build.known = c.build.known && !g.world.AllSeen()
	r := g.classes[c]
	if r == nil {
		r = newRegions(g.layerFor(c.build, c.limits), c.limits, c.still)
		g.classes[c] = r
	}
	r.layer.repair()
	return View{regions: r, pace: profile.pace()}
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
		l.most = l.most.union(limits)
		l.invalidateAll()
	}
	return l
}

// Check returns an error if any block differs from a fresh survey of it.
func (g *Graph) Check() error {
	g.Repair()
	var fresh block
	for _, l := range g.layers {
		l.repair()
		for i := range l.blocks {
			if l.generate(i, &fresh); !fresh.sameMoves(l.blocks[i]) {
				return fmt.Errorf("the path segments of block %v are out of date", g.grid.area(i))
			}
		}
	}
	return nil
}
