package world

import (
	"iter"
	"math/bits"
)

// ID names an entity: an index in its low 32 bits, and above them a generation
// that tells apart the entities which have used that index. Zero names none.
type ID uint64

// generationMask keeps every ID exact as a number in JSON and Lua.
const generationMask = 1<<20 - 1

func makeID(index, generation uint32) ID { return ID(generation)<<32 | ID(index) }

func (id ID) index() uint32 { return uint32(id) }

// pageSize makes the lowest byte of an id its slot in a page.
const pageSize = 256

// Table holds one T for each of some entities. Rows never move, so a pointer to
// one stays good until it is deleted. The zero Table is empty.
type Table[T any] struct {
	pages []*page[T]
	count int
}

type page[T any] struct {
	used  [pageSize / 64]uint64 // a bit for each slot, so that no empty one is read
	slots [pageSize]slot[T]
}

// slot has the id beside the row, so that finding a row takes one read of memory.
type slot[T any] struct {
	id  ID
	row T
}

// Get returns the row of id, or nil.
func (t *Table[T]) Get(id ID) *T {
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
	number, i := int(id.index()/pageSize), uint8(id)
	for len(t.pages) <= number {
		t.pages = append(t.pages, nil)
	}
	if t.pages[number] == nil {
		t.pages[number] = new(page[T])
	}
	p := t.pages[number]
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
		p, i := t.pages[id.index()/pageSize], uint8(id)
		p.slots[i] = slot[T]{}
		p.used[i/64] &^= 1 << (i % 64)
		t.count--
	}
}

// Len counts the rows.
func (t *Table[T]) Len() int { return t.count }

// All yields the rows in index order. Rows may be added and deleted meanwhile.
func (t *Table[T]) All() iter.Seq2[ID, *T] {
	return func(yield func(ID, *T) bool) {
		for number := 0; number < len(t.pages); number++ {
			p := t.pages[number]
			for i := uint(0); p != nil && i < pageSize; i++ {
				rest := p.used[i/64] >> (i % 64)
				if rest == 0 {
					i |= 63
					continue
				}
				i += uint(bits.TrailingZeros64(rest))
				if s := &p.slots[uint8(i)]; !yield(s.id, &s.row) {
					return
				}
			}
		}
	}
}
