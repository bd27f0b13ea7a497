package world

// idSet is a set that answers with one read of memory. It takes room for every index, so it
// suits only a set that most entities are in. Each entry is a generation plus one, or zero.
type idSet []uint32

func (s idSet) has(id ID) bool {
	return id.index() < uint32(len(s)) && uint64(s[id.index()]) == uint64(id>>32)+1
}

func (s *idSet) add(id ID) {
	for uint32(len(*s)) <= id.index() {
		*s = append(*s, 0)
	}
	(*s)[id.index()] = id.generation() + 1
}

func (s idSet) delete(id ID) {
	if s.has(id) {
		s[id.index()] = 0
	}
}
