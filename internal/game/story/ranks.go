package story

import (
	"fmt"
	"slices"

	"colony/world"
)

// RankSpec defines one step of the ladder of difficulty. A run at rank N has the first N of its start.
type RankSpec struct {
	world.Declared
	Label string
	About string   `lua:"required"`
	Sagas []string `lua:"required"`
}

// RanksOf lists the ladder of a start, from the lowest.
func (r Rules) RanksOf(start StartSpec) []RankSpec {
	return slices.DeleteFunc(slices.Clone(r.Ranks), func(rank RankSpec) bool { return !slices.Contains(rank.Sagas, start.Saga) })
}

// RanksUpTo lists those that are in force in a run of some rank.
func (r Rules) RanksUpTo(start StartSpec, rank int) ([]RankSpec, error) {
	ladder := r.RanksOf(start)
	switch {
	case rank != 0 && len(ladder) == 0:
		return nil, fmt.Errorf("the start %s has no ranks; choose one that has, with --start", start.Name)
	case rank < 0 || rank > len(ladder):
		return nil, fmt.Errorf("there is no rank %d; they go from 0 to %d", rank, len(ladder))
	}
	return ladder[:rank], nil
}

// RankNamed finds a rank by name.
func (r Rules) RankNamed(name string) (RankSpec, error) {
	return world.Find("rank", name, r.Ranks, func(rank RankSpec) string { return rank.Name })
}

// Ranks lists those that are in force. Their number is the run's rank.
func (s *Story) Ranks() []RankSpec { return slices.Clone(s.ranks) }

// HasRank reports whether a rank's rule is in force.
func (s *Story) HasRank(name string) bool { return includesRank(s.ranks, name) }

func includesRank(ranks []RankSpec, name string) bool {
	return slices.ContainsFunc(ranks, func(rank RankSpec) bool { return rank.Name == name })
}
