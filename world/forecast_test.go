package world_test

import (
	"slices"
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
)

func floodsAt(floods []world.Flooding, p world.Point) bool {
	return slices.ContainsFunc(floods, func(f world.Flooding) bool { return f.At == p })
}

func TestAForecastComesTrueAndChangesNothing(t *testing.T) {
	var forecaster world.Forecaster
	foreseen := 0
	testworld.EachSeed(t, 10, func(t *testing.T, dice *world.Dice) {
		w := testworld.Draw(testworld.RandomDrawing(dice))
		for range 4 {
			corner := testworld.RandomPoint(dice, w)
			testworld.Paint(w, testworld.Pick(dice, '~', '^'), corner, corner.Shift(dice.Below(6), dice.Below(4)))
		}
		wet := func(p world.Point) bool { return w.Shape(p).Has(world.Deep | world.Hot) }
		before := testworld.Picture(w)
		wetBefore := slices.DeleteFunc(slices.Collect(w.Bounds().Points()), func(p world.Point) bool { return !wet(p) })
		floods, _ := forecaster.Floods(w, 10_000, 1_000_000)
		if testworld.Picture(w) != before {
			t.Fatal("the forecast has changed the world")
		}
		foreseen += len(floods)
		for pending := floods; !w.Still(); {
			w.Flow()
			w.BeginTick()
			for ; len(pending) > 0 && pending[0].Tick == w.Tick(); pending = pending[1:] {
				if !wet(pending[0].At) {
					t.Fatalf("%v has not come true", pending[0])
				}
			}
		}
		for p := range w.Bounds().Points() {
			if wet(p) && !slices.Contains(wetBefore, p) && !floodsAt(floods, p) {
				t.Fatalf("the flood at %v was not foreseen", p)
			}
		}
	})
	if foreseen == 0 {
		t.Error("nothing was ever flooded")
	}
}

func TestFluidAtRestOrOutOfSightCostsNoForecast(t *testing.T) {
	var forecaster world.Forecaster
	atRest := testworld.Draw("#~~#..")
	for !atRest.Still() {
		atRest.BeginTick()
		atRest.Flow()
	}
	unseen := testworld.DrawUnseen("^^^...#..")
	unseen.LookFrom(pt(8, 0))
	for _, w := range []*world.World{atRest, unseen} {
		if floods, visits := forecaster.Floods(w, 1000, 1000); len(floods) > 0 || visits > 0 {
			t.Errorf("it made %d visits, and found %v", visits, floods)
		}
	}
}

func TestAForecastDoesNotKnowHowMuchIsOutOfSight(t *testing.T) {
	forecast := func(hiddenRow string) []world.Flooding {
		w := testworld.DrawUnseen(hiddenRow + "~~................")
		w.LookFrom(pt(len(hiddenRow)+1+world.SightRange, 0))
		floods, _ := new(world.Forecaster).Floods(w, 1000, 100_000)
		for i := range floods {
			floods[i].Fluid = nil // each world has its own catalog
		}
		return floods
	}
	little, much := forecast("##########"), forecast("~~~~~~~~~~")
	if !slices.Equal(little, much) || !floodsAt(little, pt(20, 0)) {
		t.Errorf("with little behind, it foresees %v, and with much, %v", little, much)
	}
}

func TestAForecastKeepsToItsBudget(t *testing.T) {
	w := testworld.Draw(testworld.Hall(200, 40))
	testworld.Paint(w, '~', pt(0, 0), pt(50, 39))
	if _, visits := new(world.Forecaster).Floods(w, 10_000, 5000); visits < 5000 || visits > 5000+w.Cells() {
		t.Errorf("it made %d visits", visits)
	}
}

func BenchmarkForecastOfABurstLake(b *testing.B) {
	w := testworld.Draw(testworld.Hall(256, 144))
	testworld.Paint(w, '~', pt(0, 120), pt(60, 143))
	var forecaster world.Forecaster
	for b.Loop() {
		forecaster.Floods(w, 1200, 30_000)
	}
}

func TestAForecastCanSupposeThatTilesAreSet(t *testing.T) {
	w := testworld.Draw("~~#.#. ~~#.#. ~~#.#. ~~#.#.")
	flowUntilStill(t, w)
	before := testworld.Picture(w)
	var forecaster world.Forecaster
	open := func(p world.Point) []world.Flooding {
		floods, _ := forecaster.FloodsAfter(w, []world.Replacement{{At: p, With: w.Air()}}, 1000, 100_000)
		return floods
	}
	if floods := open(pt(2, 3)); !floodsAt(floods, pt(3, 3)) || floodsAt(floods, pt(5, 3)) {
		t.Errorf("with the dam open, it foresees %v", floods)
	}
	if floods := open(pt(4, 3)); len(floods) > 0 {
		t.Errorf("with a dry wall open, it foresees %v", floods)
	}
	if testworld.Picture(w) != before || !w.Still() {
		t.Error("the forecast has changed the world")
	}
}
