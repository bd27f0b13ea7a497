package system

import (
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
	basis.Base = s.Scripts.Base().Hash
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
	for _, thought := range rules.Life.Thoughts {
		basis.Desired = append(basis.Desired, thought.Actions...)
	}
	for _, tie := range rules.Life.Ties {
		basis.Desired = append(basis.Desired, tie.Actions...)
	}
	for _, trait := range rules.Life.Traits {
		basis.Desired = append(basis.Desired, trait.Actions...)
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
