package nav

import (
	"slices"

	"colony/ai/nav/internal/grid"
	"colony/world"
)

// dependencyIndex records what each tile's survey read, so that a change sends back for
// survey exactly the tiles that depend on it.
type dependencyIndex struct {
	grid   *grid.Grid
	blocks []blockReads
	widest extent // of any survey so far
}

// blockReads is what was read for each tile of a block where something can rest.
type blockReads struct {
	offsets []uint8   // of those tiles, sorted
	reads   []readSet // in the same order
	widest  extent    // of any survey in the block so far
}

// readSet is the tiles that a survey read: those near it exactly, and the rest by their bounds.
type readSet struct {
	extent extent
	near   window
}

// window has a bit for each of the 9x7 tiles around one.
type window uint64

// windowBit returns the bit of the tile at an offset, or zero if that is outside the window.
func windowBit(dx, dy int) window {
	const width, height = 9, 7
	column, row := uint(dx+width/2), uint(dy+height/2)
	if column >= width || row >= height {
		return 0
	}
	return 1 << (row*width + column)
}

// mayHaveRead reports whether the survey of a tile may have read any of an area.
func (r *readSet) mayHaveRead(from world.Point, area world.Rect) bool {
	if !r.extent.dependentsOf(area).Contains(from) {
		return false
	}
	for y := area.Min.Y; y <= area.Max.Y; y++ {
		for x := area.Min.X; x <= area.Max.X; x++ {
			if bit := windowBit(x-from.X, y-from.Y); bit == 0 || r.near&bit != 0 {
				return true
			}
		}
	}
	return false
}

// readLog collects the tiles that one survey reads.
type readLog struct {
	readSet
	origin  world.Point
	offsets []world.Point // in the order of their first reading; at most maxPattern and one
}

func (l *readLog) begin(origin world.Point) { *l = readLog{origin: origin, offsets: l.offsets[:0]} }

func (l *readLog) add(p world.Point) {
	offset := p.Shift(-l.origin.X, -l.origin.Y)
	bit := windowBit(offset.X, offset.Y)
	if l.near&bit != 0 {
		return
	}
	l.near |= bit
	l.extent = l.extent.union(extentTo(offset))
	if len(l.offsets) <= maxPattern && (bit != 0 || !slices.Contains(l.offsets, offset)) {
		l.offsets = append(l.offsets, offset)
	}
}

// extent is how far to each side of its tile a survey read, counting the tile.
type extent struct{ left, right, up, down uint16 }

// extentTo returns the least extent that holds the tile at an offset.
func extentTo(offset world.Point) extent {
	return extent{
		left:  uint16(max(-offset.X, 0) + 1),
		right: uint16(max(offset.X, 0) + 1),
		up:    uint16(max(-offset.Y, 0) + 1),
		down:  uint16(max(offset.Y, 0) + 1),
	}
}

func (e extent) union(f extent) extent {
	return extent{max(e.left, f.left), max(e.right, f.right), max(e.up, f.up), max(e.down, f.down)}
}

// dependentsOf returns the tiles from which a survey of this extent reads into an area.
func (e extent) dependentsOf(area world.Rect) world.Rect {
	return world.Rect{
		Min: area.Min.Shift(1-int(e.right), 1-int(e.down)),
		Max: area.Max.Shift(int(e.left)-1, int(e.up)-1),
	}
}

func newDependencyIndex(g *grid.Grid) dependencyIndex {
	return dependencyIndex{grid: g, blocks: make([]blockReads, g.Blocks())}
}

func (x *dependencyIndex) set(n grid.Node, read readSet) {
	b := &x.blocks[n.Block()]
	if i, listed := slices.BinarySearch(b.offsets, n.Offset()); listed {
		b.reads[i] = read
	} else {
		b.offsets = slices.Insert(b.offsets, i, n.Offset())
		b.reads = slices.Insert(b.reads, i, read)
	}
	b.widest = b.widest.union(read.extent)
	x.widest = x.widest.union(read.extent)
}

func (x *dependencyIndex) remove(n grid.Node) {
	b := &x.blocks[n.Block()]
	if i, listed := slices.BinarySearch(b.offsets, n.Offset()); listed {
		b.offsets = slices.Delete(b.offsets, i, i+1)
		b.reads = slices.Delete(b.reads, i, i+1)
	}
}

// appendDependents appends the tiles of an area, and those whose surveys read any of them.
// A tile may be appended twice.
func (x *dependencyIndex) appendDependents(nodes []grid.Node, area world.Rect) []grid.Node {
	for p := range area.Points() {
		nodes = append(nodes, x.grid.Node(p))
	}
	for block := range x.grid.Overlapping(x.widest.dependentsOf(area)) {
		b := &x.blocks[block]
		candidates := b.widest.dependentsOf(area).Clip(x.grid.Area(block))
		if candidates.Width() == 0 || candidates.Height() == 0 {
			continue
		}
		corner := x.grid.Corner(block)
		first, last := x.grid.Node(candidates.Min).Offset(), x.grid.Node(candidates.Max).Offset()
		for i, _ := slices.BinarySearch(b.offsets, first); i < len(b.offsets) && b.offsets[i] <= last; i++ {
			offset := int(b.offsets[i])
			p := corner.Shift(offset%BlockSize, offset/BlockSize)
			if candidates.Contains(p) && b.reads[i].mayHaveRead(p, area) {
				nodes = append(nodes, grid.NodeAt(block, offset))
			}
		}
	}
	return nodes
}
