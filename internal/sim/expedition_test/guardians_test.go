package expedition_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

var guardianKinds = []string{"base:worm", "base:brood_mother", "base:troll_king", "base:lake_warden"}

// lairGame is nine dwarves in iron at the cairn of a guardian.
type lairGame struct {
	*testgame.Game
	cairn  world.Point
	inward int
}

func atLair(t *testing.T, kind string) *lairGame {
	t.Helper()
	game, cairn := testgame.AtSite(t, testgame.Site{
		Seed: 1, Holds: kind, Camp: "base:cairn", Dwarves: 9, Gear: []string{"spear", "armour"},
		Goods: map[string]int{"wood": 20, "stone": 20, "plank": 4},
	})
	g := &lairGame{Game: game, cairn: cairn, inward: 1}
	g.Run(30)
	if g.guardian().Tile[0] < cairn.X {
		g.inward = -1
	}
	return g
}

// at returns the tile that is some columns in from the cairn, and some rows below it.
func (g *lairGame) at(in, down int) world.Point { return g.cairn.Shift(in*g.inward, down) }

// guardian returns a creature whose ID is zero once that is dead.
func (g *lairGame) guardian() view.ReportedCreature {
	for _, c := range g.Wait(0).Creatures {
		if c.Faction == "base:sleepers" || c.Faction == "base:guardians" && c.Kind != "base:broodling" {
			return c
		}
	}
	return view.ReportedCreature{}
}

// work gives an order, and waits until it is carried out.
func (g *lairGame) work(format string, args ...any) {
	g.Order(fmt.Sprintf(format, args...))
	g.Finish(1500)
}

// awaitDeath plays on in a reloaded twin too, and returns the health that the dwarves lack by then, in percent.
func (g *lairGame) awaitDeath(ticks int) (lost int) {
	g.Run(25)
	twin := g.Reloaded()
	for end := g.Tick() + ticks; g.guardian().ID != 0; twin.Run(20) {
		if g.Tick() > end {
			g.Failf("the guardian lives")
		}
		g.Run(20)
	}
	if twin.Digest() != g.Digest() {
		g.Failf("the reloaded game has gone another way")
	}
	lost = 900
	for _, c := range g.View().BriefColonists() {
		lost -= c.Health
	}
	return lost
}

func timesLogged(r testgame.Report, text string) (times int) {
	for _, entry := range r.Log {
		if strings.Contains(entry.Text, text) {
			times += entry.Times
		}
	}
	return times
}

var lairTraps = map[string]func(*lairGame){
	"base:worm": func(g *lairGame) {
		g.work("build wall %v", g.at(6, 0))
		g.work("build lever %v", g.at(2, 0))
		g.Order(fmt.Sprintf("wire %v %v", g.at(2, 0), g.at(12, -1)), fmt.Sprintf("pull %v", g.at(2, 0)))
	},
	"base:brood_mother": func(g *lairGame) {
		g.work("dig %v %v", g.at(3, 1), g.at(4, 1))
		g.work("dig %v %v", g.at(4, 2), g.at(14, 2))
		g.Order(fmt.Sprintf("dig %v force", g.at(15, 2)))
	},
	"base:troll_king": func(g *lairGame) {
		for in := 9; in >= 8; in-- {
			g.work("dig %v", g.at(in, 1))
			g.work("build platform %v", g.at(in, 1))
		}
		for _, c := range g.View().BriefColonists() { // some have strolled into his den
			g.Order(fmt.Sprintf("move %d %v", c.ID, g.cairn))
		}
		g.Run(60)
		g.Order(fmt.Sprintf("forbid %v %v", g.at(6, 0), g.at(9, -1)), fmt.Sprintf("press %v 1", g.cairn))
	},
	"base:lake_warden": func(g *lairGame) {
		g.work("build wall %v", g.at(6, 0))
		g.work("build pump %v %v", g.at(12, 2), g.at(4, 0))
	},
}

func TestEachGuardianIsKilledCheaplyByItsLair(t *testing.T) {
	for _, kind := range testgame.Sample(guardianKinds, 2) {
		t.Run(kind, func(t *testing.T) {
			g := atLair(t, kind+"_elder")
			lairTraps[kind](g)
			lost := g.awaitDeath(1200)
			if lost > 200 || g.View().Population() < 9 {
				g.Failf("it cost %d%% of health", lost)
			}
			if r := g.Wait(0); r.Stats.Kills.Fluid+r.Stats.Kills.Gravity == 0 && timesLogged(r, "falls helpless") == 0 {
				g.Failf("its lair had no part in it")
			}
		})
	}
}

