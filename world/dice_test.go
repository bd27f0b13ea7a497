package world_test

import (
	"slices"
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
)

func TestAStreamDependsOnEveryPartOfItsKeyAndOnNothingElse(t *testing.T) {
	roll := func(dice *world.Dice) int { return dice.Below(1 << 30) }
	w := testworld.Draw(".")
	first := roll(w.Dice(1, "a"))
	nature := roll(w.Nature(1, "a"))
	rolls := []int{
		first, nature, roll(w.Dice(2, "a")), roll(w.Dice(1, "b")),
		roll(world.NewDice(1, "a", 0, 1)), roll(world.NewDice(1, "a", 1, 0)),
	}
	if roll(w.Dice(1, "a")) != first {
		t.Error("the same key gave another stream")
	}
	w.BeginTick()
	rolls = append(rolls, roll(w.Dice(1, "a")))
	if distinct := slices.Compact(slices.Sorted(slices.Values(rolls))); len(distinct) != len(rolls) {
		t.Errorf("different keys gave %v", rolls)
	}
	if roll(w.Nature(1, "a")) != nature {
		t.Error("an entity's nature changed with time")
	}
}

func TestFirstRollsAreEvenOverNeighbouringKeys(t *testing.T) {
	var faces [6]int
	for key := range uint64(6000) {
		faces[world.NewDice(0, "die", key).Between(1, 6)-1]++
	}
	if slices.Min(faces[:]) < 900 || slices.Max(faces[:]) > 1100 {
		t.Errorf("the faces came up %v times", faces)
	}
}
