package precedence

import (
	"cmp"
	"slices"
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
)

// ledTo lists the nodes that one or more waits lead to from a node.
func ledTo(waits [][]int, start int) []int {
	reached := slices.Clone(waits[start])
	for i := 0; i < len(reached); i++ {
		for _, next := range waits[reached[i]] {
			if !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return reached
}

func TestTheFirstIsAFreeNodeOrElseTheGreatestAndNoWaitIsFollowedTwice(t *testing.T) {
	testworld.EachSeed(t, 300, func(t *testing.T, dice *world.Dice) {
		waits := make([][]int, dice.Between(2, 14))
		for n := range waits {
			for range testworld.Pick(dice, 0, 1, 1, 1, 1, 1, 2, 2, 2, 3) {
				if next := dice.Below(len(waits)); next != n {
					waits[n] = append(waits[n], next)
				}
			}
		}
		asked := 0
		finder := newFirstFinder(func(n int) []int {
			asked++
			return waits[n]
		}, cmp.Compare[int])
		free := func(n int) bool { return len(waits[n]) == 0 }
		for range 3 * len(waits) {
			n := dice.Below(len(waits))
			got, reached := finder.find(n), ledTo(waits, n)
			var right bool
			switch {
			case free(n):
				right = got == n
			case slices.ContainsFunc(reached, free):
				right = free(got) && slices.Contains(reached, got)
			default:
				right = got == slices.Max(reached)
			}
			if !right {
				t.Fatalf("in %v, the first for %d is said to be %d", waits, n, got)
			}
		}
		if asked > len(waits) {
			t.Errorf("the waits of %d nodes were asked for %d times", len(waits), asked)
		}
	})
}
