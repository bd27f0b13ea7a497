package world

import "iter"

// ID names an entity: an index in its low 32 bits, and above them a generation
// that tells apart the entities which have used that index. Zero names none.
type ID uint64

// generationMask keeps every ID exact as a number in JSON and Lua.
const generationMask = 1<<20 - 1

func makeID(index, generation uint32) ID { return ID(generation)<<32 | ID(index) }

func (id ID) index() uint32 { return uint32(id) }

const pageSize = 256

// Table holds one T for each of some entities. Rows never move, so a pointer to
// one stays good until it is deleted. The zero Table is empty.
type Table[T any] struct {
	pages []*page[T]
	count int
}

type page[T any] struct {
	ids   [pageSize]ID
	rows  [pageSize]T
	count int
}

// Get returns the row of id, or nil.
func (t *Table[T]) Get(id ID) *T {
	p, i := t.locate(id.index())
	if p == nil || id == 0 || p.ids[i] != id {
		return nil
	}
	return &p.rows[i]
}

func (t *Table[T]) locate(index uint32) (*page[T], uint32) {
	if number := index / pageSize; number < uint32(len(t.pages)) {
		return t.pages[number], index % pageSize
	}
	return nil, 0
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
	p, i := t.locate(id.index())
	if p.ids[i] == 0 {
		p.count++
		t.count++
	}
	p.ids[i] = id
	return &p.rows[i]
}

// Delete removes the row of id, if there is one.
func (t *Table[T]) Delete(id ID) {
	if row := t.Get(id); row != nil {
		var zero T
		*row = zero
		p, i := t.locate(id.index())
		p.ids[i] = 0
		p.count--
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
			if p == nil || p.count == 0 {
				continue
			}
			for i := range p.ids {
				if id := p.ids[i]; id != 0 && !yield(id, &p.rows[i]) {
					return
				}
			}
		}
	}
}
