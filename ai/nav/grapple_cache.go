package nav

import (
	"fmt"
	"slices"

	"colony/ai/nav/internal/digraph"
	"colony/ai/nav/internal/grid"
	"colony/ai/nav/internal/slab"
	"colony/world"
)

// grappleMargin is how far beyond its reach a grapple's survey can read.
const grappleMargin = 5

// grappleCache adds grapple moves to the steps of a class. It is a [digraph.Extension].
//
// Grapple moves outnumber all others, and each depends on a wide area, so a layer does
// not store them. They are surveyed as a search comes to each tile, and kept until
// something nearby changes.
type grappleCache struct {
	base   *class // the same class without a grapple
	limits Demands
	actual *grappleCache // for a supposed class, the cache without the overlay; else nil

	entries grid.Table[grappleEntry]
	memory  slab.Allocator[digraph.Edge]
	survey  Survey
}

// grappleEntry is all the steps of one tile: those of the base class, then the grapples.
type grappleEntry struct {
	edges   []digraph.Edge
	version int // of the layer when it was made; zero if there is no entry
}

func newGrappleCache(base *class, limits Demands) *grappleCache {
	l := base.layer
	if int(limits.Grapple) > l.grappleExpiry.longest { // never while other readers are at work
		l.grappleExpiry.longest = int(limits.Grapple)
	}
	return &grappleCache{
		base:    base,
		limits:  limits,
		entries: grid.NewTable[grappleEntry](l.graph.grid),
		survey:  Survey{graph: l.graph, demands: base.cache.demands},
	}
}

func (c *grappleCache) clear() { c.entries.Clear() }

// Out returns all the steps from a tile.
func (c *grappleCache) Out(n grid.Node) []digraph.Edge {
	l := c.base.layer
	p := l.graph.grid.Point(n)
	if !c.base.flags.has(p, flagRests) {
		return nil
	}
	if c.actual != nil && !c.base.cache.overlay.steps.Replaces(n) && !c.affectedArea().Contains(p) {
		return c.actual.Out(n)
	}
	entry := c.entries.At(n)
	if !l.grappleExpiry.valid(n, entry.version) {
		stored := c.base.steps.Out(n)
		grapples := c.surveyFrom(p)
		entry.edges = c.memory.Grow(entry.edges[:0], len(stored)+len(grapples))
		entry.edges = append(append(entry.edges, stored...), grapples...)
		entry.version = l.version
	}
	return entry.edges
}

// AppendSources appends the tiles from which a grapple leads to n.
func (c *grappleCache) AppendSources(sources []grid.Node, n grid.Node) []grid.Node {
	g := c.base.layer.graph.grid
	reach := int(c.limits.Grapple)
	ledge := g.Point(n)
	for _, side := range sides {
		c.beginSurvey(ledge)
		if !c.survey.isLedge(ledge, side) {
			continue
		}
		facing := world.Span(ledge.Shift(side, -reach), ledge.Shift(side*reach, reach))
		for p := range facing.Points() {
			if !c.base.flags.has(p, flagRests) || p.Distance(ledge) <= 1 {
				continue
			}
			c.beginSurvey(p)
			c.survey.addGrapple(p, ledge)
			if len(c.survey.edges) > 0 {
				sources = append(sources, g.Node(p))
			}
		}
	}
	return sources
}

func (c *grappleCache) beginSurvey(from world.Point) {
	c.survey.begin(c.base.flags, c.limits, from.Around(0))
	c.survey.generator = grappleType
}

// surveyFrom returns the grapple moves from a tile. They are valid until the next survey.
func (c *grappleCache) surveyFrom(p world.Point) []digraph.Edge {
	c.beginSurvey(p)
	generateGrapples(&c.survey)
	return c.survey.edges
}

// affectedArea returns, for a supposed class, where the overlay may change a grapple move.
func (c *grappleCache) affectedArea() world.Rect {
	return c.base.flags.patchArea.Grow(int(c.limits.Grapple) + grappleMargin)
}

// appendAffected appends the tiles of affectedArea that have steps without the overlay.
func (c *grappleCache) appendAffected(nodes []grid.Node) []grid.Node {
	l := c.base.layer
	for p := range c.affectedArea().Points() {
		if l.flags.has(p, flagRests) {
			nodes = append(nodes, l.graph.grid.Node(p))
		}
	}
	return nodes
}

// check returns an error if an entry that counts as valid differs from a fresh survey.
func (c *grappleCache) check() error {
	l := c.base.layer
	for p := range l.graph.grid.Bounds().Points() {
		n := l.graph.grid.Node(p)
		entry := c.entries.Get(n)
		if !l.grappleExpiry.valid(n, entry.version) {
			continue
		}
		fresh := slices.Concat(c.base.steps.Out(n), c.surveyFrom(p))
		if !slices.Equal(entry.edges, fresh) {
			return fmt.Errorf("the grapples from %v are out of date", p)
		}
	}
	return nil
}

// grappleExpiry says which entries of a layer's grapple caches are still valid.
type grappleExpiry struct {
	grid    *grid.Grid
	longest int   // the reach of any class
	oldest  []int // by block: the oldest version of the layer whose entries are valid
}

func newGrappleExpiry(g *grid.Grid) grappleExpiry {
	return grappleExpiry{grid: g, oldest: make([]int, g.Blocks())}
}

func (e *grappleExpiry) valid(n grid.Node, version int) bool {
	return version != 0 && version >= e.oldest[n.Block()]
}

// expireNear expires the entries from before a version whose surveys could read an area.
func (e *grappleExpiry) expireNear(area world.Rect, version int) {
	for block := range e.grid.Overlapping(area.Grow(e.longest + grappleMargin)) {
		e.oldest[block] = version
	}
}

// expireBlockOf expires the entries from before a version in one tile's block.
func (e *grappleExpiry) expireBlockOf(n grid.Node, version int) { e.oldest[n.Block()] = version }
