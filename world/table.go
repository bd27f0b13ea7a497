package world

import (
	"iter"
	"math/bits"
)

// pageSize makes the lowest byte of an id the number of its slot in a page.
const pageSize = 256

// Table maps entity ids to rows of type T. Rows never move, so a pointer to one
// is valid until that row is deleted. The zero Table is empty and ready to use.
type Table[T any] struct {
	pages []*page[T]
	count int
}

// page keeps the ids apart from the rows, so that listing or testing ids reads little memory.
type page[T any] struct {
	used [pageSize / 64]uint64 // a bit for each slot, so that empty slots are never read
	tags [pageSize]uint32      // the generation of the id in each slot, plus one; zero if it is empty
	rows [pageSize]T
}

// Get returns the row of id, or nil.
func (t *Table[T]) Get(id ID) *T {
	// Written to stay within the compiler's budget for inlining it and its callers.
	if number := uint32(id) / pageSize; number < uint32(len(t.pages)) {
		if p := t.pages[number]; p != nil && uint64(p.tags[uint8(id)]) == uint64(id>>32)+1 {
			return &p.rows[uint8(id)]
		}
	}
	return nil
}

// at returns the id and the row of an index that has one.
func (t *Table[T]) at(index uint32) (ID, *T) {
	p := t.pages[index/pageSize]
	return makeID(index, p.tags[uint8(index)]-1), &p.rows[uint8(index)]
}

// Add returns the row of id, making a zero one if there is none.
func (t *Table[T]) Add(id ID) *T {
	number := int(id.index() / pageSize)
	for len(t.pages) <= number {
		t.pages = append(t.pages, nil)
	}
	if t.pages[number] == nil {
		t.pages[number] = new(page[T])
	}
	p := t.pages[number]
	i := uint8(id)
	if p.tags[i] == 0 {
		p.used[i/64] |= 1 << (i % 64)
		t.count++
	}
	p.tags[i] = id.generation() + 1
	return &p.rows[i]
}

// Delete removes the row of id, if there is one.
func (t *Table[T]) Delete(id ID) {
	if row := t.Get(id); row != nil {
		p := t.pages[id.index()/pageSize]
		i := uint8(id)
		var zero T
		*row = zero
		p.tags[i] = 0
		p.used[i/64] &^= 1 << (i % 64)
		t.count--
	}
}

// Len counts the rows.
func (t *Table[T]) Len() int { return t.count }

// All yields the rows in index order. The caller may add and delete rows as it iterates.
func (t *Table[T]) All() iter.Seq2[ID, *T] {
	return func(yield func(ID, *T) bool) {
		for number := 0; number < len(t.pages); number++ {
			p := t.pages[number]
			for i := p.next(0); i < pageSize; i = p.next(i + 1) {
				if !yield(makeID(uint32(number)*pageSize+i, p.tags[i]-1), &p.rows[i]) {
					return
				}
			}
		}
	}
}

// Chunks returns how many runs of indexes the table can be visited in, by [Table.Chunk].
func (t *Table[T]) Chunks() int { return len(t.pages) }

// Chunk is All for one run of indexes. Different goroutines may visit different chunks, so
// long as none adds or deletes a row.
func (t *Table[T]) Chunk(number int) iter.Seq2[ID, *T] {
	return func(yield func(ID, *T) bool) {
		p := t.pages[number]
		for i := p.next(0); i < pageSize; i = p.next(i + 1) {
			if !yield(makeID(uint32(number)*pageSize+i, p.tags[i]-1), &p.rows[i]) {
				return
			}
		}
	}
}

// next returns the first slot from i on that is in use, or pageSize. A nil page has none.
func (p *page[T]) next(i uint32) uint32 {
	for ; p != nil && i < pageSize; i = (i | 63) + 1 {
		if rest := p.used[i/64] >> (i % 64); rest != 0 {
			return i + uint32(bits.TrailingZeros64(rest))
		}
	}
	return pageSize
}
