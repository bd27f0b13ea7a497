package world

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func (w *World) depthOf(root uint32) int {
	if root == 0 {
		return 0
	}
	return 1 + max(w.depthOf(w.node(root).left), w.depthOf(w.node(root).right))
}

func TestAHeapStaysSortedAndShallow(t *testing.T) {
	const size = 4000
	random := rand.New(rand.NewPCG(1, 2))
	w := &World{}
	var roots [2]uint32
	present := make([]bool, size+1)
	toggle := func(index uint32) {
		w.entities.Add(ID(index))
		if present[index] {
			w.deleteNode(&roots[index%2], index)
		} else {
			w.insertNode(&roots[index%2], index)
		}
		present[index] = !present[index]
	}
	for index := range uint32(size) {
		toggle(index + 1)
	}
	for range 20 {
		var got, want []ID
		w.visit(occupants{roots[0], roots[1]}, func(id ID) bool {
			got = append(got, id)
			return true
		})
		for index, there := range present {
			if there {
				want = append(want, ID(index))
			}
		}
		if depth := w.depthOf(roots[0]); !slices.Equal(got, want) || depth > 40 {
			t.Fatalf("%d of %d are listed, in a tree %d deep", len(got), len(want), depth)
		}
		for range size / 4 {
			toggle(1 + random.Uint32N(size))
		}
	}
}
