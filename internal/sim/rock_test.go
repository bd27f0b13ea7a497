package sim_test

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

func TestAChockIsLoadedByAStockpileAndLetsGoOnASignal(t *testing.T) {
	g := testgame.Scenario(t, `
		....................
		....................
		##########..........
		##########..........
		##########..........
		####################`, `
		creatures = { { kind = "dwarf", name = "Ada", at = {1, 1} } },
		items = { { kind = "round_stone", at = {0, 1} } },
		buildings = { { kind = "chock", at = {7, 1} }, { kind = "tripwire", at = {19, 4} } }`)
	if why, _ := g.View().Why(world.Pt(7, 1)); !strings.Contains(why, "No round stone") {
		t.Errorf("why: %s", why)
	}
	g.Order("stockpile 6,1 6,1 round_stone", "wire 19,4 7,1")
	g.Until("it is loaded", 300, func(r testgame.Report) bool { return r.Count("round_stone", world.Pt(6, 1).Around(0)) == 1 })
	g.Order("spawn mule 19,4")
	g.Until("it has rolled", 300, func(r testgame.Report) bool { return r.Items[0].Tile[0] > 15 })
	if g.Wait(1).Who("Ada").Health < 100 {
		g.Failf("Ada was hurt")
	}
}

func TestAPullWaitsWhileAColonistIsInTheWayOfAStone(t *testing.T) {
	t.Parallel()
	const slope = `
		XXXXXXXXXXXXXX
		XA...........X
		XXXXXXXX.....X
		XXXXXXXXX....X
		XXXXXXXXXX..BX
		XXXXXXXXXXXXXX`
	game := func(lever string) *testgame.Game {
		fields := `home = {1, 1}, items = { { kind = "round_stone", at = {5, 1} } }, commands = { "wire ` + lever + ` 6,1" }`
		return machineGame(t, slope, fields, "chock 6,1", "lever "+lever)
	}
	g := game("2,1")
	g.Order("work Bor pull off")
	wantPullWaits(t, g, 2, 1, "Bor would be in the way of the round stone")
	g.Order("move Bor 1,1")
	r := g.Until("it has rolled", 300, func(r testgame.Report) bool { return r.Items[0].Tile[0] > 10 })
	if r.Who("Bor").Health < 100 {
		g.Failf("Bor was hurt")
	}

	g = game("12,4")
	g.Order("erase 1,1")
	wantPullWaits(t, g, 12, 4, "would be in the way of the round stone")
	pullNow(g, 12, 4, "force")
}

func TestARollingStoneHurtsByItsSpeed(t *testing.T) {
	healthAfter := func(speed string) int {
		g := testgame.Scenario(t, "............ ############", `
			creatures = { { kind = "troll", name = "Tom", at = {4, 0}, move = { speed = 0, height = 1 } } },
			items = { { kind = "round_stone", at = {1, 0} } }`)
		if err := g.Try("push %d %s,0", g.Wait(1).Items[0].ID, speed); err != nil {
			t.Fatal(err)
		}
		return g.Wait(8).Who("Tom").Health
	}
	if slow, brisk, fast := healthAfter("5"), healthAfter("10"), healthAfter("20"); slow != 100 || brisk > 95 || fast > brisk-15 {
		t.Errorf("it leaves %d, %d and %d", slow, brisk, fast)
	}
}

func TestACapMakesAFallHarmless(t *testing.T) {
	g := testgame.Scenario(t, "A.. #.. "+strings.Repeat("#.. ", 20)+"#Q. ###", "home = {2, 22}")
	g.Order("spawn dwarf 1,2", "move Ada 2,22")
	r := g.Wait(150)
	if r.Who("Ada").Tile[1] < 21 || len(r.Creatures) != 2 || r.Creatures[0].Health+r.Creatures[1].Health != 200 {
		g.Failf("both should be down, and unhurt")
	}
}

func TestASpringboardIsAWayHome(t *testing.T) {
	const pit = `
		..........
		..........
		###...####
		###...####
		###...####
		###...####
		###J.A####
		##########`
	g := testgame.Scenario(t, pit, "home = {0, 1}")
	g.Order("remove 3,6")
	if r := g.Wait(20); r.Stranded() != "" || r.OrderAt(3, 6).Kind == "" {
		g.Failf("Ada should have a way home, and keep it")
	}
	g = testgame.Scenario(t, strings.Replace(pit, "J.A", "..J", 1), `home = {0, 1}, creatures = { { kind = "dwarf", name = "Ada", at = {5, 6} } }`)
	g.Order("lead Ada", "leap right")
	seen := false
	for range 20 {
		g.Run(1)
		seen = seen || len(g.View().Scene(world.Pt(5, 3).Around(5)).Throws) > 0
	}
	if at := g.Wait(1).Who("Ada").Tile; at[0] != 6 || at[1] != 1 || !seen {
		g.Failf("she should have been seen thrown to 6,1")
	}
}

func TestNewTilesTakeNoLettersFromMods(t *testing.T) {
	g := testgame.Scenario(t, "sqJ", "", `
		colony.tile "mod1:salt" { letter = "s" }
		colony.tile "mod1:quartz" {}
		colony.extend("tile", "shale", { about = "Flaky." })`)
	var names []string
	for x := range 3 {
		names = append(names, g.View().Tile(world.Pt(x, 0)).Tile.Name)
	}
	if !slices.Equal(names, []string{"mod1:salt", "mod1:quartz", "springboard"}) {
		t.Errorf("the letters stand for %v", names)
	}
}

func TestAStoneLosesTheEnergyThatItGivesToWhatItHits(t *testing.T) {
	g := testgame.Scenario(t, strings.Repeat(".", 60)+" "+strings.Repeat("_", 60), `
		creatures = { { kind = "troll", name = "Tom", at = {4, 0}, move = { speed = 0, height = 1 } } },
		items = { { kind = "round_stone", at = {1, 0} } }`, `
		colony.handler "mod1:weigh" { on = "tick", every = 1, run = function()
			local stone, troll = colony.all("round_stone")[1], colony.all("troll")[1]
			if colony.tick() == 1 then stone:push(20, 0) end
			local energy = stone:mass() * stone:velocity()[1] ^ 2 + troll:mass() * troll:velocity()[1] ^ 2
			assert(energy <= stone:mass() * 400, "energy was made")
		end }`)
	if r := g.Wait(15); len(r.Log) > 0 || r.Who("Tom").Tile[0] < 6 {
		g.Failf("the troll should be knocked along, and no more: %v", r.Log)
	}
}
