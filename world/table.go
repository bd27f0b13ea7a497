package world

import (
	"iter"
	"math"
	"math/bits"
)

// Pages are small, since one creature among many items costs a page in each of its tables.
const pageSize, pagesPerChunk = 64, 4

// Table maps entity ids to rows of type T. Rows never move, so a pointer to one
// is valid until that row is deleted. The zero Table is empty and ready to use.
type Table[T any] struct {
	pages []*page[T]
	count int
}

// page keeps the ids apart from the rows, so that listing or testing ids reads little memory.
type page[T any] struct {
	used uint64           // a bit for each slot, so that empty slots are never read
	tags [pageSize]uint32 // the generation of the id in each slot, plus one; zero if it is empty
	rows [pageSize]T
}

// Get returns the row of id, or nil.
func (t *Table[T]) Get(id ID) *T {
	// Written to stay within the compiler's budget for inlining it and its callers.
	if number := uint32(id) / pageSize; number < uint32(len(t.pages)) {
		if p := t.pages[number]; p != nil && uint64(p.tags[id%pageSize]) == uint64(id>>32)+1 {
			return &p.rows[id%pageSize]
		}
	}
	return nil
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
	i := id % pageSize
	if p.tags[i] == 0 {
		p.used |= 1 << i
		t.count++
	}
	p.tags[i] = id.generation() + 1
	return &p.rows[i]
}

// Delete removes the row of id, if there is one.
func (t *Table[T]) Delete(id ID) {
	if row := t.Get(id); row != nil {
		p := t.pages[id.index()/pageSize]
		i := id % pageSize
		var zero T
		*row = zero
		p.tags[i] = 0
		p.used &^= 1 << i
		t.count--
	}
}

// Len counts the rows.
func (t *Table[T]) Len() int { return t.count }

// All yields the rows in index order. The caller may add and delete rows as it iterates.
func (t *Table[T]) All() iter.Seq2[ID, *T] { return rowsOf(t, 0, math.MaxInt) }

// The rest are functions, to keep builds quick. A function is compiled only for the types that it is
// called with, and a method for every type of table, in every package that can reach one.

// Chunks returns how many runs of indexes a table can be visited in, by [Chunk].
func Chunks[T any](t *Table[T]) int { return (len(t.pages) + pagesPerChunk - 1) / pagesPerChunk }

// Chunk is [Table.All] for one run of indexes. Different goroutines may visit different chunks, so
// long as none adds or deletes a row.
func Chunk[T any](t *Table[T], chunk int) iter.Seq2[ID, *T] {
	return rowsOf(t, chunk*pagesPerChunk, (chunk+1)*pagesPerChunk)
}

// rowsOf yields the rows of the pages from first up to end.
func rowsOf[T any](t *Table[T], first, end int) iter.Seq2[ID, *T] {
	return func(yield func(ID, *T) bool) {
		for number := first; number < end && number < len(t.pages); number++ {
			p := t.pages[number]
			if p == nil {
				continue
			}
			for i := nextSlot(p.used, 0); i < pageSize; i = nextSlot(p.used, i+1) {
				if !yield(makeID(uint32(number)*pageSize+i, p.tags[i]-1), &p.rows[i]) {
					return
				}
			}
		}
	}
}

// nextSlot returns the first slot from i on that is in use, or else at least pageSize.
func nextSlot(used uint64, i uint32) uint32 { return i + uint32(bits.TrailingZeros64(used>>i)) }

// valueOf returns a copy of the row of id, or the zero value.
func valueOf[T any](t *Table[T], id ID) (value T) {
	if row := t.Get(id); row != nil {
		return *row
	}
	return value
}
