package flood_test

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

// flush has a tank behind the wall at 9,6, and a corridor that ends over a drain.
const flush = `
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	X~~~~~~~~XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	X~~~~~~~~XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	X~~~~~~~~XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	X~~~~~~~~XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	X~~~~~~~~X....................XXXXXXXXXX
	X~~~~~~~~#....................XXXXXXXXXX
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXX.XXXXXXXXXX
	X......................................X
	X......................................X
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`

func TestAFlushSweepsAGoblinAndALogAwayAndLeavesOre(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, flush, `creatures = {{ kind = "goblin", name = "Gob", at = {14, 6} }},
		items = {{ kind = "wood", at = {12, 6} }, { kind = "iron_ore", at = {12, 6} }}`)
	g.Order("set air 9,6")
	g.Run(20)
	twin := g.Reloaded()
	twin.Run(80)
	r := g.Wait(80)
	drain, start := world.Span(world.Pt(1, 7), world.Pt(38, 9)), world.Span(world.Pt(12, 6), world.Pt(14, 6))
	if r.Who("Gob").Tile[1] < 7 || r.Count("wood", drain) != 1 || r.Count("iron_ore", start) != 1 || twin.Digest() != g.Digest() {
		g.Failf("the goblin is at %v, the items are %+v, or the twin differs", r.Who("Gob").Tile, r.Items)
	}
}

const pipe = `
	XXXXXXXXXXXX
	X~~X.......X
	X~~X.......X
	X~~X.....A.X
	X~~X#######X
	X~~~~~~~~~~X
	XXXXXXXXXXXX`

func TestADigOntoAFullPipeWaitsAndShowsWhereTheWaterWouldGo(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, pipe, "")
	g.Order("dig 6,4")
	if order := g.Wait(100).OrderAt(6, 4); order.Blocked != "would_trap" {
		g.Failf("the order is %+v", order)
	}
	if why := g.View().Tile(world.Pt(6, 4)).Why; !strings.Contains(why, "water under pressure would well up") {
		g.Failf("it waits because: %s", why)
	}
	before := g.Digest()
	spills := g.View().SpillsAt(world.Pt(6, 4))
	if g.Digest() != before || len(g.View().SpillsAt(world.Pt(7, 4))) > 0 {
		g.Failf("the preview changes the game, or shows where nothing is ordered")
	}
	g.Order("set air 6,4")
	r := g.Wait(200)
	for p := range world.Span(world.Pt(4, 1), world.Pt(10, 4)).Points() {
		foreseen := slices.ContainsFunc(spills, func(s world.Spill) bool { return s.At == p })
		if wet := g.View().Scene(p.Around(0)).Cells[0].Fill.Level > 0; wet != foreseen {
			t.Errorf("at %v, foreseen is %v%v", p, foreseen, r)
		}
	}
}

func TestADigOntoAPoolWithNoHeadIsDone(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, strings.ReplaceAll(pipe, "X~~X", "X..X"), "")
	g.Order("dig 6,4")
	g.Until("the roof is open", 200, func(r testgame.Report) bool { return r.At(6, 4) == "." })
}

func TestACreatureThatSinksClambersOutAndOneUnderARoofDrowns(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXX
		X.........XXXXX
		XX~~~~~~~XX~~~X
		XX~~~~~~~XX~~~X
		XX~~~~~~~XX~~~X
		XXXXXXXXXXXXXXX`, `creatures = {
		{ kind = "deep:anvil", name = "Ada", at = {5, 2} },
		{ kind = "deep:anvil", name = "Bor", at = {5, 2}, move = { speed = 0 } },
		{ kind = "dwarf", name = "Cam", at = {5, 4}, move = { speed = 0 } },
		{ kind = "dwarf", name = "Dun", at = {12, 4} }}`,
		`colony.creature "deep:anvil" { faction = "colony", body = { sinks = true, material = "metal" } }`)
	g.Until("Ada is on the bottom", 40, func(r testgame.Report) bool { return r.Who("Ada").Tile[1] == 4 })
	r := g.Wait(100)
	if r.Who("Ada").Tile[1] != 1 || r.Who("Bor").Tile[1] != 4 || r.Who("Cam").Tile[1] != 1 || r.Who("Dun").Health > r.Who("Cam").Health-20 {
		g.Failf("they are %+v", r.Creatures)
	}
}

func TestALeverShowsWhereItsGateWouldLetWaterGo(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, "XXXXXXXXXX X~~X.....X X~~......X XXXXXXXXXX",
		`buildings = {{ kind = "gate", at = {3, 2} }, { kind = "lever", at = {8, 2} }}`)
	lever := world.Pt(8, 2)
	if spills := g.View().SpillsAt(lever); len(spills) > 0 {
		g.Failf("with no wire, it shows %v", spills)
	}
	g.Order("wire 8,2 3,2")
	if spills := g.View().SpillsAt(lever); !slices.ContainsFunc(spills, func(s world.Spill) bool { return s.At == lever }) {
		g.Failf("it shows only %v", spills)
	}
}
