package world_test

import (
	"slices"
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
)

func makeRocks(w *world.World, count int, at world.Point) world.ID {
	return w.Make(world.Stack{Kind: kind(w, "rock"), Count: count}, at.Foot(), "test")
}

func TestWhatIsHeldGoesWithItsHolderAndFallsWhereItDies(t *testing.T) {
	w := testworld.Draw("...")
	dwarf := spawn(w, pt(0, 0))
	load := makeRocks(w, 5, pt(1, 0))
	gear := makeRocks(w, 1, pt(1, 0))
	w.Wear(gear, dwarf)
	w.Give(load, dwarf)
	part := w.Split(load, 2)
	w.SetPos(dwarf, pt(2, 0).Foot())
	if !slices.Equal(w.Held(dwarf), []world.ID{load, gear, part}) || w.Count(load) != 3 ||
		!w.Worn(gear) || w.Worn(load) || w.Place(part) != pt(2, 0) {
		t.Errorf("it holds %v", w.Held(dwarf))
	}
	w.Remove(dwarf, "test")
	settle(t, w)
	if !slices.Equal(slices.Collect(w.At(pt(2, 0))), []world.ID{load, gear, part}) || w.Worn(gear) {
		t.Errorf("it left %v", slices.Collect(w.At(pt(2, 0))))
	}
}

// randomItemAction does one random thing with a world's items, and returns the change in their number.
func randomItemAction(dice *world.Dice, w *world.World) (made int) {
	at := testworld.RandomPoint(dice, w)
	items := slices.Collect(w.All(world.Item))
	dwarves := slices.Collect(w.All(world.Creature))
	if len(items) < 4 || len(dwarves) < 2 {
		spawn(w, at)
		return w.Count(makeRocks(w, 9, at))
	}
	item := testworld.Pick(dice, items...)
	other := testworld.Pick(dice, items...)
	dwarf := testworld.Pick(dice, dwarves...)
	switch dice.Below(7) {
	case 0:
		w.Give(item, dwarf)
	case 1:
		w.Wear(item, dwarf)
	case 2:
		w.Drop(item, at.Foot())
	case 3:
		w.Split(item, 2)
	case 4:
		w.Remove(dwarf, "test")
	case 5:
		made = -min(3, w.Count(item))
		w.Consume(item, 3, "test")
	default:
		if item != other {
			w.Merge(item, other)
		}
	}
	return made
}

func TestItemsAreConservedHoweverTheyAreHandled(t *testing.T) {
	testworld.EachSeed(t, 5, func(t *testing.T, dice *world.Dice) {
		w := testworld.Draw(".. ..")
		rocks := 0
		for range 300 {
			rocks += randomItemAction(dice, w) + randomItemAction(dice, w)
			settle(t, w)
			if w.Stock(kind(w, "rock")) != rocks {
				t.Fatalf("there are %d rocks, not %d", w.Stock(kind(w, "rock")), rocks)
			}
		}
	})
}