func TestEachGuardianIsKilledDearlyByForce(t *testing.T) {
	for _, kind := range testgame.Sample(guardianKinds, 3) {
		t.Run(kind, func(t *testing.T) {
			g := atLair(t, kind)
			testgame.WantError(t, "forgefire", g.Try("craft forgefire 1"), "guardians")
			g.Order(fmt.Sprintf("press %v 1", g.cairn))
			g.Run(40)
			g.Order(fmt.Sprintf("attack %d", g.guardian().ID))
			if lost := g.awaitDeath(900); lost < 300 {
				g.Failf("it cost only %d%% of health", lost)
			}
			r := g.Wait(20)
			if timesLogged(r, "Goal met: Slay") != 1 || !slices.ContainsFunc(g.View().Craftables(), isUnlockedSpark) {
				g.Failf("its goal is not met, or the Forge is still locked")
			}
		})
	}
}

func isUnlockedSpark(c view.Craftable) bool { return c.Item == "forgefire" && !c.Lock.Locked }

func TestAWormThatIsNotShutInEscapesTheWater(t *testing.T) {
	g := atLair(t, "base:worm")
	g.work("build lever %v", g.at(2, 0))
	g.Order(fmt.Sprintf("wire %v %v", g.at(2, 0), g.at(12, -1)), fmt.Sprintf("pull %v force", g.at(2, 0)))
	g.Until("it attacks", 400, func(r testgame.Report) bool { return timesLogged(r, "The worm dives") > 0 })
}

func TestAGateDoesNotBearTheTrollKing(t *testing.T) {
	g := atLair(t, "base:troll_king")
	g.work("dig %v", g.at(9, 1))
	g.work("build gate %v", g.at(9, 1))
	g.Order(fmt.Sprintf("forbid %v %v", g.at(6, 0), g.at(9, -1)), fmt.Sprintf("press %v 1", g.cairn))
	g.awaitDeath(300)
	if timesLogged(g.Wait(0), "fell to his death") != 1 {
		g.Failf("he did not fall")
	}
}

func TestAWayToALairGoesRoundToItsDoor(t *testing.T) {
	g := atLair(t, "base:brood_mother")
	g.Order(fmt.Sprintf("connect %v", g.at(10, 4)))
	orders := g.Wait(20).Orders
	inLair := world.Span(g.at(-2, -2), g.at(16, 3))
	scene := g.View().Scene(inLair)
	isInLair := func(o view.ReportedOrder) bool {
		p := world.Pt(o.Tile[0], o.Tile[1])
		return inLair.Contains(p) && scene.At(p).Back.Name == "base:lair_wall"
	}
	if len(orders) == 0 || slices.ContainsFunc(orders, isInLair) {
		g.Failf("there is no way, or it cuts through the lair")
	}
}

func TestBroodlingsAreFewAndGoBackWithTheirMother(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXXXXXX
		X......................X
		X......................X
		X......A...............X
		XXXXXXXXXXXXXXXXXXXXXXXX`, "", `
		colony.extend("creature", "dwarf", function(dwarf) dwarf.actions, dwarf.toughness = {}, 30000 end)`)
	young := func(r testgame.Report) int {
		return len(slices.DeleteFunc(r.Creatures, func(c view.ReportedCreature) bool { return c.Kind != "base:broodling" }))
	}
	g.Order("spawn base:brood_mother 15,3", "spawn base:cairn 2,3")
	g.Run(5)
	g.Order("press 2,3 1")
	if count := young(g.Wait(500)); count != 4 {
		g.Failf("she has %d young", count)
	}
	g.Order("kill Ada")
	if count := young(g.Wait(700)); count != 0 {
		g.Failf("%d are still out", count)
	}
}

func TestNobodyGoesOnAnErrandNearAGuardianThatIsAwake(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		X............................X
		X............................X
		X.A..........................X
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`, "", `
		colony.extend("creature", "base:troll_king", function(king) king.actions, king.move.speed = {}, 0 end)
		colony.extend("creature", "dwarf", function(dwarf) dwarf.actions = { "equip", "haul" } end)`)
	g.Order("spawn spear 2,3", "spawn base:troll_king 13,3", "spawn base:cairn 20,3")
	g.Run(100)
	g.Order("press 20,3 1")
	g.Run(40)
	g.Order("stockpile 1,3 stone", "spawn stone 9,3")
	for range 20 {
		if x := g.Wait(10).Who("Ada").Tile[0]; x > 5 {
			g.Failf("she has gone to column %d", x)
		}
	}
}

