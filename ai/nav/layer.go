package nav

import (
	"slices"

	"colony/world"
)

// extent is how far to each side of its tile a survey read, counting the tile. It
// is zero for a tile that has not been surveyed, as nothing can rest there.
type extent struct{ left, right, up, down uint16 }

// block holds the steps that start in one 16x16 block.
type block struct {
	vertices [blockTiles]vertex
	extents  [blockTiles]extent
	widest   extent // of any survey that it has had
}

// layer is the steps of the whole map for one build.
type layer struct {
	graph   *Graph
	build   build
	chart   chart
	terrain world.Terrain
	most    Demands    // the most that any of its profiles can meet
	classes []*regions // that use it
	blocks  []*block   // nil where nothing can rest
	widest  extent

	outdated bool          // all of it is to be surveyed
	changed  []world.Point // tiles that the chart has not caught up with
	stale    []node        // to be surveyed
	version  int           // goes up whenever it is repaired

	longestHook int   // of any class
	touched     []int // by block: the version since which its grapples are as they are

	store   vertexStore
	sketch  sketch
	ledgers ledgers
}

func newLayer(g *Graph, b build, most Demands) *layer {
	l := &layer{graph: g, build: b, chart: newChart(g.world, b.figure()), terrain: g.world, most: most, outdated: true, touched: make([]int, g.grid.blocks())}
	if b.known {
		l.terrain = g.world.Known()
	}
	return l
}

// noVertex stands for any tile in a block that has none. It is never written.
var noVertex vertex

func (l *layer) vertex(n node) *vertex {
	if b := l.blocks[n.block()]; b != nil {
		return &b.vertices[n.local()]
	}
	return &noVertex
}

func (l *layer) blockOf(n node) *block {
	if l.blocks[n.block()] == nil {
		l.blocks[n.block()] = new(block)
	}
	return l.blocks[n.block()]
}

// invalidate notes tiles that have changed. A layer that nobody has used for long
// is cheaper to survey afresh.
func (l *layer) invalidate(changed []world.Point) {
	const tilesToAChange = 16
	l.outdated = l.outdated || len(l.changed)+len(changed) > len(l.chart.cells)/tilesToAChange+blockTiles
	if !l.outdated {
		l.changed = append(l.changed, changed...)
	}
}

// repair surveys the tiles that read something that has since changed.
func (l *layer) repair() {
	if l.outdated {
		l.rebuild()
	}
	for _, p := range l.changed {
		if area, found := l.chart.redraw(l.chart.sway(p.Around(0)), l.terrain); found {
			l.stale = l.appendReaders(l.stale, area)
			l.touch(area)
		}
	}
	slices.Sort(l.stale)
	for _, n := range slices.Compact(l.stale) {
		l.resurvey(n)
	}
	l.changed, l.stale, l.version = l.changed[:0], l.stale[:0], l.version+1
}

func (l *layer) needsRepair() bool { return l.outdated || len(l.changed)+len(l.stale) > 0 }

func (l *layer) rebuild() {
	grid := &l.graph.grid
	l.blocks, l.widest, l.changed, l.stale, l.outdated = make([]*block, grid.blocks()), extent{}, nil, nil, false
	l.ledgers = ledgers{}
	for _, r := range l.classes {
		r.forget()
	}
	l.chart.redraw(grid.bounds, l.terrain)
	for i := range l.blocks {
		for p := range grid.area(i).Points() {
			if l.chart.is(p, rests) {
				l.resurvey(grid.node(p))
			}
		}
	}
}

// appendReaders appends the tiles of an area, and those whose surveys read any.
func (l *layer) appendReaders(readers []node, area world.Rect) []node {
	grid := &l.graph.grid
	for p := range area.Points() {
		readers = append(readers, grid.node(p))
	}
	for i := range grid.overlapping(l.widest.readersOf(area)) {
		b := l.blocks[i]
		if b == nil {
			continue
		}
		corner := grid.corner(i)
		near := b.widest.readersOf(area).Clip(world.Rect{Min: corner, Max: corner.Shift(BlockSize-1, BlockSize-1)})
		for p := range near.Points() {
			local := (p.Y-corner.Y)*BlockSize + p.X - corner.X
			if e := b.extents[local]; e.left != 0 && e.readersOf(area).Contains(p) {
				readers = append(readers, node(i*blockTiles+local))
			}
		}
	}
	return readers
}

// readersOf returns the tiles from which a survey of this extent reads into an area.
func (e extent) readersOf(area world.Rect) world.Rect {
	return world.Rect{Min: area.Min.Shift(1-int(e.right), 1-int(e.down)), Max: area.Max.Shift(int(e.left)-1, int(e.up)-1)}
}

func (e extent) union(f extent) extent {
	return extent{max(e.left, f.left), max(e.right, f.right), max(e.up, f.up), max(e.down, f.down)}
}

func (l *layer) resurvey(n node) {
	p := l.graph.grid.point(n)
	if !l.chart.is(p, rests) {
		if b := l.blocks[n.block()]; b != nil {
			b.extents[n.local()] = extent{}
			l.setEdges(n, nil)
		}
		return
	}
	s, b := l.graph.survey(&l.chart, l.most, p.Around(0), false), l.blockOf(n)
	read := extent{uint16(p.X - s.read.Min.X + 1), uint16(s.read.Max.X - p.X + 1), uint16(p.Y - s.read.Min.Y + 1), uint16(s.read.Max.Y - p.Y + 1)}
	b.extents[n.local()], b.widest, l.widest = read, b.widest.union(read), l.widest.union(read)
	l.setEdges(n, s.found)
}

func (l *layer) setEdges(n node, edges []edge) {
	v := l.vertex(n)
	if slices.Equal(v.out(), edges) {
		return
	}
	l.touched[n.block()] = l.version + 1
	l.ledgers.noteChange(n, v.out(), edges)
	for _, r := range l.classes {
		r.noteLosses(n, v.out(), edges)
	}
	for _, e := range v.out() {
		if !slices.ContainsFunc(edges, func(kept edge) bool { return kept.to == e.to }) {
			l.vertex(e.to).removeIn(n)
		}
	}
	for _, e := range edges {
		l.store.addIn(&l.blockOf(e.to).vertices[e.to.local()], n)
	}
	l.store.setOut(v, edges)
}
