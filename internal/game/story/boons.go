package story

import (
	"slices"

	"colony/internal/game/story/tale"
	"colony/world"
)

// BoonSpec defines a rule that a colony can gain for the rest of its run.
type BoonSpec struct {
	world.Declared
	Label   string
	About   string      `lua:"required"`
	Gained  func()      `lua:"-"` // may be nil
	Matters func() bool `lua:"-"` // whether it is worth offering now; nil if it always is
}

// Boon finds a boon by name.
func (r Rules) Boon(name string) (BoonSpec, error) {
	return world.Find("boon", name, r.Boons, func(b BoonSpec) string { return b.Name })
}

// Boons lists those that the colony has, in the order that it gained them.
func (s *Story) Boons() []BoonSpec { return slices.Clone(s.boons) }

// HasBoon reports whether the colony has gained a boon.
func (s *Story) HasBoon(name string) bool {
	return slices.ContainsFunc(s.boons, func(b BoonSpec) bool { return b.Name == name })
}

// GainBoon gives the colony a boon, and reports whether it is new. It takes effect within a second.
func (s *Story) GainBoon(boon BoonSpec) bool {
	if s.HasBoon(boon.Name) {
		return false
	}
	s.boons = append(s.boons, boon)
	s.world.Logf(world.Good, s.settlers.home(), "The colony has gained a boon: %s.", boon.Label)
	s.record(tale.Entry{Sort: tale.Boon, Text: boon.Label})
	return true
}

// beginBoons runs the scripts of new boons. GainBoon cannot, since it is itself called by a script.
func (s *Story) beginBoons() {
	for s.boonsBegun < len(s.boons) {
		boon := s.boons[s.boonsBegun]
		s.boonsBegun++
		if boon.Gained != nil {
			boon.Gained()
		}
	}
}

func (s *Story) restoreBoons(names []string, pending int) error {
	for _, name := range names {
		boon, err := s.rules.Boon(name)
		if err != nil {
			return err
		}
		s.boons = append(s.boons, boon)
	}
	s.boonsBegun = len(s.boons) - min(max(pending, 0), len(s.boons))
	return nil
}
