package physics_test

import (
	"testing"

	"colony/internal/tools/testworld"
	"colony/world"
	"colony/world/fixed"
)

func TestNoBodyGainsEnergyByRollingSlidingOrBouncing(t *testing.T) {
	const rounding = fixed.Product(fixed.One) * fixed.Product(fixed.One) / 10
	testworld.EachSeed(t, 30, func(t *testing.T, dice *world.Dice) {
		g := newGameWithGravity(testworld.LivelyDrawing(dice), fixed.Int(testworld.Pick(dice, 10, 30, 100)))
		var bodies []world.ID
		for len(bodies) < 30 {
			if at := testworld.RandomPoint(dice, g.World); g.Tile(at) == g.Air() {
				bodies = append(bodies, g.Put(testworld.Pick(dice, "rock", "ball", "boulder", "boulder"), at))
			}
		}
		least := map[world.ID]fixed.Product{}
		for _, id := range bodies {
			g.Physics.Push(id, vec(dice.Between(-30, 30), dice.Between(-30, 30)))
			least[id] = energy(g, id)
		}
		for tick := range 300 {
			g.Run(1)
			for _, id := range bodies {
				now := energy(g, id)
				if now > least[id]+rounding {
					t.Fatalf("in tick %d, the %s at %v went from %d to %d", tick, g.Kind(id).Name, g.Pos(id), least[id], now)
				}
				least[id] = min(least[id], now)
			}
		}
	})
}

func TestARoundBodyRollsFarAndFasterForADrop(t *testing.T) {
	g := testworld.New(`
		........................................
		########................................
		########................................
		########################################`)
	rock, boulder, dropped := g.Put("rock", pt(1, 0)), g.Put("boulder", pt(1, 0)), g.Put("boulder", pt(12, 0))
	g.Physics.Push(rock, vec(5, 0))
	g.Physics.Push(boulder, vec(5, 0))
	g.Run(25)
	if g.Place(rock).X > 2 || g.Place(boulder).Y != 2 || g.Body(boulder).Velocity.X < fixed.Int(6) || g.Place(dropped) != pt(12, 2) {
		t.Errorf("the rock is at %v, the boulder at %v going %v, and the dropped one at %v",
			g.Place(rock), g.Place(boulder), g.Body(boulder).Velocity, g.Place(dropped))
	}
	g.Run(300)
	if !g.Body(boulder).Asleep {
		t.Error("the boulder never came to rest")
	}
}
