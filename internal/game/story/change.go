package story

import (
	"slices"

	"colony/world"
)

// BeforeChange is told of a creature whose kind or faction is about to change, since it may be
// the last settler.
func (s *Story) BeforeChange(id world.ID) {
	if s.isOwnSettler(id) {
		s.settlerLost = true
	}
}

// LeaveRaids takes a creature out of any raid that it came with.
func (s *Story) LeaveRaids(id world.ID) {
	for i := range s.raids {
		s.raids[i].members = slices.DeleteFunc(s.raids[i].members, func(member world.ID) bool { return member == id })
	}
}
