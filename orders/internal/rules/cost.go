package rules

import (
	"fmt"
	"slices"

	"colony/internal/adapt"
	"colony/internal/record"
	"colony/world"
)

// The limits of a cost, as percentages of the declared one.
const (
	leastCostPercent = 1
	mostCostPercent  = 1000
)

// ScaleCost sets the cost to a percentage of the declared one, rounded up. It changes Cost in
// place, so those who share that slice follow.
func (b *Blueprint) ScaleCost(percent int) {
	if b.declaredCost == nil {
		b.declaredCost = slices.Clone(b.Cost)
	}
	b.costPercent = percent
	for i, declared := range b.declaredCost {
		b.Cost[i].Count = (declared.Count*percent + 99) / 100
	}
}

// Refund returns what taking the thing down gives back. That is never more than the declared
// cost, which is all that may have been paid.
func (b *Blueprint) Refund() []world.Stack {
	if b.costPercent > 100 {
		return b.declaredCost
	}
	return b.Cost
}

// CheckCostPercent returns an error if a cost cannot be scaled so.
func CheckCostPercent(percent int) error {
	if percent < leastCostPercent || percent > mostCostPercent {
		return fmt.Errorf("a cost can be from %d to %d percent, and not %d", leastCostPercent, mostCostPercent, percent)
	}
	return nil
}

// SnapshotCosts returns the costs that have been scaled during play.
func (s *Set) SnapshotCosts() (saved []record.ScaledCost) {
	for _, b := range s.Blueprints {
		if b.costPercent != 0 {
			saved = append(saved, record.ScaledCost{Name: b.Name, Tile: b.Tile != nil, Percent: int32(b.costPercent)})
		}
	}
	return saved
}

// RestoreCost puts back a saved cost. No marks may have been restored yet.
func (s *Set) RestoreCost(r record.ScaledCost) error {
	b, err := s.Blueprint(r.Name)
	if err != nil {
		return err
	}
	if err := CheckCostPercent(int(r.Percent)); err != nil {
		return err
	}
	b.ScaleCost(int(r.Percent))
	return nil
}

// AdaptCost brings a saved cost up to date, and reports whether its thing can still be built.
func (s *Set) AdaptCost(r *record.ScaledCost, change *adapt.Change) bool {
	sort := adapt.Kinds
	if r.Tile {
		sort = adapt.Tiles
	}
	r.Name = change.Current(sort, r.Name)
	_, err := s.Blueprint(r.Name)
	return err == nil
}
