package world

import (
	"iter"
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

// value returns a copy of the row of id, or the zero value.
func (t *Table[T]) value(id ID) (value T) {
	if row := t.Get(id); row != nil {
		return *row
	}
	return value
}

// at returns the id and the row of an index that has one.
func (t *Table[T]) at(index uint32) (ID, *T) {
	p := t.pages[index/pageSize]
	return makeID(index, p.tags[index%pageSize]-1), &p.rows[index%pageSize]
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
func (t *Table[T]) Chunks() int { return (len(t.pages) + pagesPerChunk - 1) / pagesPerChunk }

// Chunk is All for one run of indexes. Different goroutines may visit different chunks, so
// long as none adds or deletes a row.
func (t *Table[T]) Chunk(chunk int) iter.Seq2[ID, *T] {
	return func(yield func(ID, *T) bool) {
		for number := chunk * pagesPerChunk; number < min((chunk+1)*pagesPerChunk, len(t.pages)); number++ {
			p := t.pages[number]
			for i := p.next(0); i < pageSize; i = p.next(i + 1) {
				if !yield(makeID(uint32(number)*pageSize+i, p.tags[i]-1), &p.rows[i]) {
					return
				}
			}
		}
	}
}

// next returns the first slot from i on that is in use, or else at least pageSize. A nil page has none.
func (p *page[T]) next(i uint32) uint32 {
	if p == nil {
		return pageSize
	}
	return i + uint32(bits.TrailingZeros64(p.used>>i))
}
