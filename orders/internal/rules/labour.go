package rules

import (
	"slices"

	"colony/world"
)

// Labour is a kind of work.
type Labour string

// The built-in labours.
const (
	Dig     Labour = "dig"
	Harvest Labour = "harvest"
	Build   Labour = "build"
	Remove  Labour = "remove"
	Haul    Labour = "haul"
	Craft   Labour = "craft"
)

// BuiltInLabours returns the labours that every game has.
func BuiltInLabours() []Labour { return []Labour{Dig, Harvest, Build, Remove, Haul, Craft} }

// LabourNames lists the names of a game's labours.
func (s *Set) LabourNames() (names []string) {
	for _, labour := range s.Labours {
		names = append(names, string(labour))
	}
	return names
}

// MaxLabours is the number of bits in a [LabourSet].
const MaxLabours = 128

// LabourSet has a bit for each of a game's labours.
type LabourSet [MaxLabours / 64]uint64

// Union returns the labours that are in either set.
func (a LabourSet) Union(b LabourSet) LabourSet { return LabourSet{a[0] | b[0], a[1] | b[1]} }

// Empty reports whether a set has no labour.
func (a LabourSet) Empty() bool { return a == LabourSet{} }

// Only returns the set of one labour.
func (s *Set) Only(labour Labour) (set LabourSet) {
	i := slices.Index(s.Labours, labour)
	set[i/64] = 1 << (i % 64)
	return set
}

// Includes reports whether a set has a labour.
func (s *Set) Includes(set LabourSet, labour Labour) bool { return set.Union(s.Only(labour)) == set }

// MoreThanHauling reports whether a set has any labour but hauling, and throwing switches.
func (s *Set) MoreThanHauling(set LabourSet) bool {
	errands := s.Only(Haul)
	for _, kind := range s.OrderKinds {
		if kind.Throws != "" {
			errands = errands.Union(s.Only(kind.Labour))
		}
	}
	return set.Union(errands) != errands
}

// Clears reports whether a tile can be marked for a labour, before anything is built on it.
func (s *Set) Clears(labour Labour) bool {
	return labour == Dig || labour == Harvest || labour == Remove || s.OrderKind(labour) != nil
}

// OrderKind is a kind of order that a mod has declared.
type OrderKind struct {
	Index  int // in Set.OrderKinds
	Labour Labour
	Label  string
	Tiles  []string // the names or tags of those that it can be given on; if empty, all
	Throws string   // see orders.KindSpec
	Task   *Task
	Lock   *Lock

	// These may be nil. See orders.KindSpec.
	Judge func(world.Point) (applies bool, waits string, err error)
	Waits func(world.Point) string
}

// Suits reports whether the order can be given on a kind of tile.
func (k *OrderKind) Suits(tile *world.Tile) bool {
	return len(k.Tiles) == 0 || slices.ContainsFunc(k.Tiles, tile.Is)
}

// OrderKind returns the declared kind of order that a labour is, or nil.
func (s *Set) OrderKind(labour Labour) *OrderKind {
	for _, kind := range s.OrderKinds {
		if kind.Labour == labour {
			return kind
		}
	}
	return nil
}
