package crossing_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/steward/internal/crossing"
	"colony/internal/tools/steward/internal/player"
	"colony/internal/tools/testgame"
)

var drySeeds = flag.Int("dry.seeds", 1, "in how many worlds each crew crosses each dry barrier")

// shallowWorld is a mod with a world in which one kind of barrier lies just under the camp. It takes that
// kind, and the percentage of the crew who are agile.
const shallowWorld = `
local kind, agile = %q, %d
for _, id in ipairs(colony.ids("barrier")) do
  colony.extend("barrier", id, function(barrier) barrier.places = { id == kind and 1 or 2 } end)
end
for _, sort in ipairs { "feature", "event" } do
  for _, id in ipairs(colony.ids(sort)) do
    colony.extend(sort, id, function(thing) thing.starts, thing.sagas = { "classic" }, nil end)
  end
end
colony.extend("trait", "agile", { chance = agile })
colony.world "shallow:world" {
  size = { 192, 56 }, names = colony.declared("world", "mountain").names, floor = "bedrock", hearth = "hearth",
  layers = { { tile = "stone", thickness = 14 }, { tile = "slate", barrier = true, thickness = 4, hollow = 26 } },
  founders = { dwarf = 5 }, supplies = { meal = 40, ale = 40, wood = 80, copper_pick = 5 },
}
colony.start "shallow:start" { world = "shallow:world", saga = "base:expedition" }
`

func TestThePlansCrossTheDryBarriersWithJumpersAndWithout(t *testing.T) {
	for _, kind := range []string{"gulf", "shale_field", "trial"} {
		for _, agile := range []int{0, 100} {
			for seed := 1; seed <= *drySeeds; seed++ {
				t.Run(fmt.Sprint(kind, "_", agile, "_", seed), func(t *testing.T) {
					mod := testgame.Write(t, "shallow.lua", fmt.Sprintf(shallowWorld, kind, agile))
					options := sim.Options{Seed: uint64(seed), Start: "shallow:start", Difficulty: "peaceful", Mods: []string{mod}}
					crossUnaided(t, testgame.New(t, options))
				})
			}
		}
	}
}

func crossUnaided(t *testing.T, g *testgame.Game) {
	const turnTicks, patience = 100, 6000
	g.CheckEvery = 1000
	r := g.Wait(1)
	home, crew := g.View().Overview().Home, g.View().Population()
	g.Order(fmt.Sprintf("connect %d,%d", home.X+3, r.Barriers[0].Top-1))
	g.Finish(patience)
	began := g.Tick()
	for r = g.Wait(turnTicks); !r.Barriers[0].Crossed; r = g.Wait(turnTicks) {
		if g.Tick() > began+patience || r.Stranded() != "" || g.View().Population() < crew {
			g.Failf("it should be crossed by now, with nobody stranded or dead")
		}
		crossing.Attempt(player.NewTurn(g.Game, g.View().Overview()), home.X+3)
	}
	if alerts := fmt.Sprint(r.Alerts); strings.Contains(alerts, "expedition/") {
		t.Errorf("a script has failed: %s", alerts)
	}
	t.Logf("crossed in %d seconds", (g.Tick()-began)/10)
}
