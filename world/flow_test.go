package world_test

import (
	"reflect"
	"strings"
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
)

// flowUntilStill runs a world until it is still, checking it on every tick.
func flowUntilStill(t *testing.T, w *world.World) (ticks int) {
	t.Helper()
	for ; !w.Still(); ticks++ {
		if ticks == 5000 {
			t.Fatalf("the flow does not end%s", testworld.Picture(w))
		}
		flowOnce(w)
		if err := w.Check(); err != nil {
			t.Fatalf("%v%s", err, testworld.Picture(w))
		}
	}
	return ticks
}

func flowOnce(w *world.World) {
	w.BeginTick()
	w.Flow()
	w.Dispatch()
}

// amountOf counts the levels of a fluid, or the tiles of anything else.
func amountOf(w *world.World, name string) (count int) {
	for p := range w.Bounds().Points() {
		if fill := w.Fill(p); fill.Level > 0 && fill.Fluid.Name == name {
			count += fill.Level
		} else if w.Tile(p).Name == name {
			count++
		}
	}
	return count
}

// randomWorld draws a map with a random one of letters in each tile.
func randomWorld(dice *world.Dice, letters string) *world.World {
	var drawing strings.Builder
	for range 18 {
		for range 24 {
			drawing.WriteByte(letters[dice.Below(len(letters))])
		}
		drawing.WriteByte('\n')
	}
	return testworld.Draw(drawing.String())
}

func TestEveryFlowKeepsItsVolumeAndEndsLevel(t *testing.T) {
	testworld.EachSeed(t, 40, func(t *testing.T, dice *world.Dice) {
		fluid := testworld.Must(testworld.Catalog().Fluid(testworld.Pick(dice, "water", "lava")))
		w := randomWorld(dice, "..........####H=+s"+strings.Repeat(fluid.Letter, dice.Between(1, 8)))
		volume := amountOf(w, fluid.Name)
		for range 4 {
			sand := amountOf(w, "sand")
			flowUntilStill(t, w)
			if amountOf(w, fluid.Name) != volume || amountOf(w, "sand") != sand {
				t.Fatalf("%d levels and %d sand became %d and %d",
					volume, sand, amountOf(w, fluid.Name), amountOf(w, "sand"))
			}
			for p := range w.Bounds().Points() {
				for _, next := range [...]world.Point{p.Shift(-1, 0), p.Shift(1, 0)} {
					if !w.Shape(next).Has(world.Watertight) && w.Fill(p).Level > w.Fill(next).Level+1 {
						t.Fatalf("A stands higher than B%s", testworld.Picture(w, p, next))
					}
				}
			}
			for range 15 {
				w.SetTile(w.PointOf(dice.Below(w.Cells())), w.Air())
			}
		}
	})
}

func TestAFloodContinuesIdenticallyAfterARestore(t *testing.T) {
	testworld.EachSeed(t, 10, func(t *testing.T, dice *world.Dice) {
		const letters = "............###H+s~~~~^"
		twinDice := *dice
		original, twin := randomWorld(dice, letters), randomWorld(&twinDice, letters)
		for !original.Still() {
			terrain, saved := twin.SnapshotTerrain(), twin.Snapshot()
			if want := original.SnapshotTerrain(); !reflect.DeepEqual(terrain, want) {
				t.Fatalf("the twin differs at tick %d%s%s",
					twin.Tick(), testworld.Picture(original), testworld.Picture(twin))
			}
			twin = testworld.Must(world.Restore(twin.Catalog(), terrain, saved))
			flowOnce(original)
			flowOnce(twin)
		}
	})
}

func TestWhereThingsComeToRest(t *testing.T) {
	for _, c := range []struct{ name, start, end string }{
		{"water falls, then spreads", ".~~~. ..... #...#", "..... ..... #~~~#"},
		{"a ledge drains dry", "~... ###. ###.", ".... ###. ###~"},
		{"a door holds water back", "~+.", "~+."},
		{"water passes a platform", "~ = .", ". = ~"},
		{"lava hardens under water", "~ . ^", ". . #"},
		{"sand falls", "s s . . #", ". . s s #"},
		{"what is built holds sand up", "sss H=- ...", "sss H=- ..."},
		{"sand sinks through water", "s ~ ~", "~ ~ s"},
	} {
		w := testworld.Draw(c.start)
		flowUntilStill(t, w)
		if testworld.Picture(w) != testworld.Picture(testworld.Draw(c.end)) {
			t.Errorf("%s: it ends as%s", c.name, testworld.Picture(w))
		}
	}
}

func TestASlowFluidTakesLonger(t *testing.T) {
	water := flowUntilStill(t, testworld.Draw("~......."))
	lava := flowUntilStill(t, testworld.Draw("^......."))
	if lava < 3*water {
		t.Errorf("water spreads in %d ticks, and lava in %d", water, lava)
	}
}

func TestFlowNotifiesFeedsOnlyWhenAShapeChanges(t *testing.T) {
	w := testworld.Draw("~.....")
	feed := w.NewFeed()
	flowUntilStill(t, w)
	changed := feed.Take()
	if len(changed) != 1 || changed[0] != pt(0, 0) {
		t.Errorf("one tile has become shallow, and the feed has %v", changed)
	}
}

func TestDisplacedFluidFindsRoom(t *testing.T) {
	w := testworld.Draw("#.# #~~ ###")
	w.Displace(pt(2, 1))
	testworld.Paint(w, '#', pt(2, 1), pt(2, 1))
	flowUntilStill(t, w)
	if w.Fill(pt(1, 0)).Level != world.FullLevel || amountOf(w, "water") != 2*world.FullLevel {
		t.Errorf("the water has not risen%s", testworld.Picture(w))
	}
}

func TestForeseenSandLiesWhereItFalls(t *testing.T) {
	testworld.EachSeed(t, 10, func(t *testing.T, dice *world.Dice) {
		w := randomWorld(dice, "....##H=sss")
		for range 30 {
			flowUntilStill(t, w)
			change := w.Foresee(w.PointOf(dice.Below(w.Cells())), 0)
			supposed := w.Suppose(change, false)
			var foreseen []world.Shape
			for p := range w.Bounds().Points() {
				foreseen = append(foreseen, supposed.Shape(p))
			}
			w.SetTile(change.At, w.Air())
			flowUntilStill(t, w)
			for cell, shape := range foreseen {
				if p := w.PointOf(cell); w.Shape(p) != shape {
					t.Fatalf("%+v is wrong about A%s", change, testworld.Picture(w, p))
				}
			}
		}
	})
}
