package world_test

import (
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
)

func TestClearLine(t *testing.T) {
	for drawing, want := range map[string]bool{
		"#...#":       true,
		"..#..":       false,
		".H+~.":       true,
		".# ..":       true,
		".# #.":       false,
		"...## #....": true,
		"..... ..#..": false,
	} {
		w := testworld.Draw(drawing)
		a, b := w.Bounds().Min, w.Bounds().Max
		if world.ClearLine(w, a, b) != want || world.ClearLine(w, b, a) != want {
			t.Errorf("from corner to corner is not %v%s", want, testworld.Picture(w))
		}
	}
}

func TestALookShowsAllThatIsInPlainSightAndNoOpenTileBeyond(t *testing.T) {
	testworld.EachSeed(t, 40, func(t *testing.T, dice *world.Dice) {
		w := testworld.DrawUnseen(testworld.RandomDrawing(dice))
		eye := testworld.RandomPoint(dice, w)
		w.LookFrom(eye)
		for p := range w.Bounds().Points() {
			inSight := p.Distance(eye) <= world.SightRange && world.ClearLine(w, eye, p)
			missed := inSight && !w.Seen(p)
			leaked := !inSight && w.Seen(p) && !w.Shape(p).Has(world.Solid)
			asymmetric := world.ClearLine(w, eye, p) != world.ClearLine(w, p, eye)
			if missed || leaked || asymmetric {
				t.Fatalf("from A, B is in sight: %v, and seen: %v%s", inSight, w.Seen(p), testworld.Picture(w, eye, p))
			}
		}
	})
}

func TestWhatIsSolidBesideASeenOpenTileIsAlwaysSeen(t *testing.T) {
	testworld.EachSeed(t, 10, func(t *testing.T, dice *world.Dice) {
		w := testworld.DrawUnseen(testworld.RandomDrawing(dice))
		for range 4 {
			w.LookFrom(testworld.RandomPoint(dice, w))
			for range 20 {
				testworld.PaintRandom(dice, w)
			}
		}
		for open := range w.Bounds().Points() {
			for p := range open.Around(1).Points() {
				if !w.Known().Shape(open).Has(world.Solid) && w.Shape(p).Has(world.Solid) && !w.Seen(p) {
					t.Fatalf("A is seen, and B is not%s", testworld.Picture(w, open, p))
				}
			}
		}
	})
}

func TestUnseenTilesAreAssumedToBeRock(t *testing.T) {
	w := testworld.DrawUnseen(".#IH")
	w.LookFrom(pt(0, 0))
	if w.KnownTile(pt(3, 0)).Name != "stone" || w.Known().Shape(pt(2, 0)) != world.Solid|world.Unseen || w.AllSeen() {
		t.Error("what lies behind the wall is known")
	}
	after := w.Suppose(world.Change{At: pt(1, 0)}, true)
	if after.Shape(pt(1, 0)) != 0 || after.Shape(pt(2, 0)) != world.Solid {
		t.Error("digging the wall would not expose the next")
	}
}

func TestASecondLookSeesWhatHasBeenOpenedSince(t *testing.T) {
	w := testworld.DrawUnseen("..#...")
	w.LookFrom(pt(0, 0))
	w.SetTile(pt(2, 0), w.Air())
	w.LookFrom(pt(0, 0))
	if !w.Seen(pt(5, 0)) {
		t.Error("the far end is unseen")
	}
}

func TestRevealingACaveShowsItsFloorAndWalls(t *testing.T) {
	w := testworld.DrawUnseen("####### ####### ##...## ####### #######")
	cave := world.Span(world.Pt(2, 2), world.Pt(4, 2))
	w.Reveal(cave)
	for p := range w.Bounds().Points() {
		if w.Seen(p) != cave.Grow(1).Contains(p) {
			t.Errorf("%v is seen: %v", p, w.Seen(p))
		}
	}
}
