package grid

import "slices"

// Table holds a value for each node, zero to begin with. It takes a page of memory
// only for each block that is written. Clear keeps the pages for reuse, so that one
// small search after another works in the same few.
type Table[T any] struct {
	pages []*[BlockTiles]T // by block
	used  []int32          // the blocks that have a page
	spare []*[BlockTiles]T
}

// NewTable returns an empty table for the nodes of a grid.
func NewTable[T any](g *Grid) Table[T] {
	return Table[T]{pages: make([]*[BlockTiles]T, g.Blocks())}
}

// Clear sets every value to zero, in time proportional to the blocks in use.
func (t *Table[T]) Clear() {
	for _, block := range slices.Backward(t.used) {
		t.spare = append(t.spare, t.pages[block])
		t.pages[block] = nil
	}
	t.used = t.used[:0]
}

// HasPage reports whether any node of a block has been written since Clear.
func (t *Table[T]) HasPage(block int) bool { return t.pages[block] != nil }

// Get returns a node's value. It writes nothing.
func (t *Table[T]) Get(n Node) (value T) {
	if page := t.pages[n.Block()]; page != nil {
		return page[n.Offset()]
	}
	return value
}

// At returns the address of a node's value, which is valid until Clear.
func (t *Table[T]) At(n Node) *T {
	page := t.pages[n.Block()]
	if page == nil {
		page = t.addPage(n.Block())
	}
	return &page[n.Offset()]
}

func (t *Table[T]) addPage(block int) (page *[BlockTiles]T) {
	if last := len(t.spare) - 1; last < 0 {
		page = new([BlockTiles]T)
	} else {
		page = t.spare[last]
		t.spare = t.spare[:last]
		clear(page[:])
	}
	t.pages[block] = page
	t.used = append(t.used, int32(block))
	return page
}
