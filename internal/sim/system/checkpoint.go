package system

import (
	"hash/crc32"

	"colony/world"
)

const (
	// CheckpointTicks is how often each section is checked. The sections take turns,
	// so that no one tick bears the cost of a whole snapshot.
	CheckpointTicks = 100

	// The most that a checkpoint has time to pack. A colony of the usual size is within both.
	maxPackedCreatures = 160
	maxPackedEntities  = 4000
)

// Checkpoint returns a checksum of the section whose slot this tick is, if there is one.
// For a bulky section with too much to pack, it sums where every entity is: a
// difference in the section soon shows there.
func (s *Set) Checkpoint() (sum uint32, due bool) {
	m := s.dueForCheck()
	if m == nil {
		return 0, false
	}
	if m.bulky() && s.tooMuchToPack() {
		return s.World.Fingerprint(), true
	}
	section, _ := m.pack() // a record that cannot be packed fails every save, and is reported there
	return crc32.ChecksumIEEE(section.Data), true
}

// CheckedSection names the section whose slot this tick is, or returns "".
func (s *Set) CheckedSection() string {
	if m := s.dueForCheck(); m != nil {
		return m.placement().section
	}
	return ""
}

func (s *Set) dueForCheck() member {
	slot := s.World.Tick() % CheckpointTicks
	for _, m := range s.sections {
		if m.placement().slot == slot {
			return m
		}
	}
	return nil
}

func (s *Set) tooMuchToPack() bool {
	return s.Census(world.Creature) > maxPackedCreatures ||
		s.Census(world.Creature, world.Item, world.Building) > maxPackedEntities
}
