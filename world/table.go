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

type page[T any] struct {
	used  [pageSize / 64]uint64 // a bit for each slot, so that empty slots are never read
	slots [pageSize]slot[T]
}

// slot has the id beside the row, so that finding a row takes one read of memory.
type slot[T any] struct {
	id  ID
	row T
}

// Get returns the row of id, or nil.
func (t *Table[T]) Get(id ID) *T {
	// Written to stay within the compiler's budget for inlining it and its callers.
	if number, i := id.index()/pageSize, uint8(id); number < uint32(len(t.pages)) {
		if p := t.pages[number]; p != nil && p.used[i/64]&(1<<(i%64)) != 0 && p.slots[i].id == id {
			return &p.slots[i].row
		}
	}
	return nil
}

// slotAt returns the slot of an index that has a row.
func (t *Table[T]) slotAt(index uint32) *slot[T] {
	return &t.pages[index/pageSize].slots[index%pageSize]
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
	if p.used[i/64]&(1<<(i%64)) == 0 {
		p.used[i/64] |= 1 << (i % 64)
		t.count++
	}
	p.slots[i].id = id
	return &p.slots[i].row
}

// Delete removes the row of id, if there is one.
func (t *Table[T]) Delete(id ID) {
	if t.Get(id) != nil {
		p := t.pages[id.index()/pageSize]
		i := uint8(id)
		p.slots[i] = slot[T]{}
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
			for i := uint(0); p != nil && i < pageSize; i++ {
				rest := p.used[i/64] >> (i % 64)
				if rest == 0 {
					i |= 63 // skip the rest of this word
					continue
				}
				i += uint(bits.TrailingZeros64(rest))
				s := &p.slots[uint8(i)]
				if !yield(s.id, &s.row) {
					return
				}
			}
		}
	}
}
