// Package grid numbers the tiles of a map as the nodes of a graph, and stores
// values by node.
//
// Tiles are numbered block by block, so that tiles which are close on the map are
// close in memory. The order of nodes is the order in which searches break ties.
package grid

import (
	"iter"
	"math/bits"

	"colony/world"
)

// The size of a block.
const (
	BlockSize  = 16 // its width and height, in tiles
	BlockTiles = BlockSize * BlockSize
)

// Node is the number of a tile.
type Node int32

// NodeAt returns the node at an offset in a block.
func NodeAt(block, offset int) Node { return Node(block*BlockTiles + offset) }

// Block returns the number of the node's block.
func (n Node) Block() int { return int(uint32(n) / BlockTiles) }

// Offset returns the node's position within its block, in reading order.
func (n Node) Offset() uint8 { return uint8(n) }

// Grid divides a map into blocks, numbered in reading order.
type Grid struct {
	bounds        world.Rect
	columns, rows int
	// Each row takes 1<<rowShift block numbers, so that Point needs no division.
	rowShift uint
}

// New returns the grid of a map whose top left tile is 0,0.
func New(bounds world.Rect) *Grid {
	lastColumn := bounds.Max.X / BlockSize
	return &Grid{
		bounds:   bounds,
		columns:  lastColumn + 1,
		rows:     bounds.Max.Y/BlockSize + 1,
		rowShift: uint(bits.Len(uint(lastColumn))),
	}
}

// Bounds returns the area of the map.
func (g *Grid) Bounds() world.Rect { return g.bounds }

// Blocks returns how many block numbers there are. Some may lie off the map.
func (g *Grid) Blocks() int { return g.rows << g.rowShift }

// Node returns the node of a tile on the map.
func (g *Grid) Node(p world.Point) Node {
	x, y := uint(p.X), uint(p.Y)
	return Node((y/BlockSize<<g.rowShift+x/BlockSize)*BlockTiles + y%BlockSize*BlockSize + x%BlockSize)
}

// Point returns the tile of a node.
func (g *Grid) Point(n Node) world.Point {
	return g.Corner(n.Block()).Shift(int(n.Offset()%BlockSize), int(n.Offset()/BlockSize))
}

// Corner returns the top left tile of a block.
func (g *Grid) Corner(block int) world.Point {
	return world.Pt(block&(1<<g.rowShift-1)*BlockSize, block>>g.rowShift*BlockSize)
}

// Area returns the tiles of a block that are on the map.
func (g *Grid) Area(block int) world.Rect {
	corner := g.Corner(block)
	return world.Span(corner, corner.Shift(BlockSize-1, BlockSize-1)).Clip(g.bounds)
}

// Overlapping yields the blocks that have a tile in area.
func (g *Grid) Overlapping(area world.Rect) iter.Seq[int] {
	return func(yield func(int) bool) {
		area = area.Clip(g.bounds)
		for row := area.Min.Y / BlockSize; row*BlockSize <= area.Max.Y && row < g.rows; row++ {
			for column := area.Min.X / BlockSize; column*BlockSize <= area.Max.X && column < g.columns; column++ {
				if !yield(row<<g.rowShift + column) {
					return
				}
			}
		}
	}
}
