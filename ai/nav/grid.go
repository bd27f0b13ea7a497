package nav

import (
	"iter"
	"math/bits"
	"slices"

	"colony/world"
)

// BlockSize is the width and height of a block, in tiles.
const BlockSize = 16

const blockTiles = BlockSize * BlockSize

// node numbers the tiles block by block, so that the tiles of one block are
// together in every table.
type node int32

func (n node) block() int   { return int(uint32(n) / blockTiles) }
func (n node) local() uint8 { return uint8(n) }

// grid divides a map into blocks, numbered in reading order.
type grid struct {
	bounds        world.Rect
	columns, rows int
	shift         uint // a row of blocks takes a power of two of the numbers, to spare a division
}

func newGrid(bounds world.Rect) grid {
	return grid{bounds, bounds.Max.X/BlockSize + 1, bounds.Max.Y/BlockSize + 1, uint(bits.Len(uint(bounds.Max.X / BlockSize)))}
}

func (g *grid) blocks() int { return g.rows << g.shift }

func (g *grid) node(p world.Point) node {
	x, y := uint(p.X), uint(p.Y)
	return node((y/BlockSize<<g.shift+x/BlockSize)*blockTiles + y%BlockSize*BlockSize + x%BlockSize)
}

func (g *grid) point(n node) world.Point {
	return g.corner(n.block()).Shift(int(n.local()%BlockSize), int(n.local()/BlockSize))
}

func (g *grid) corner(block int) world.Point {
	return world.Pt(block&(1<<g.shift-1)*BlockSize, block>>g.shift*BlockSize)
}

func (g *grid) area(block int) world.Rect {
	corner := g.corner(block)
	return world.Span(corner, corner.Shift(BlockSize-1, BlockSize-1)).Clip(g.bounds)
}

// overlapping yields the blocks that have a tile in area.
func (g *grid) overlapping(area world.Rect) iter.Seq[int] {
	return func(yield func(int) bool) {
		area = area.Clip(g.bounds)
		for row := area.Min.Y / BlockSize; row*BlockSize <= area.Max.Y && row < g.rows; row++ {
			for column := area.Min.X / BlockSize; column*BlockSize <= area.Max.X && column < g.columns; column++ {
				if !yield(row<<g.shift + column) {
					return
				}
			}
		}
	}
}

// byNode is a table of a value for each node. It takes memory only for the blocks
// that are touched. Once cleared it uses that again wherever it is next touched, so
// that one small search after another works in the same few pages.
type byNode[T any] struct {
	pages   []*[blockTiles]T // by block
	touched []int32
	spare   []*[blockTiles]T
}

func newByNode[T any](g grid) byNode[T] { return byNode[T]{pages: make([]*[blockTiles]T, g.blocks())} }

func (t *byNode[T]) clear() {
	for _, block := range slices.Backward(t.touched) {
		t.spare, t.pages[block] = append(t.spare, t.pages[block]), nil
	}
	t.touched = t.touched[:0]
}

// get is at for a caller that only reads, and spares the memory.
func (t *byNode[T]) get(n node) (value T) {
	if page := t.pages[n.block()]; page != nil {
		return page[n.local()]
	}
	return value
}

func (t *byNode[T]) at(n node) *T {
	page := t.pages[n.block()]
	if page == nil {
		page = t.turnTo(n.block())
	}
	return &page[n.local()]
}

func (t *byNode[T]) turnTo(block int) (page *[blockTiles]T) {
	if last := len(t.spare) - 1; last < 0 {
		page = new([blockTiles]T)
	} else {
		page, t.spare = t.spare[last], t.spare[:last]
		clear(page[:])
	}
	t.pages[block], t.touched = page, append(t.touched, int32(block))
	return page
}
