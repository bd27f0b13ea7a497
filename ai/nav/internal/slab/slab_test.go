package slab_test

import (
	"slices"
	"testing"

	"colony/ai/nav/internal/slab"
)

func TestSlicesThatGrowInTurnKeepTheirValues(t *testing.T) {
	var memory slab.Allocator[int]
	var got, want [3][]int
	for value := range 15_000 { // more for each than one array holds
		i := value % len(got)
		got[i] = append(memory.Grow(got[i], 1), value)
		want[i] = append(want[i], value)
	}
	for i := range got {
		if !slices.Equal(got[i], want[i]) {
			t.Errorf("slice %d was overwritten", i)
		}
	}
}
