package wind_test

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

// shaft has a floor at row 30, and a ledge at 1,1.
var shaft = "XXXXXXXX X......X XX.....X " + strings.Repeat("X......X ", 28) + "XXXXXXXX"

func rowOf(r testgame.Report, kind string) int {
	for _, item := range r.Items {
		if item.Kind == kind {
			return item.Tile[1]
		}
	}
	return -1
}

func TestAVentLiftsWoodUntilItIsBlockedOrHeldOff(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, shaft, `
		buildings = {{ kind = "vent", at = {3, 30} }, { kind = "lever", at = {6, 30} }},
		items = {{ kind = "wood", at = {3, 30} }, { kind = "iron_ore", at = {3, 30} }}`)
	want := func(when string, top, bottom int) {
		t.Helper()
		twin := g.Reloaded()
		twin.Run(60)
		r := g.Wait(60)
		if row := rowOf(r, "wood"); row < top || row > bottom || rowOf(r, "iron_ore") != 30 || twin.Digest() != g.Digest() {
			g.Failf("%s, the wood is in row %d, or the ore or the twin has strayed", when, row)
		}
		for _, box := range g.View().DebugScene(g.View().Overview().Bounds, 0).Bodies {
			if !box.Asleep {
				g.Failf("%s, a body is still awake", when)
			}
		}
	}
	want("at first", 20, 23)
	g.Order("wire 6,30 3,30")
	want("held off", 30, 30)
	g.Order("set wall 3,27", "unwire 3,30")
	want("under a wall", 28, 28)
	g.Order("set air 3,27")
	want("with the wall gone", 20, 23)
}

func TestAVentBreaksAFall(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, shaft, `buildings = {{ kind = "vent", at = {3, 30} }}, home = {1, 30}, creatures = {
		{ kind = "dwarf", name = "Ada", at = {3, 18} }, { kind = "dwarf", name = "Bor", at = {5, 18} }}`)
	if r := g.Wait(60); r.Who("Ada").Health < 100 || r.Who("Ada").Tile[1] != 30 || r.Who("Bor").Health == 100 {
		g.Failf("Ada is %+v, and Bor %+v", r.Who("Ada"), r.Who("Bor"))
	}
}

const fanMod = `colony.tile "draught:fan" { letter = "}", solid = true, wind = { way = %q, speed = 10, reach = 6 } }`

func TestATileBlowsAsFarAsItsReach(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, "XXXXXXXXXXXXXXXX X..............X XXXXXXXXXXXXXXXX",
		`items = {{ kind = "wood", at = {2, 1} }}`, fmt.Sprintf(fanMod, "right"))
	g.Run(10)
	g.Order("set draught:fan 1,1")
	twin := g.Reloaded()
	twin.Run(50)
	if x := g.Wait(50).Items[0].Tile[0]; x < 8 || x > 11 || twin.Digest() != g.Digest() {
		g.Failf("the wood is in column %d, or the twin differs", x)
	}
}

func TestAWindMustHaveAWay(t *testing.T) {
	_, err := sim.New(sim.Options{Mods: []string{testgame.Write(t, "mod.lua", fmt.Sprintf(fanMod, "north"))}})
	testgame.WantError(t, "a wind to the north", err, `wind.way must be "up", "down", "left" or "right", not "north"`)
}

func BenchmarkAThousandVentsAtRest(b *testing.B) {
	var vents strings.Builder
	for x := range 1000 {
		fmt.Fprintf(&vents, `{ kind = "vent", at = {%d, 1} },`, x)
	}
	row := strings.Repeat(".", 1000) + " "
	g := testgame.Scenario(b, row+row, "buildings = {"+vents.String()+"}")
	g.Run(10)
	for b.Loop() {
		g.Step()
	}
}

func TestAVentBlowsOnceItIsBuiltAndUntilItIsRemoved(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, shaft, `home = {1, 30}, creatures = {{ kind = "dwarf", name = "Ada", at = {1, 30} }},
		items = {{ kind = "wood", count = 2, at = {2, 30} }, { kind = "stone", count = 2, at = {2, 30} }}`)
	above := world.Pt(5, 25).Around(0)
	blows := func(testgame.Report) bool { return g.View().Scene(above).Cells[0].Wind.Y < 0 }
	g.Order("build vent 5,30")
	g.Until("it blows", 300, blows)
	g.Order("remove 5,30")
	g.Until("it has stopped", 300, func(r testgame.Report) bool { return !blows(r) })
}
