package world

// ID identifies an entity. Its low 32 bits are an index, which is reused. The bits
// above are a generation, which tells apart the entities that have had that index.
// Zero means no entity.
type ID uint64

// generationMask keeps every ID small enough to be exact as a number in JSON and Lua.
const generationMask = 1<<20 - 1

func makeID(index, generation uint32) ID { return ID(generation)<<32 | ID(index) }

func (id ID) index() uint32 { return uint32(id) }

func (id ID) generation() uint32 { return uint32(id >> 32) }

// Next returns the id of the next entity to reuse this one's index.
func (id ID) Next() ID { return makeID(id.index(), (id.generation()+1)&generationMask) }

// idPool allocates ids, and reuses the indexes of those that are released.
type idPool struct {
	count uint32 // of indexes ever allocated; they start from 1
	free  []ID   // a stack of ids that are ready for use
}

func (p *idPool) allocate() ID {
	if len(p.free) == 0 {
		p.count++
		return makeID(p.count, 0)
	}
	last := len(p.free) - 1
	id := p.free[last]
	p.free = p.free[:last]
	return id
}

func (p *idPool) release(id ID) { p.free = append(p.free, id.Next()) }
