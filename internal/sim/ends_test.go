package sim_test

import (
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

const endsMod = `
local function pole(id, ends)
  colony.building(id) {
    ends = ends, build = { work = 5, cost = { wood = 1 } },
    on_spawn = function(self) colony.log("to " .. self:ends()[2][1] .. "," .. self:ends()[2][2]) end,
  }
end
pole("mod1:pole", { way = "down", most = 3, between = "open" })
pole("mod1:rail", { way = "level", most = 9, between = "floor" })
pole("mod1:pipe", { way = "any", most = 9 })`

const endsMap = `
XXXXXXXXX
X.A.....X
XHXX.XXXX
XHXX.XX.X
XH......X
XH......X
XXXXXXXXX`

func TestEndsThatCannotWorkAreRefusedWithTheReason(t *testing.T) {
	g := testgame.Scenario(t, endsMap, "", endsMod)
	g.Order("link mod1:pipe 1,1 7,3")
	for _, c := range [][2]string{
		{"pole 4,4 4,1", "leads straight down"},
		{"pole 4,1 5,4", "leads straight down"},
		{"pole 4,1 4,5", "at most 3 tiles apart, not 4"},
		{"pole 5,1 5,4", "needs 5,2 to be open"},
		{"rail 2,1 6,1", "there is none at 4,2"},
		{"rail 2,5 6,4", "in the same row"},
		{"pipe 5,1 5,1", "needs two ends"},
		{"pipe 5,1 7,3", "cannot end at 7,3"},
	} {
		testgame.WantError(t, "build "+c[0], g.Try("build mod1:%s", c[0]), c[1])
		testgame.WantError(t, "link "+c[0], g.Try("link mod1:%s", c[0]), c[1])
	}
	testgame.WantError(t, "spawn", g.Try("spawn mod1:pole 4,1"), "has two ends")
}

func TestABuildingWithEndsIsBuiltSavedAndRemovedAtItsFarEnd(t *testing.T) {
	g := testgame.Scenario(t, endsMap, `items = { { kind = "wood", at = {3, 1} } }`, endsMod)
	g.Order("build mod1:pole 4,1 4,4")
	g = g.Reloaded()
	g.Finish(200)
	g = g.Reloaded()
	figures := g.View().Figures(world.Pt(4, 4).Around(0))
	if len(figures) != 1 || figures[0].Ends[0] != world.Pt(4, 1) {
		g.Failf("at the far end are %v", figures)
	}
	g.Order("remove 4,4")
	if r := g.Finish(200); len(r.Buildings) != 0 {
		g.Failf("it still stands")
	}
	g.Order("link mod1:pole 4,2 4,4")
}
