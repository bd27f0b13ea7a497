package nav

import (
	"iter"
	"slices"

	"colony/physics"
	"colony/world"
)

// lengthUnits is how many parts of a tile an edge's length counts.
const lengthUnits = 100

// edge is one step of a segment, in the form that searches read.
type edge struct {
	to            node
	length, ticks uint16
	demands       Demands
	typ, variant  uint8
}

func (e *edge) cost(pace Cost) Cost {
	return max(1, Cost(e.length)*pace/lengthUnits+Cost(e.ticks)*tickCost)
}

type foundEdge struct {
	from uint8
	edge
}

// block holds the steps that start in one block.
type block struct {
	read  world.Rect
	stale bool
	edges []edge
	first []int32 // the edges of tile i are edges[first[i]:first[i+1]]; empty if there are none
}

func (b *block) from(local uint8) []edge {
	if len(b.edges) == 0 {
		return nil
	}
	return b.edges[b.first[local]:b.first[int(local)+1]]
}

func (b *block) sameMoves(c *block) bool {
	return slices.Equal(b.edges, c.edges) && slices.Equal(b.first, c.first)
}

// fill sorts edges by the tile that they start from, keeping their order.
func (b *block) fill(found []foundEdge) {
	b.edges, b.first = slices.Grow(b.edges[:0], len(found))[:len(found)], b.first[:0]
	if len(found) == 0 {
		return
	}
	var ends [blockTiles + 1]int32
	for _, e := range found {
		ends[e.from]++
	}
	for i := range blockTiles {
		ends[i+1] += ends[i]
	}
	for _, e := range slices.Backward(found) {
		ends[e.from]--
		b.edges[ends[e.from]] = e.edge
	}
	b.first = append(b.first, ends[:]...)
}

// layer is the blocks of the whole map for one build.
type layer struct {
	graph   *Graph
	build   build
	figure  physics.Figure
	terrain world.Terrain
	most    Demands // the most that any of its profiles can meet
	blocks  []*block
	stale   []int
	spare   *block
	reach   int // no block has read farther than this outside itself
	version int // goes up whenever an edge changes
	sketch  *sketch
}

func newLayer(g *Graph, b build, most Demands) *layer {
	l := &layer{graph: g, build: b, figure: b.figure(), terrain: g.world, most: most, spare: new(block)}
	if b.known {
		l.terrain = g.world.Known()
	}
	blocks := make([]block, g.grid.blocks())
	for i := range blocks {
		l.blocks = append(l.blocks, &blocks[i])
	}
	l.invalidateAll()
	return l
}

// Shape implements [world.Terrain], as a survey would see it.
func (l *layer) Shape(p world.Point) world.Shape { return passable(l.terrain, p, l.build.height) }

func (l *layer) edges(n node) []edge { return l.blocks[n.block()].from(n.local()) }

// readers yields the blocks whose surveys read p.
func (l *layer) readers(p world.Point) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range l.graph.grid.overlapping(p.Around(l.reach)) {
			if l.blocks[i].read.Contains(p) && !yield(i) {
				return
			}
		}
	}
}

func (l *layer) invalidate(p world.Point) {
	for i := range l.readers(p) {
		l.markStale(i)
	}
	if l.sketch != nil {
		l.sketch.invalidate(p)
	}
}

func (l *layer) invalidateAll() {
	for i := range l.blocks {
		l.markStale(i)
	}
	l.sketch = nil
}

func (l *layer) markStale(i int) {
	if !l.blocks[i].stale {
		l.blocks[i].stale = true
		l.stale = append(l.stale, i)
	}
}

func (l *layer) repair() {
	for _, i := range l.stale {
		if l.generate(i, l.spare); !l.spare.sameMoves(l.blocks[i]) {
			l.version++
		}
		l.blocks[i], l.spare = l.spare, l.blocks[i]
		if l.sketch != nil {
			l.sketch.blocks[i] = l.blocks[i]
		}
	}
	l.stale = l.stale[:0]
}

func (l *layer) generate(i int, into *block) {
	s := l.runSurvey(i, false)
	into.fill(s.found)
	into.read, into.stale = s.read, false
	l.reach = max(l.reach, s.Block.Min.X-s.read.Min.X, s.Block.Min.Y-s.read.Min.Y, s.read.Max.X-s.Block.Max.X, s.read.Max.Y-s.Block.Max.Y)
}

// runSurvey runs every generator on a block. The result is good until the next.
func (l *layer) runSurvey(i int, keepSegments bool) *Survey {
	g, area := l.graph, l.graph.grid.area(i)
	s := &g.survey
	*s = Survey{
		Block: area, Resting: s.Resting[:0], Figure: l.figure, Most: l.most, Gravity: g.gravity,
		terrain: l.terrain, graph: g, read: area, found: s.found[:0], keep: keepSegments, run: s.run,
	}
	for p := range area.Points() {
		if s.Rests(p) {
			s.Resting = append(s.Resting, p)
		}
	}
	if len(s.Resting) > 0 {
		for typ, generator := range g.generators {
			s.typ = uint8(typ)
			generator.Generate(s)
		}
	}
	return s
}