func TestAGreatBlowIsMarkedAndCanBeDodged(t *testing.T) {
	hurtBy := func(orders ...string) int {
		g := testgame.Scenario(t, `
			XXXXXXXXXXXXXXXXXXXXXXXX
			X......................X
			X......................X
			X......A.......X.......X
			XXXXXXXXXXXXXXXXXXXXXXXX`, "", `
			colony.extend("creature", "base:troll_king", { move = { speed = 0 } })
			colony.extend("creature", "dwarf", function(dwarf) dwarf.actions = {} end)`)
		g.Order("spawn base:troll_king 15,2", "spawn base:cairn 2,3")
		g.Run(5)
		g.Order("press 2,3 1")
		g.Order(orders...)
		r := g.Until("the marks", 100, func(r testgame.Report) bool {
			return slices.ContainsFunc(r.Buildings, func(b view.ReportedBuilding) bool { return b.Kind == "base:omen" })
		})
		if r.Who("Ada").Health < 100 {
			g.Failf("the blow has come before its marks")
		}
		r = g.Wait(25)
		if len(r.Buildings) > 1 {
			g.Failf("the marks have stayed")
		}
		return 100 - r.Who("Ada").Health
	}
	if free, penned := hurtBy(), hurtBy("forbid 4,3", "forbid 10,3"); free > 0 || penned == 0 {
		t.Errorf("she loses %d%% with room to dodge, and %d%% without", free, penned)
	}
}

func TestAGuardianThatIsLeftGrowsRestless(t *testing.T) {
	g, _ := testgame.AtSite(t, testgame.Site{
		Seed: 1, Holds: "base:worm", Camp: "base:cairn", Dwarves: 1, Mods: []string{testgame.Write(t, "quiet.lua", `
			colony.extend("creature", "dwarf", function(dwarf) dwarf.needs, dwarf.actions = {}, {} end)
			for _, id in ipairs(colony.ids("event")) do colony.extend("event", id, { only_fired = true }) end
			for _, id in ipairs(colony.ids("handler")) do
				if colony.declared("handler", id).on == "tick" then colony.withdraw("handler", id) end
			end`)},
	})
	g.CheckEvery = 1000
	if r := g.Wait(21 * 600); timesLogged(r, "is restless") != 1 || timesLogged(r, "wakes!") != 0 {
		g.Failf("it has given no warning, or is up too soon")
	}
	if timesLogged(g.Wait(700), "The great worm wakes!") != 1 {
		g.Failf("it sleeps on")
	}
	if times := timesLogged(g.Wait(10*600), "is restless"); times != 1 {
		g.Failf("it has been restless %d times", times)
	}
}

func TestEachMiddleLayerHasAGuardianOfItsOwn(t *testing.T) {
	drawn := map[string]bool{}
	for seed := range uint64(12) {
		difficulty := []string{"gentle", "normal", "harsh"}[seed%3]
		r := testgame.New(t, sim.Options{Seed: seed, Start: "delvers", Difficulty: difficulty}).Wait(0)
		found := slices.DeleteFunc(r.Creatures, func(c view.ReportedCreature) bool { return c.Faction != "base:sleepers" })
		if len(found) != 2 || found[0].Kind+"_elder" == found[1].Kind || !strings.HasSuffix(found[1].Kind, "_elder") {
			t.Fatalf("seed %d has the guardians %v", seed, found)
		}
		for i, guardian := range found {
			drawn[strings.TrimSuffix(guardian.Kind, "_elder")] = true
			if row := guardian.Tile[1]; row <= r.Barriers[i].Bottom || row >= r.Barriers[i+1].Top {
				t.Errorf("seed %d: %s is in row %d, outside its layer", seed, guardian.Kind, row)
			}
		}
	}
	if len(drawn) != len(guardianKinds) {
		t.Errorf("only these have come up: %v", drawn)
	}
}

func TestTheFirstNewsOfAGuardianSaysThatItMustDie(t *testing.T) {
	g := atLair(t, "base:lake_warden")
	if timesLogged(g.Wait(150), "The Forge cannot be lit while it lives") == 0 {
		g.Failf("it is not said")
	}
}

func TestAnAlertWarnsAgainstFloodingAnEmptyHollow(t *testing.T) {
	isWarned := func(r testgame.Report) bool {
		return slices.ContainsFunc(r.Alerts, func(a view.ReportedAlert) bool { return a.Text == "The worm is out" })
	}
	g := atLair(t, "base:worm")
	g.Order(fmt.Sprintf("spawn lever %v", g.at(2, 0)), fmt.Sprintf("wire %v %v", g.at(2, 0), g.at(12, -1)))
	if isWarned(g.Wait(30)) {
		g.Failf("it warns while the worm is in bed")
	}
	g.Order(fmt.Sprintf("press %v 1", g.cairn))
	g.Until("the warning", 200, isWarned)
}
