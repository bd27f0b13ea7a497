package world_test

import (
	"strings"
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
	"colony/world/fixed"
)

func anywhere(world.Point) bool { return true }

// headAt returns the height of the fluid in a tile, in levels.
func headAt(w *world.World, p world.Point) int { return w.Fill(p).Level - world.FullLevel*p.Y }

// highestHead returns the height of the highest fluid in an area.
func highestHead(w *world.World, area world.Rect) int {
	highest := -world.FullLevel * world.MaxHeight
	for p := range area.Points() {
		if w.Fill(p).Level > 0 {
			highest = max(highest, headAt(w, p))
		}
	}
	return highest
}

func uBend(letter string) *world.World {
	return testworld.Draw(strings.ReplaceAll(strings.Repeat("~~###.. ", 8)+"~~~~~~~", "~", letter))
}

func TestWaterRisesThroughAUBendAtAFiniteRateAndLavaDoesNot(t *testing.T) {
	left, right := world.Span(pt(0, 0), pt(1, 8)), world.Span(pt(5, 0), pt(6, 8))
	w := uBend("~")
	for !w.Still() {
		before := highestHead(w, right)
		flowOnce(w)
		if rise := highestHead(w, right) - before; rise > world.FullLevel/2 {
			t.Fatalf("it has jumped by %d levels%s", rise, testworld.Picture(w))
		}
	}
	if difference := highestHead(w, left) - highestHead(w, right); difference < 0 || difference > 1 {
		t.Errorf("the arms differ by %d levels%s", difference, testworld.Picture(w))
	}
	lava := uBend("^")
	flowUntilStill(t, lava)
	if lava.Fill(pt(5, 7)).Level > 0 {
		t.Errorf("lava has risen%s", testworld.Picture(lava))
	}
}

func TestWaterIsConservedNeverRisesAboveItsSourceAndEndsLevel(t *testing.T) {
	testworld.EachSeed(t, 40, func(t *testing.T, dice *world.Dice) {
		w := randomWorld(dice, "......####H"+strings.Repeat("~", dice.Between(1, 12)))
		volume := amountOf(w, "water")
		for range 4 {
			for ticks := 0; !w.Still(); ticks++ {
				before := highestHead(w, w.Bounds())
				flowOnce(w)
				if ticks > 5000 || highestHead(w, w.Bounds()) > before || amountOf(w, "water") != volume {
					t.Fatalf("after %d ticks, it has risen, changed in volume or failed to rest%s", ticks, testworld.Picture(w))
				}
			}
			checkNothingWellsUp(t, w)
			for range 15 {
				w.SetTile(w.PointOf(dice.Below(w.Cells())), w.Air())
			}
		}
	})
}

// checkNothingWellsUp fails if an open surface is lower than water that full tiles join it to.
func checkNothingWellsUp(t *testing.T, w *world.World) {
	t.Helper()
	for surface := range w.Bounds().Points() {
		isFull := func(p world.Point) bool { return w.Fill(p).Level == world.FullLevel }
		if w.Shape(surface).Has(world.Watertight) || isFull(surface) || !isFull(surface.Below()) {
			continue
		}
		joined := map[world.Point]bool{}
		for queue := []world.Point{surface.Below()}; len(queue) > 0; queue = queue[1:] {
			p := queue[0]
			if w.Fill(p).Level > 0 && headAt(w, p) > headAt(w, surface)+1 {
				t.Fatalf("A stands higher than B%s", testworld.Picture(w, p, surface))
			}
			if isFull(p) && !joined[p] {
				joined[p] = true
				queue = append(queue, p.Above(), p.Below(), p.Shift(-1, 0), p.Shift(1, 0))
			}
		}
	}
}

func TestALeakFromBelowIsForeseenOnlyUnderPressure(t *testing.T) {
	roof := pt(3, 2)
	for _, c := range []struct {
		name, drawing string
		leaks         bool
	}{
		{"a pipe under a tank", "~#... ~#... ~#### ~~~~~", true},
		{"a pipe that dips on the way", "~#... ~#... ~#### ~#~~~ ~~~##", true},
		{"a pool up to its roof", ".#... .#... .#### ~~~~~", false},
		{"a tank that is shut off", "~#... ~#... ~#### ~+~~~", false},
		{"lava", "^#... ^#... ^#### ^^^^^", false},
	} {
		w := testworld.Draw(c.drawing)
		flowUntilStill(t, w)
		foreseen := w.Leak(w.Foresee(roof, 0), anywhere) != nil
		floods, _ := new(world.Forecaster).FloodsAfter(w, []world.Replacement{{At: roof, With: w.Air()}}, 1000, 100_000)
		w.SetTile(roof, w.Air())
		flowUntilStill(t, w)
		if leaked := w.Fill(roof).Level > 0; foreseen != c.leaks || leaked != c.leaks || floodsAt(floods, roof) != c.leaks {
			t.Errorf("%s: foreseen is %v, with %v, and it ends as%s", c.name, foreseen, floods, testworld.Picture(w))
		}
	}
}

func TestACurrentFollowsTheFlowAndEndsWithIt(t *testing.T) {
	w := uBend("~")
	for range 3 {
		flowOnce(w)
	}
	if down, along, up := w.Current(pt(1, 6)), w.Current(pt(3, 8)), w.Current(pt(5, 7)); down.Y < 0 || along.X < fixed.One || up.Y >= 0 {
		t.Errorf("the currents are %v, %v and %v", down, along, up)
	}
	twin := testworld.Must(world.Restore(w.Catalog(), w.SnapshotTerrain(), w.Snapshot()))
	if twin.Current(pt(3, 8)) != w.Current(pt(3, 8)) {
		t.Error("the current is lost in a save")
	}
	flowUntilStill(t, w)
	for range 8 {
		flowOnce(w)
	}
	for p := range w.Currents() {
		t.Fatalf("there is still a current at %v", p)
	}
}

// pipedLake returns 10,000 tiles of water, with a pipe from their floor that turns up into an empty hall.
func pipedLake() *world.World {
	return testworld.Draw(strings.Repeat(strings.Repeat("~", 100)+"#"+strings.Repeat(".", 150)+"\n", 99) +
		strings.Repeat("~", 100) + "####." + strings.Repeat("#", 146) + "\n" +
		strings.Repeat("~", 105) + strings.Repeat("#", 146))
}

func BenchmarkALakeDrainingUnderPressure(b *testing.B) {
	w := pipedLake()
	for b.Loop() {
		if w.Tick() == 2000 {
			b.StopTimer()
			w = pipedLake()
			b.StartTimer()
		}
		flowOnce(w)
		if w.Still() {
			b.Fatal("it has stopped")
		}
	}
}

func BenchmarkALakeAtRest(b *testing.B) {
	w := testworld.Draw(strings.Repeat(strings.Repeat("~", 100)+"\n", 100))
	flowOnce(w)
	for b.Loop() {
		flowOnce(w)
	}
}

func BenchmarkLookingForALeakOverALakeWithNoHead(b *testing.B) {
	w := testworld.Draw(strings.Repeat("#", 100) + "\n" + strings.Repeat(strings.Repeat("~", 100)+"\n", 100))
	for b.Loop() {
		w.Leak(world.Change{At: pt(50, 0)}, anywhere)
	}
}

func BenchmarkThePreviewOfABreachInALake(b *testing.B) {
	w := pipedLake()
	var forecaster world.Forecaster
	for b.Loop() {
		forecaster.Spills(w, []world.Replacement{{At: pt(100, 90), With: w.Air()}}, 600, 20_000)
	}
}
