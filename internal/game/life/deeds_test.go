package life_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

func TestBlowsTrainAFighterWhoLearnsNewStrokes(t *testing.T) {
	g := staged(t, hall(20), `a:train("fight", 43)`, "", dwarf("Ada", 3, `gear = { "club", "steel_armour" }`))
	g.Order("spawn goblin 5,2")
	until(g, "Ada", "throwing a foe back", 100)
	wantWhy(g, "Ada", "throw a foe back, and that comes")

	g = staged(t, hall(20), `a:train("fight", 200)`, "", dwarf("Ada", 3, `gear = { "club", "steel_armour" }`))
	g.Order("guard 3,2", "spawn goblin 4,2 3")
	until(g, "Ada", "sweeping", 100)
}

func TestWithoutNeedsBlowsTrainNothing(t *testing.T) {
	g := testgame.Scenario(t, hall(20), creatures(dwarf("Ada", 3, `gear = { "club", "steel_armour" }`)))
	g.Order("spawn goblin 5,2")
	g.Run(100)
	if skills := describe(g, "Ada").Skills; len(skills) > 0 {
		g.Failf("her skills are %v", skills)
	}
}

func TestFeatsGiveATraitAndAnEpithetOnce(t *testing.T) {
	const kill = `local function kill(by, kind) colony.spawn(kind, 58, 2):hurt(5000, "died", by) end `
	for name, c := range map[string]struct{ lua, trait, epithets string }{
		"monster":    {kill + `kill(a, "troll") kill(b, "troll")`, "war cry", "the Trollslayer"},
		"last stand": {kill + `a:hurt(60) for _ = 1, 3 do kill(a, "goblin") end`, "last stand", "the Unyielding the Wall the Stubborn"},
		"mastery":    {`a:train("dig", 500) b:train("dig", 500)`, "first master", "the Mole the Delver Stonebiter"},
	} {
		t.Run(name, func(t *testing.T) {
			g := staged(t, hall(60), c.lua, "", dwarf("Ada", 1, ""), dwarf("Bor", 3, ""), dwarf("Cal", 5, ""))
			ada := describe(g, "Ada")
			if !hasTrait(g, "Ada", c.trait) || ada.Epithet == "" || !strings.Contains(c.epithets, ada.Epithet) || describe(g, "Bor").Epithet != "" {
				g.Failf("Ada is %q, with %v, and Bor is %q", ada.Epithet, ada.Traits, describe(g, "Bor").Epithet)
			}
		})
	}
}

func TestAGreatFallLeavesItsMark(t *testing.T) {
	shaft := "XXXXX\n" + strings.Repeat("X...X\n", 16) + "XXXXX"
	g := staged(t, shaft, `a:teleport(2, 2)`, "", `{ kind = "dwarf", name = "Ada", at = {2, 16} }`)
	g.Until("she has landed, and is named for it", 60, func(testgame.Report) bool {
		return hasTrait(g, "Ada", "great fall") && describe(g, "Ada").Epithet != ""
	})
}

func TestAThirdRescueMakesAHealer(t *testing.T) {
	g := staged(t, hall(20), `a.memory.rescues = 2 b:hurt(90)`, `buildings = { { kind = "bed", at = {2, 2} } }`, dwarf("Ada", 3, ""), dwarf("Bor", 9, ""))
	until(g, "Ada", "binding wounds", 200)
	if r := g.Wait(60); r.Who("Bor").Health < 25 || tiesOf(g, "Bor") != "friend Ada" || describe(g, "Ada").Epithet == "" {
		g.Failf("Bor is not tended or not grateful, or Ada has no epithet")
	}
}

func TestDreadRoutsAFighterUntilAWarCry(t *testing.T) {
	const dread = `a.memory.dreads = "goblin" a:feel("base:terrified", "goblins") `
	g := staged(t, hall(60), dread, "", dwarf("Ada", 30, `gear = { "spear" }`))
	g.Order("spawn goblin 38,2")
	until(g, "Ada", "old terror", 40)
	wantWhy(g, "Ada", "is terrified of goblins")

	g = staged(t, hall(60), dread+`b:gain("base:slayer")`, "", dwarf("Ada", 30, `gear = { "spear" }`), dwarf("Bor", 30, `gear = { "spear" }`))
	g.Order("spawn goblin 38,2")
	g.Until("she takes heart", 40, func(testgame.Report) bool { return !hasThought(g, "Ada", "is terrified of goblins") })
}

func TestSomeOfTheDownedAreMaimed(t *testing.T) {
	var dwarves []string
	for i := range 24 {
		dwarves = append(dwarves, dwarf(fmt.Sprint("D", i), i+1, ""))
	}
	g := staged(t, hall(30), `for _, each in ipairs(colony.all("dwarf")) do each:hurt(90) end`, "", dwarves...)
	g.Run(110)
	maimed := 0
	for i := range dwarves {
		if slices.ContainsFunc(describe(g, fmt.Sprint("D", i)).Story, func(line string) bool { return strings.Contains(line, "Lost ") }) {
			maimed++
		}
	}
	if maimed < 3 || maimed > 14 {
		g.Failf("%d of 24 are maimed", maimed)
	}
}

func TestOnlyTheMaimedFetchALimb(t *testing.T) {
	g := staged(t, hall(30), `a:gain("base:one_legged") b:gain("base:one_handed")`, "", dwarf("Ada", 1, ""), dwarf("Bor", 2, ""), dwarf("Cal", 20, ""))
	if ada := describe(g, "Ada").Profile; ada.Rise != 1 {
		g.Failf("on one leg she moves as %+v", ada)
	}
	g.Order("spawn peg_leg 21,2 2", "spawn hook_hand 22,2 2")
	g.Run(300)
	ada, bor, cal := describe(g, "Ada"), describe(g, "Bor"), describe(g, "Cal")
	if ada.Profile.Rise != 2 || ada.Profile.Fall != 6 || bor.Profile.Grapple != 5 || len(ada.Gear)+len(bor.Gear)+len(cal.Gear) != 2 {
		g.Failf("they wear %v, %v and %v", ada.Gear, bor.Gear, cal.Gear)
	}
}

func TestOneWhomAWoundStrandsIsToldOfAndConnected(t *testing.T) {
	const pit = `
		XXXXXXXXXXXXXX
		X............X
		X............X
		XXXXXXXXX....X
		XXXXXXXXX....X
		XXXXXXXXXXXXXX`
	g := staged(t, pit, `b:gain("base:one_legged")`, `buildings = { { kind = "hearth", at = {2, 2} } }`,
		dwarf("Ada", 4, ""), `{ kind = "dwarf", name = "Bor", at = {11, 4} }`)
	g.Order("spawn wood 5,2 10")
	g.Until("the alert is raised", 200, func(r testgame.Report) bool { return alerted(r, "Bor cannot get home") })
	g.Order("connect 11,4")
	g.Until("he has a way home", 600, func(r testgame.Report) bool { return r.Stranded() == "" })
}
