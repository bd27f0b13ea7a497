package ai

import (
	"math/bits"
	"slices"
)

// actionSet has a bit for each action, by its index. Those of one [Minds] are all as long.
type actionSet []uint64

func (s actionSet) has(a *Action) bool { return s[a.index/64]&(1<<(a.index%64)) != 0 }

func (s actionSet) set(a *Action, member bool) {
	s[a.index/64] &^= 1 << (a.index % 64)
	if member {
		s[a.index/64] |= 1 << (a.index % 64)
	}
}

func (s actionSet) empty() bool { return slices.Max(s) == 0 }

func (s actionSet) removeAll(other actionSet) {
	for i, word := range other {
		s[i] &^= word
	}
}

// pop removes the first action and returns its index, or -1 if there is none.
func (s actionSet) pop() int {
	for i, word := range s {
		if word != 0 {
			s[i] &= word - 1
			return i*64 + bits.TrailingZeros64(word)
		}
	}
	return -1
}

// position returns how many members come before an action.
func (s actionSet) position(a *Action) int {
	count := bits.OnesCount64(s[a.index/64] & (1<<(a.index%64) - 1))
	for _, word := range s[:a.index/64] {
		count += bits.OnesCount64(word)
	}
	return count
}

// actionIndex sorts all the actions into sets, so that a screening can rule out many at once.
type actionIndex struct {
	all         actionSet
	fromRank    [Survival + 2]actionSet      // those of each rank or higher
	sensing     [allPriorities + 1]actionSet // by a set of priorities: those with a sensor of any
	needsResult actionSet                    // those with a sensor that is not optional
	behindGate  []actionSet                  // by the number of a gate
}

func newActionIndex(actions []*Action, gates int) actionIndex {
	where := func(test func(*Action) bool) actionSet {
		set := make(actionSet, len(actions)/64+1)
		for _, a := range actions {
			set.set(a, test(a))
		}
		return set
	}
	x := actionIndex{
		all: where(func(*Action) bool { return true }),
		needsResult: where(func(a *Action) bool {
			return slices.ContainsFunc(a.sensors, func(s boundSensor) bool { return !s.optional })
		}),
	}
	for rank := range x.fromRank {
		x.fromRank[rank] = where(func(a *Action) bool { return a.Rank >= Rank(rank) })
	}
	for priorities := range x.sensing {
		x.sensing[priorities] = where(func(a *Action) bool { return a.priorities&priority(priorities) != 0 })
	}
	for range gates {
		x.behindGate = append(x.behindGate, make(actionSet, len(x.all)))
	}
	for _, a := range actions {
		for _, k := range a.considerations[:a.gates] {
			x.behindGate[k.gate].set(a, true)
		}
	}
	return x
}

// rivalsOf returns at least the actions that could displace one, which may be nil.
func (x *actionIndex) rivalsOf(current *Action) actionSet {
	switch {
	case current == nil:
		return x.all
	case current.spec.Committed:
		return x.fromRank[current.Rank+1]
	}
	return x.fromRank[current.Rank]
}
