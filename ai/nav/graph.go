package nav

import (
	"cmp"
	"slices"

	"colony/ai/nav/internal/grid"
	"colony/world"
	"colony/world/fixed"
)

// BlockSize is the width and height, in tiles, of the blocks that steps are stored in.
const BlockSize = grid.BlockSize

// Options describe a graph.
type Options struct {
	World   *world.World
	Gravity fixed.Num
}

// Graph holds the path segments of one world.
//
// The segments are shared with its [Graph.Reader]s. All that a query writes is its own.
type Graph struct {
	*segments
	scratch *scratch

	// All of this is worked out on demand, and dropped by Forget.
	demands  *demandTable
	perLayer []*layerCache // by the index of a layer
	classes  map[Class]*class
	recent   [1 << recentBits]*class // spares most look-ups in classes
}

const recentBits = 7

// segments is the part of a graph that only changes when the world does.
type segments struct {
	world        *world.World
	gravity      fixed.Num
	changes      *world.Feed
	grid         *grid.Grid
	generators   []*Generator        // an edge's Type is an index into these
	holdTypes    []*Generator        // those that have Rests
	links        []Link              // sorted
	landings     map[world.Point]int // how many ends of links are in or beside each tile
	soft         softIndex
	layers       []*layer
	layerDemands *demandTable
	readers      []*Graph // the first is the graph that New made

	hasCustomTypes bool // a generator is not built in
}

// layerCache is what one reader has worked out from one layer.
type layerCache struct {
	classes []*class
	demands *demandTable // those of the reader
	overlay overlay
}

// grappleType is the index of the grapple among the generators.
const grappleType = 7

// New returns a graph with the built-in types of segment.
func New(options Options) *Graph {
	shared := &segments{
		world:        options.World,
		gravity:      options.Gravity,
		changes:      options.World.NewFeed(),
		grid:         grid.New(options.World.Bounds()),
		layerDemands: newDemandTable(),
		landings:     map[world.Point]int{},
		soft:         newSoftIndex(options.World),
	}
	g := shared.addReader()
	for _, generator := range []Generator{
		{Name: "walk", Move: Walk, Generate: generateWalks},
		{Name: "ladder", Move: Climb, Generate: generateLadders},
		{Name: "rope", Move: Rope, Generate: generateRopes},
		{Name: "drop", Move: Drop, Generate: generateDrops},
		{Name: "jump_up", Move: Jump, Generate: generateJumpsUp},
		{Name: "jump_across", Move: Jump, Generate: generateJumpsAcross},
		{Name: "sprint", Move: Sprint, Generate: generateSprints},
		grappleType: {Name: "grapple", Move: Grapple, Generate: generateGrapples},
		{Name: "portal", Move: Portal, Generate: generatePortals},
		{Name: "lift", Move: Lift, Generate: generateLifts},
		{Name: "flight", Move: Fly, Generate: generateFlights},
		{Name: SpringType, Move: Jump, Generate: generateSprings, Shown: "spring"},
	} {
		generator.builtin = true
		g.Register(generator)
	}
	return g
}

// Register adds a type of segment, or replaces the one of the same name. Register
// one that has Rests before any walker is given its profile.
func (g *Graph) Register(generator Generator) {
	generator.Shown = cmp.Or(generator.Shown, string(generator.Move))
	sameName := func(other *Generator) bool { return other.Name == generator.Name }
	if i := slices.IndexFunc(g.generators, sameName); i >= 0 {
		g.generators[i] = &generator
	} else {
		g.generators = append(g.generators, &generator)
	}
	g.holdTypes = slices.DeleteFunc(slices.Clone(g.generators), func(t *Generator) bool { return t.Rests == nil })
	g.hasCustomTypes = g.hasCustomTypes || !generator.builtin
	g.Forget()
}

// Type finds a type of segment by name.
func (g *Graph) Type(name string) (*Generator, error) {
	return world.Find("type of segment", name, g.generators, func(t *Generator) string { return t.Name })
}

// Forget drops every cache, and so ends the life of every view. It changes no result,
// apart from the numbers that [View.Region] gives.
func (g *Graph) Forget() {
	g.layers = nil
	g.layerDemands = newDemandTable()
	for _, reader := range g.readers {
		reader.forget()
	}
}

func (g *Graph) forget() {
	g.demands = g.layerDemands.forReader()
	g.perLayer = nil
	g.classes = map[Class]*class{}
	clear(g.recent[:])
}

// Repair collects the tiles that have changed in the world. The steps that depend on
// them are surveyed again when [Graph.For] next needs their layer.
func (g *Graph) Repair() {
	changed := g.changes.Take()
	if len(changed) == 0 {
		return
	}
	for _, l := range g.layers {
		l.invalidate(changed)
	}
	for _, p := range changed {
		softChanged := g.soft.update(g.world, p)
		if !softChanged {
			continue
		}
		for _, l := range g.layers {
			l.resurveyOver(p)
		}
	}
}

// For returns the graph as a profile can use it. The view is valid until the world next
// changes.
//
// For brings the profile's layer up to date, and makes it if it is new. Once it has been
// called for a profile, it writes nothing that the readers share until the world changes.
func (g *Graph) For(profile Profile) View {
	g.Repair()
	profile.Known = profile.Known && !g.world.AllSeen()
	id := profile.Class()
	recent := &g.recent[uint64(id)*0x9e3779b97f4a7c15>>(64-recentBits)]
	if *recent == nil || (*recent).id != id {
		c := g.classes[id]
		if c == nil {
			c = g.addClass(profile)
		}
		*recent = c
	}
	c := *recent
	if c.layer.needsRepair() {
		c.layer.repair()
	}
	return View{class: c, scratch: g.scratch, pace: profile.pace()}
}

func (g *Graph) addClass(profile Profile) *class {
	limits := profile.limits()
	var c *class
	if limits.Grapple > 0 && g.generators[grappleType].Move == Grapple {
		without := profile
		without.Grapple = 0
		c = g.For(without).class.withGrapple(limits, g.demands.newFilter(limits))
	} else {
		b := profile.build()
		b.holds = g.holdsOf(profile)
		c = newClass(g, g.layerFor(b, limits), limits, profile.immobile())
	}
	c.id = profile.Class()
	c.cache.classes = append(c.cache.classes, c)
	g.classes[c.id] = c
	return c
}

// layerFor returns the layer of a build, widened to hold the steps within some limits.
func (g *Graph) layerFor(b build, limits Demands) *layer {
	// Any creature may be asked about as if it were fearless and free to trespass.
	limits.Trespass = true
	limits.Nerve = true
	for _, l := range g.layers {
		if l.build == b {
			l.widen(limits)
			return l
		}
	}
	l := newLayer(g.segments, b, limits)
	l.index = len(g.layers)
	g.layers = append(g.layers, l)
	for _, reader := range g.readers {
		reader.addLayerCache()
	}
	return l
}

func (g *Graph) addLayerCache() {
	g.perLayer = append(g.perLayer, &layerCache{overlay: overlay{surveyor: newSurveyor(g.segments, g.demands)}, demands: g.demands})
}
