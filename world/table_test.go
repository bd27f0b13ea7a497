package world

import (
	"maps"
	"slices"
	"testing"
)

func TestATableActsAsAMapInIndexOrder(t *testing.T) {
	var table Table[int]
	model := map[ID]int{}
	dice := NewDice(1, "table")
	for i := range 5000 {
		id := ID(dice.Between(1, 4*pageSize))
		if dice.Chance(50) {
			*table.Add(id) += i
			model[id] += i
		} else {
			table.Delete(id)
			delete(model, id)
		}
	}
	var ids []ID
	for id, row := range table.All() {
		ids = append(ids, id)
		if *row != model[id] || table.Get(id) != row {
			t.Errorf("row %d is %d, not %d", id, *row, model[id])
		}
	}
	if want := slices.Sorted(maps.Keys(model)); !slices.Equal(ids, want) || table.Len() != len(want) {
		t.Errorf("it has %d rows, %v, not %v", table.Len(), ids, want)
	}
}

func TestRowsNeverMoveAndBelongToOneGeneration(t *testing.T) {
	var table Table[int]
	row := table.Add(makeID(1, 0))
	table.Add(makeID(100*pageSize, 0))
	table.Delete(makeID(1, 1))
	if table.Get(makeID(1, 0)) != row || table.Get(makeID(1, 1)) != nil ||
		table.Get(0) != nil || table.Get(makeID(pageSize, 0)) != nil {
		t.Error("a row moved, or was found under an id that is not its own")
	}
}
