package grid

// BlockSet is a set of the nodes of one block. The zero BlockSet is empty.
type BlockSet [BlockTiles / 64]uint64

// Has reports whether a node is in the set.
func (s *BlockSet) Has(n Node) bool { return s[n.Offset()/64]&(1<<(n.Offset()%64)) != 0 }

// Add puts a node in the set.
func (s *BlockSet) Add(n Node) { s[n.Offset()/64] |= 1 << (n.Offset() % 64) }

// Remove takes a node out of the set.
func (s *BlockSet) Remove(n Node) { s[n.Offset()/64] &^= 1 << (n.Offset() % 64) }

// AddAll adds the nodes of another set.
func (s *BlockSet) AddAll(other *BlockSet) {
	for i := range s {
		s[i] |= other[i]
	}
}

// Empty reports whether the set has no node.
func (s *BlockSet) Empty() bool { return *s == BlockSet{} }
