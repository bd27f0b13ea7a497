package crossing_test

import (
	"fmt"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/steward/internal/crossing"
	"colony/internal/tools/steward/internal/player"
	"colony/internal/tools/testgame"
)

// shallowBarrier is a mod whose world has one kind of barrier near the surface, over flooded caves.
const shallowBarrier = `
for _, id in ipairs(colony.ids("barrier")) do
  colony.extend("barrier", id, function(barrier) barrier.places = { id == %q and 1 or 2 } end)
end
colony.world "shallow:world" {
  size = { 128, 56 }, names = colony.declared("world", "mountain").names, floor = "bedrock", hearth = "hearth",
  layers = { { tile = "dirt", thickness = 10 }, { tile = "slate", barrier = true, thickness = 8, hollow = 26 } },
  pools = { { fluid = "water", layer = "slate", count = 4, depth = 5, bed = "sand" } },
  founders = { dwarf = 4 },
  supplies = { meal = 30, ale = 30, wood = 80, stone = 4, plank = 4, copper_pick = 4 },
}
colony.start "shallow:start" { world = "shallow:world", saga = "base:expedition" }
for _, sort in ipairs { "feature", "event" } do
  for _, id in ipairs(colony.ids(sort)) do
    colony.extend(sort, id, function(thing) thing.starts, thing.sagas = { "classic" }, nil end)
  end
end`

func TestThePlansCrossTheWetBarriers(t *testing.T) {
	const turns, turnTicks = 60, 150
	for _, kind := range []string{"aquifer", "magma_sill", "glacier"} {
		mod := testgame.Write(t, "shallow.lua", fmt.Sprintf(shallowBarrier, kind))
		for seed := range uint64(testgame.Size(1, 2)) {
			t.Run(fmt.Sprint(kind, "_", seed), func(t *testing.T) {
				g := testgame.New(t, sim.Options{Seed: seed, Start: "shallow:start", Difficulty: "peaceful", Mods: []string{mod}})
				g.CheckEvery = 1000
				r := g.Wait(1)
				column := r.Home[0] + 3
				g.Order(fmt.Sprintf("connect %d,%d", column, r.Barriers[0].Top-1))
				for range turns {
					crossing.Attempt(player.NewTurn(g.Game, g.View().Overview()), column)
					r = g.Wait(turnTicks)
					if r.Stranded() != "" || g.View().Overview().Population < 4 {
						g.Failf("someone is stranded or dead")
					}
					if r.Barriers[0].Crossed {
						return
					}
				}
				g.Failf("it has not been crossed")
			})
		}
	}
}
