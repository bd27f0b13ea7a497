package system

import (
	"hash/crc32"

	"colony/internal/game/life"
	"colony/internal/lua/script"
	"colony/internal/record"
	"colony/saves"
	"colony/world"
)

// Snapshot packs the state of every system, in the order of their slots.
func (s *Set) Snapshot() (sections []saves.Section, err error) {
	for _, m := range s.sections {
		section, err := m.pack()
		if err != nil {
			return nil, err
		}
		sections = append(sections, section)
	}
	return sections, nil
}

// Basis describes the game's rules and systems, for a later game that has others.
func (s *Set) Basis() record.Basis {
	basis := basisOf(s.Scripts, s.World.Catalog())
	basis.Sections = s.SectionNames()
	return basis
}

// SectionNames lists the sections of a snapshot.
func (s *Set) SectionNames() (names []string) {
	for _, m := range s.sections {
		names = append(names, m.placement().section)
	}
	return names
}

func basisOf(scripts *script.Runtime, catalog *world.Catalog) (basis record.Basis) {
	rules := &scripts.Rules
	for _, tile := range catalog.Tiles() {
		if tile.Solid {
			basis.Solid = append(basis.Solid, tile.Name)
		}
	}
	for _, need := range rules.Life.Needs {
		basis.Desired = append(basis.Desired, need.Actions...)
	}
	for _, wish := range rules.Life.Wishes {
		basis.Desired = append(basis.Desired, wish.Actions...)
	}
	for _, kind := range catalog.Kinds() {
		basis.Kinds = append(basis.Kinds, record.KindBasis{
			Name:       kind.Name,
			Class:      string(kind.Class),
			Size:       kind.Size.Record(),
			Components: kind.Components,
			Actions:    rules.Minds.Born[kind.Name],
			Move:       life.ProfileRecord(rules.Profiles[kind.Name]),
		})
	}
	return basis
}

const (
	// CheckpointTicks is how often each section is checked. The sections take turns,
	// so that no one tick bears the cost of a whole snapshot.
	CheckpointTicks = 100

	// checkpointBudget is the most bytes that a checkpoint packs of a section that grows with the population.
	checkpointBudget = 64 << 10
)

// Checkpoint returns the section whose slot this tick is, and its checksum. The name is
// empty if the slot is free. For a section that is over the budget, the sum is of where
// every entity is, in which a difference in that section soon shows.
func (s *Set) Checkpoint() (section string, sum uint32) {
	m := s.dueForCheck()
	if m == nil {
		return "", 0
	}
	if m.size() > checkpointBudget {
		return m.placement().section, s.World.Fingerprint()
	}
	packed, _ := m.pack() // a record that cannot be packed fails every save, and is reported there
	return m.placement().section, crc32.ChecksumIEEE(packed.Data)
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

// bytesPerCreature returns a [System.Size] for a record that has an entry for each creature.
func (s *Set) bytesPerCreature(bytes int) func() int {
	return func() (size int) {
		for _, kind := range s.World.Catalog().Kinds() {
			if kind.Class == world.Creature {
				size += bytes * s.World.Census(kind)
			}
		}
		return size
	}
}
