package physics_test

import (
	"testing"

	"colony/internal/tools/testworld"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// overlapsTerrain reports whether a figure overlaps what blocks it, at any of many points
// along a line.
func overlapsTerrain(w *world.World, f physics.Figure, from, to fixed.Vec) bool {
	const samples = 400
	for i := range fixed.Num(samples + 1) {
		pos := from.Add(to.Sub(from).Scale(i, samples))
		for p := range world.TileAt(pos).Around(2).Points() {
			if f.Blocked(w.Shape(p)) && f.Overlaps(pos, p) {
				return true
			}
		}
	}
	return false
}

func TestASweepAgreesWithManySmallSteps(t *testing.T) {
	testworld.EachSeed(t, 6, func(t *testing.T, dice *world.Dice) {
		const margin = fixed.One / 40 // more than a sample's length
		w := testworld.Draw(testworld.RandomDrawing(dice))
		for range 150 {
			f := physics.CreatureFigure(dice.Between(1, 2))
			start := testworld.RandomPoint(dice, w)
			from := start.Foot().Sub(fixed.Vec{Y: dice.Fraction() / 10})
			to := from.Add(fixed.Vec{X: 10*dice.Fraction() - fixed.Int(5), Y: 10*dice.Fraction() - fixed.Int(5)})
			if !f.Fits(w, start) {
				continue
			}
			enlarged := f
			enlarged.HalfWidth += margin
			enlarged.Height += 2 * margin
			lower := fixed.Vec{Y: margin}
			passes := f.Passes(w, from, to)
			missedHit := passes && overlapsTerrain(w, f, from, to)
			falseHit := !passes && !overlapsTerrain(w, enlarged, from.Add(lower), to.Add(lower))
			if missedHit || falseHit {
				t.Fatalf("Passes is %v from %v to %v%s",
					passes, from, to, testworld.Picture(w, start, world.TileAt(to)))
			}
		}
	})
}
