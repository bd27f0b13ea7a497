package nav

import (
	"colony/ai/nav/internal/grid"
	"colony/world"
)

// dependencyIndex records the area that each tile's survey read, so that a change sends
// back for survey exactly the tiles that depend on it.
type dependencyIndex struct {
	grid   *grid.Grid
	blocks []*blockExtents // nil where nothing has been surveyed
	widest extent          // of any survey so far
}

type blockExtents struct {
	byTile [grid.BlockTiles]extent
	widest extent // of any survey in the block so far
}

// extent is how far to each side of its tile a survey read, counting the tile. It is zero
// for a tile that has no survey, because nothing can rest there.
type extent struct{ left, right, up, down uint16 }

// extentOf returns the extent of an area around a tile.
func extentOf(read world.Rect, p world.Point) extent {
	return extent{
		left:  uint16(p.X - read.Min.X + 1),
		right: uint16(read.Max.X - p.X + 1),
		up:    uint16(p.Y - read.Min.Y + 1),
		down:  uint16(read.Max.Y - p.Y + 1),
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
	return dependencyIndex{grid: g, blocks: make([]*blockExtents, g.Blocks())}
}

func (x *dependencyIndex) set(n grid.Node, read extent) {
	b := x.blocks[n.Block()]
	if b == nil {
		b = new(blockExtents)
		x.blocks[n.Block()] = b
	}
	b.byTile[n.Offset()] = read
	b.widest = b.widest.union(read)
	x.widest = x.widest.union(read)
}

func (x *dependencyIndex) remove(n grid.Node) {
	if b := x.blocks[n.Block()]; b != nil {
		b.byTile[n.Offset()] = extent{}
	}
}

// appendDependents appends the tiles of an area, and those whose surveys read any of them.
// A tile may be appended twice.
func (x *dependencyIndex) appendDependents(nodes []grid.Node, area world.Rect) []grid.Node {
	for p := range area.Points() {
		nodes = append(nodes, x.grid.Node(p))
	}
	for block := range x.grid.Overlapping(x.widest.dependentsOf(area)) {
		b := x.blocks[block]
		if b == nil {
			continue
		}
		corner := x.grid.Corner(block)
		whole := world.Rect{Min: corner, Max: corner.Shift(BlockSize-1, BlockSize-1)}
		for p := range b.widest.dependentsOf(area).Clip(whole).Points() {
			offset := (p.Y-corner.Y)*BlockSize + p.X - corner.X
			if e := b.byTile[offset]; e.left != 0 && e.dependentsOf(area).Contains(p) {
				nodes = append(nodes, grid.NodeAt(block, offset))
			}
		}
	}
	return nodes
}
