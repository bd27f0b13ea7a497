package orders_test

import (
	"colony/internal/sim/view"
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

func TestStandingOrderGivesItsRootCause(t *testing.T) {
	for _, c := range []struct {
		workshops, goods, commands, off, want string
		stuck                                 bool
	}{
		{"", "", "craft pick 1", "", "No forge has been built to make picks.", true},
		{"forge", "wood 1", "craft pick 1", "", "The forge needs an iron bar; no smelter has been built to make iron bars.", true},
		{"forge smelter", "wood 1,iron_ore 1", "craft pick 1", "", "The forge needs an iron bar; the smelter has no coal; none has been mined.", true},
		{"forge smelter", "plank 1,iron_bar 1,coal 1", "craft steel_pick 1", "",
			"The forge needs a steel bar; the smelter is short of coal; too little has been mined.", true},
		{"forge smelter", "iron_ore 1,coal 1", "craft pick 1", "", "The forge needs wood; no tree is marked for harvest.", true},
		{"kitchen", "", "keep food 5", "", "The kitchen needs 2 mushrooms; there is no mushroom farm.", true},
		{"kitchen", "", "set farm 30,2;keep food 5", "", "The kitchen needs 2 mushrooms; the next crop is still growing.", false},
		{"kitchen", "", "set farm 30,2;keep food 5", "harvest", "The kitchen needs 2 mushrooms; nobody is set to harvest.", true},
		{"kitchen", "", "build farm 50,2;keep food 5", "", "The kitchen needs 2 mushrooms; the order to build a mushroom farm at 50,2 has yet to be done.", false},
		{"kitchen", "", "set tree 50,2;harvest 50,2;build farm 50,2;keep food 5", "",
			"The kitchen needs 2 mushrooms; the order to harvest the tree at 50,2, to make room for a mushroom farm, has yet to be done.", false},
		{"forge", "iron_bar 3,wood 2", "craft armour 1;craft pick 1", "", "The forge must first make a suit of armour.", false},
		{"brewery", "", "keep wine 5", "", "The brewery needs 3 berries; no berry bush is marked for harvest.", true},
		{"", "", "build forge 30,2;craft axe 1", "", "There is no forge yet; the order to build a forge at 30,2 needs 4 stone; none has been mined.", true},
		{"mason", "", "set bedrock 20,1 23,2;set stone 30,2;dig 30,2;craft block 1", "", "The mason needs 2 stone; the order to dig stone at 30,2 is out of reach.", true},
		{"mason", "", "set bedrock 20,1 20,2;spawn stone 30,2 5;craft block 1", "", "The mason needs 2 stone; what there is lies out of reach.", true},
		{"", "stone 2", "set bedrock 20,1 20,2;spawn mason 30,2;craft block 1", "", "Nobody can get to the mason.", true},
		{"forge", "copper_bar 1,wood 1", "craft axe 1", "haul", "The forge waits for a copper bar and wood; nobody is set to haul.", true},
		{"carpenter", "plank 2", "craft clogs 1", "craft", "The carpenter is to make a pair of clogs; nobody is set to craft.", true},
		{"forge carpenter", "wood 1", "craft pick 1 priority 9;craft plank 1", "",
			"The carpenter needs wood, but what there is has been set aside for making picks, which has a higher priority; no tree is marked for harvest.", true},
		{"", "ale 2", "keep drink 2", "", "There is enough.", false},
	} {
		t.Run(c.want, func(t *testing.T) {
			g := industry(t, c.workshops, strings.FieldsFunc(c.goods, func(r rune) bool { return r == ',' })...)
			if c.off != "" {
				assignAll(g, c.off+" off")
			}
			g.Order(strings.Split(c.commands, ";")...)
			r := g.Wait(30)
			why := r.Standing[len(r.Standing)-1].Why
			if stuck := slices.Contains(r.Alerts, view.ReportedAlert{Kind: "stalled", Text: why}); why != c.want || stuck != c.stuck {
				t.Errorf("it says %q, and its alert is %t", why, stuck)
			}
		})
	}
}

func saysAt(g *testgame.Game, x, y int, want string) {
	if why, _ := g.View().Why(world.Pt(x, y)); why != want {
		g.Failf("%d,%d says %q, not %q", x, y, why, want)
	}
}

func TestBuildingAndWorkshopsGiveTheSameChain(t *testing.T) {
	g := industry(t, "smelter mason kitchen", "block 1", "coal 2")
	g.Order("build gold_statue 30,2")
	g.Wait(30)
	saysAt(g, 30, 1, "It needs 2 gold bars; the smelter has no gold ore; none has been mined.")
	saysAt(g, 7, 2, "The smelter needs gold ore; none has been mined.")
	saysAt(g, 12, 2, "The kitchen has nothing to make.")
}

func TestRingOfShortagesIsExplainedOnce(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXX
		X......T.X
		X.....#XXX
		X......XXX
		X......XXX
		X......XXX
		X......XXX
		XA.....XXX
		XXXXXXXXXX`, "")
	g.Order("build ladder 5,1 5,7", "harvest 7,1")
	r := g.Wait(30)
	if why, _ := g.View().Why(world.Pt(5, 7)); !strings.HasSuffix(why, "needs wood; there is none to start with.") || len(r.Alerts) == 0 {
		g.Failf("it says %q, with the alerts %v", why, r.Alerts)
	}
}

func TestHandToMouthFarmRaisesNoAlert(t *testing.T) {
	g := testgame.Scenario(t, workshopHall, "needs = true")
	g.Order("spawn kitchen 6,2", "spawn ale 9,2 100", "build farm 12,2", "keep food 20")
	for g.CheckEvery = 50; g.Tick() < 3600; {
		if r := g.Wait(2); len(r.Alerts) > 0 {
			g.Failf("a false alarm: %v", r.Alerts)
		}
	}
	if r := g.Wait(0); r.At(12, 2) != "m" {
		g.Failf("the crop was not picked")
	}
}

func TestOreThatIsUsedUpIsNotSaidNeverToHaveBeenMined(t *testing.T) {
	g := industry(t, "smelter", "iron_ore 1", "coal 5")
	g.Order("craft iron_bar 2")
	const want = "The smelter needs iron ore; none is left, so more must be mined."
	g.Until("the ore is used up", 1500, func(r testgame.Report) bool { return r.Standing[0].Why == want })
	g.Run(3 * world.TicksPerDay)
	saysAt(g, 7, 2, want)
}

func TestMaterialsThatAreCarriedThroughAForbiddenAreaAreNotSaidToBeLacking(t *testing.T) {
	g := testgame.Scenario(t, plain, "")
	g.Order("work Bor build off", "spawn wood 2,3 2", "build ladder 15,3 16,3")
	at := g.Until("Ada carries the wood", 100, func(r testgame.Report) bool { return r.Who("Ada").Tile[0] == 6 }).Who("Ada").Tile
	g.Order(fmt.Sprintf("forbid %d,%d", at[0], at[1]))
	for _, order := range g.Wait(0).Orders {
		if order.Blocked == "no_material" {
			g.Failf("the ladder at %v is said to lack wood", order.Tile)
		}
	}
}
