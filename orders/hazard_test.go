package orders_test

import (
	"colony/internal/sim/command"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

// expectHazard gives an order that must be previewed and held up as a trap, and
// returns why it waits.
func expectHazard(t *testing.T, g *testgame.Game, line string, at world.Point) string {
	t.Helper()
	parsed, err := command.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	if preview := g.Preview(parsed); len(preview.Tiles) != 1 || preview.Tiles[0].Blocked != "would_trap" {
		g.Failf("the preview is %+v", preview)
	}
	g.Order(line)
	if g.Wait(150).OrderAt(at.X, at.Y).Blocked != "would_trap" {
		g.Failf("%q does not wait as a trap", line)
	}
	why, _ := g.Game.View().Why(at)
	return why
}

func TestWorkThatWouldLetFluidInWaits(t *testing.T) {
	for _, c := range []struct{ picture, verb, says string }{
		{"##### A..#~", "dig", "The rock is damp."},
		{"###^# A..##", "dig", "The rock is hot."},
		{"##### A..+~", "remove", "The door is damp."},
		{"###:~ A..##", "dig", "The rock is damp."},
	} {
		g := testgame.Scenario(t, c.picture, "")
		if why := expectHazard(t, g, c.verb+" 3,1", world.Pt(3, 1)); !strings.HasPrefix(why, c.says) {
			g.Failf("why says %q", why)
		}
		g.Order(c.verb + " 3,1 force")
		g.Until("the forced work is done", 150, func(r testgame.Report) bool { return len(r.Orders) == 0 })
	}
}

func TestDiggingOverWaterIsAllowed(t *testing.T) {
	g := testgame.Scenario(t, "A..# ###~", "")
	g.Order("dig 3,0")
	g.Finish(150)
}

func TestSandIsJudgedAsItWillLie(t *testing.T) {
	const picture = `
		####:###
		####:###
		########
		A.......`
	g := testgame.Scenario(t, picture, "")
	g.Order("stockpile 7,3")
	if why := expectHazard(t, g, "dig 4,2", world.Pt(4, 2)); !strings.Contains(why, "loose") {
		g.Failf("why says %q", why)
	}
	// With nothing beyond the heap, it is safe from the near side.
	g.Order("cancel 7,3")
	if r := g.Finish(200); r.At(4, 3) != ":" && g.Wait(10).At(4, 3) != ":" || g.Wait(30).Stranded() != "" {
		g.Failf("the sand should be down, with Ada on the side of home")
	}
}

func TestConnectPlansRoundWaterAndSand(t *testing.T) {
	g := testgame.Scenario(t, `
		####~##:###
		A.#######..
		###########
		###########
		###########`, `items = {{ kind = "wood", at = {0, 1}, count = 20 }}`)
	g.Order("connect 10,1")
	if r := g.Finish(2500); r.Map[0] != "####~##:###" {
		g.Failf("the way has disturbed the water or the sand")
	}
}

func TestAWallBuiltInShallowsKeepsTheWater(t *testing.T) {
	g := testgame.Scenario(t, "A.... #~...", `items = {{ kind = "stone", at = {0, 0} }}`)
	g.Order("build wall 4,1")
	g.Finish(200)
	levels := 0
	for _, cell := range g.View().Scene(g.Game.View().Overview().Bounds).Cells {
		levels += cell.Fill.Level
	}
	if levels != world.FullLevel {
		g.Failf("%d levels of water are left", levels)
	}
}

func TestADigThatMeetsWhatCannotBeDugSaysSo(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXX
		XA.####X
		XXXXXXXX`, "")
	g.Order("dig 3,1 6,1")
	g.World().SetTile(world.Pt(5, 1), g.World().Tile(world.Pt(0, 0)))
	if r := g.Wait(1); len(r.Log) != 1 || r.Log[0].Text != "The digging has met bedrock, which cannot be dug." {
		g.Failf("the log is %v", r.Log)
	}
}

func TestALeverIsPulledBeforeOtherWork(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXX
		X#A........X
		XXXXXXXXXXXX`, `buildings = { { kind = "lever", at = {10, 1} } }`)
	g.Order("dig 1,1", "pull 10,1")
	if r := g.Until("the lever is pulled", 100, func(r testgame.Report) bool { return r.Buildings[0].On }); r.At(1, 1) != "#" {
		g.Failf("the digging was done first")
	}
}
