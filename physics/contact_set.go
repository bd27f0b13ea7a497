package physics

import (
	"cmp"
	"slices"

	"colony/world"
)

// contact is two bodies that overlap.
type contact struct {
	mover, other world.ID
}

func (c contact) compare(d contact) int {
	return cmp.Or(cmp.Compare(c.mover, d.mover), cmp.Compare(c.other, d.other))
}

// contactSet holds contacts by their mover, so that one comes and goes without
// disturbing the rest. Its zero value is empty.
type contactSet struct {
	others world.Table[[]world.ID] // by mover, sorted
	movers world.Table[int]        // by other: how many have run into it
}

// of lists the bodies that a mover has run into.
func (s *contactSet) of(mover world.ID) []world.ID {
	if others := s.others.Get(mover); others != nil {
		return *others
	}
	return nil
}

func (s *contactSet) has(c contact) bool {
	_, found := slices.BinarySearch(s.of(c.mover), c.other)
	return found
}

func (s *contactSet) add(c contact) {
	others := s.others.Add(c.mover)
	i, _ := slices.BinarySearch(*others, c.other)
	*others = slices.Insert(*others, i, c.other)
	*s.movers.Add(c.other)++
}

func (s *contactSet) remove(c contact) {
	others := s.others.Get(c.mover)
	i, _ := slices.BinarySearch(*others, c.other)
	*others = slices.Delete(*others, i, i+1)
	if len(*others) == 0 {
		s.others.Delete(c.mover)
	}
	movers := s.movers.Get(c.other)
	*movers--
	if *movers == 0 {
		s.movers.Delete(c.other)
	}
}

// where lists the contacts that pass a test, sorted.
func (s *contactSet) where(test func(contact) bool) (found []contact) {
	for mover, others := range s.others.All() {
		for _, other := range *others {
			if c := (contact{mover, other}); test(c) {
				found = append(found, c)
			}
		}
	}
	slices.SortFunc(found, contact.compare)
	return found
}

func (s *contactSet) all() []contact { return s.where(func(contact) bool { return true }) }

// involving lists the contacts that a body is in, sorted.
func (s *contactSet) involving(id world.ID) (found []contact) {
	if s.movers.Get(id) != nil {
		return s.where(func(c contact) bool { return c.mover == id || c.other == id })
	}
	for _, other := range s.of(id) {
		found = append(found, contact{id, other})
	}
	return found
}
