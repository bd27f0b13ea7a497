package physics_test

import (
	"testing"

	"colony/internal/tools/testworld"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

func TestABodySleepsUntilItsFloorGoes(t *testing.T) {
	g := testworld.New("..... ##### .....")
	id := g.Put("rock", pt(0, 0))
	runUntilAsleep(t, g, id)
	g.Paint('.', pt(4, 1), pt(4, 1))
	if !g.Body(id).Asleep {
		t.Error("a distant change woke it")
	}
	g.Paint('.', pt(0, 1), pt(0, 1))
	runUntilAsleep(t, g, id)
	if g.Place(id) != pt(0, 2) {
		t.Errorf("without its floor it rests at %v", g.Place(id))
	}
}

func TestABodyThatStopsOverAnEdgeRestsInTheTileThatSupportsIt(t *testing.T) {
	g := testworld.New(".. #. #.")
	id := g.Put("rock", pt(0, 0))
	g.Physics.Drive(id, fixed.Ratio(6, 10))
	runUntilAsleep(t, g, id)
	if g.Place(id) != pt(0, 0) {
		t.Errorf("it rests at %v", g.Pos(id))
	}
}

func TestABuriedBodyIsMovedAsideOrElseRemoved(t *testing.T) {
	g := testworld.New("... ...")
	id := g.Put("rock", pt(1, 1))
	g.Paint('#', pt(1, 1), pt(1, 1))
	if g.Place(id) != pt(1, 0) {
		t.Errorf("it was moved to %v, not up", g.Place(id))
	}
	g.Paint('#', pt(0, 0), pt(2, 1))
	if g.Alive(id) {
		t.Error("it is still there, with no room anywhere")
	}
}

func TestAHeldItemStaysWithItsHolderAndFallsWhenDropped(t *testing.T) {
	g := testworld.New(".. #. #.")
	dwarf, rock := g.Put("dwarf", pt(0, 0)), g.Put("rock", pt(1, 0))
	g.Physics.Push(rock, vec(0, -20))
	g.Give(rock, dwarf)
	g.Run(10)
	if g.Place(rock) != pt(0, 0) {
		t.Errorf("while held it went to %v", g.Place(rock))
	}
	g.Drop(rock, pt(1, 0).Foot())
	g.Settle()
	if g.Body(rock).Velocity != (fixed.Vec{}) {
		t.Errorf("it kept its old velocity, %v", g.Body(rock).Velocity)
	}
	runUntilAsleep(t, g, rock)
	if g.Place(rock) != pt(1, 2) {
		t.Errorf("once dropped it rests at %v", g.Place(rock))
	}
}

func TestEarlierSearchesForRoomChangeNoResult(t *testing.T) {
	testworld.EachSeed(t, 4, func(t *testing.T, dice *world.Dice) {
		w := testworld.Draw(testworld.Hall(30, 30))
		testworld.Paint(w, '#', pt(0, 0), pt(29, 29))
		remembering := physics.NearestRoom(w)
		for range 200 {
			if dice.Chance(10) {
				p := testworld.RandomPoint(dice, w)
				testworld.Paint(w, '.', p, p.Below())
			}
			figure, from := physics.CreatureFigure(dice.Between(1, 3)), testworld.RandomPoint(dice, w)
			got, _ := remembering(figure, from)
			if want, _ := physics.NearestRoom(w)(figure, from); got != want {
				t.Fatalf("from %v it finds %v, not %v", from, got, want)
			}
		}
	})
}
