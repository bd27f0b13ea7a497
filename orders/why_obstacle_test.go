package orders_test

import (
	"strings"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

// moat has a pit across the way, too wide to jump and too deep to climb out of.
const moat = `
	XXXXXXXXXXXXXXXXXXXXXXXX
	X......................X
	X.A..................##X
	XXXXXXX......XXXXXXX###X
	XXXXXXX~~~~~~XXXXXXX###X
	XXXXXXX~~~~~~XXXXXXX###X
	XXXXXXX~~~~~~XXXXXXX###X
	XXXXXXXXXXXXXXXXXXXXXXXX`

func TestWhyNamesTheFluidInTheWay(t *testing.T) {
	for letter, fluid := range map[string]string{"~": "water", "^": "lava"} {
		g := testgame.Scenario(t, strings.ReplaceAll(moat, "~", letter), `items = { { kind = "wood", at = {15, 2} } }`)
		g.Order("dig 21,2 22,6", "build ladder 3,1")
		wantBlocked(g, 21, 2, "unreachable", fluid+" is in the way at 7,4")
		wantBlocked(g, 22, 6, "unreachable", fluid+" is in the way")
		wantBlocked(g, 3, 1, "no_material", "out of reach: "+fluid)
	}
}

func TestWhyBlamesNoFluidThatIsNotInTheWay(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXX
		XXXXXXX#XXXXXX
		X............X
		X............X
		X............X
		X.A..........X
		XXXXXX~~XXXXXX
		XXXXXX~~XXXXXX
		XXXXXXXXXXXXXX`, "")
	g.Order("dig 7,1")
	wantBlocked(g, 7, 1, "unreachable", "of it. Dig or build a way")
}

func TestWhyNamesTheForbiddenGroundInTheWay(t *testing.T) {
	g := testgame.Scenario(t, corridor, "")
	g.Order("forbid 10,1 13,1", "dig 28,1")
	wantBlocked(g, 28, 1, "unreachable", "forbidden at 10,1")
}

func TestWhyNamesTheWaterBeforeAWorkshop(t *testing.T) {
	g := testgame.Scenario(t, moat, `buildings = { { kind = "mason", at = {15, 2} } }`)
	g.Order("craft block 1")
	if why, _ := g.View().Why(world.Pt(16, 2)); !strings.Contains(why, "water is in the way") {
		g.Failf("why says %q", why)
	}
}

func TestWhySaysWhatTheDwarvesDoInstead(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		X##........................##X
		X##.A.B.C.D................##X
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`, "")
	g.Order("work Dun dig off", "move Cam 20,2", "dig 2,1 2,2")
	g.Wait(5)
	g.Order("dig 27,2", "priority 27,2 9")
	wantBlocked(g, 27, 2, "", "a free dwarf (2 are digging; Cam is following an order to move)")
}
