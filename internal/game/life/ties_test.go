package life_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/adapt"
	"colony/internal/game/life"
	"colony/internal/record"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

// staged starts a game with needs, in which some Lua runs first. It knows the dwarves as a, b and c.
func staged(t *testing.T, picture, lua, fields string, dwarves ...string) *testgame.Game {
	t.Helper()
	mod := `colony.handler "test:stage" { on = "start", run = function() local a, b, c = unpack(colony.all("dwarf")) ` + lua + ` end }`
	g := testgame.Scenario(t, picture, "needs = true, "+creatures(dwarves...)+", "+fields, mod)
	g.CheckEvery = 50
	g.Run(2)
	return g
}

func tiesOf(g *testgame.Game, name string) string {
	var ties []string
	for _, tie := range describe(g, name).Ties {
		ties = append(ties, tie.Label+" "+tie.Name)
	}
	return strings.Join(ties, ", ")
}

func wantWhy(g *testgame.Game, name, phrase string) {
	reasoning, _ := g.View().Reasoning(describe(g, name).ID)
	if !strings.Contains(fmt.Sprint(reasoning), phrase) {
		g.Failf("why does not say %q: %v", phrase, reasoning)
	}
}

// until waits for a dwarf to be doing something, in the words of its sheet.
func until(g *testgame.Game, name, doing string, ticks int) {
	for range ticks {
		if strings.Contains(describe(g, name).Doing, doing) {
			return
		}
		g.Run(1)
	}
	g.Failf("%s is %s, and not %s", name, describe(g, name).Doing, doing)
}

func skillOf(g *testgame.Game, name, labour string) int {
	for _, skill := range describe(g, name).Skills {
		if skill.Name == labour {
			return skill.Value
		}
	}
	return 0
}

func TestTiesAreTwoSidedBoundedAndSaved(t *testing.T) {
	g := staged(t, hall(20), `
		assert(a:tie(b, "base:friend") and a:tie(b, "base:master") and a:tie(c, "base:spouse"))
		assert(not b:tie(c, "base:spouse") and not a:tie(a, "base:kin") and not a:tie(colony.spawn("mule", 9, 2), "base:kin"))
		assert(b:ties("base:apprentice")[1].with == a and #a:ties() == 2)
		b:tie(c, "base:kin")
		c:untie(b)`, "", dwarf("Ada", 1, ""), dwarf("Bor", 5, ""), dwarf("Cal", 9, ""))
	twin := g.Reloaded()
	if got := tiesOf(twin, "Ada") + "; " + tiesOf(twin, "Bor"); got != "master Bor, spouse Cal; apprentice Ada" {
		g.Failf("the ties are %s", got)
	}
	for _, each := range []*testgame.Game{g, twin} {
		each.Order("kill Ada")
		each.Run(100)
	}
	if g.Digest() != twin.Digest() || tiesOf(g.Reloaded(), "Cal") != "" {
		g.Failf("the twin differs, or a tie has outlived Ada")
	}
}

func TestFriendshipsOfFormat1BecomeTwoSidedTies(t *testing.T) {
	basis := record.Basis{Kinds: []record.KindBasis{{Name: "dwarf", Class: "creature"}}}
	change := adapt.New(basis, basis, func(_, id string) string { return id })
	for id := range uint64(3) {
		change.Keep(id+1, change.Kind("dwarf"))
	}
	saved := record.Life{Creatures: []record.Creature{
		{ID: 1, Bonds: []record.Bond{{With: 2, Talks: 9}, {With: 3, Talks: 3}}}, {ID: 2}, {ID: 3},
	}}
	life.Adapt(&saved, change, life.Rules{
		Creatures: map[string]life.CreatureSpec{"dwarf": {Names: &life.PersonNames{}}},
		Ties:      []life.TieSpec{{Declared: world.Declared{Name: "base:friend"}, Counterpart: "base:friend"}},
	})
	first, second := saved.Creatures[0], saved.Creatures[1]
	if got := fmt.Sprint(first.Ties, first.Bonds, second.Ties); got != "[{2 base:friend}] [{3 3}] [{1 base:friend}]" {
		t.Errorf("the ties and bonds are %s", got)
	}
}

func TestFoundersSetOutWithTies(t *testing.T) {
	g := testgame.New(t, sim.Options{Seed: 3, Start: "delvers"})
	r := g.Wait(2)
	tied := 0
	for _, c := range r.Creatures {
		if c.Kind == "dwarf" && tiesOf(g, c.Name) != "" {
			tied++
		}
	}
	if tied != 6 {
		t.Errorf("%d founders have a tie", tied)
	}
}

func TestWorkingSideBySideMakesTies(t *testing.T) {
	g := withNeeds(t, hall(150), dwarf("Ada", 1, `traits = { "cheerful" }`), dwarf("Bor", 2, `traits = { "gloomy" }`))
	g.CheckEvery = 500
	g.Order("set dirt 4,1 150,2", "dig 4,1 150,2")
	g.Until("they fall out", day, func(r testgame.Report) bool { return logged(r, "have become rivals") })
}

func TestAFriendLeavesItsBedForTheRescue(t *testing.T) {
	g := staged(t, hall(60), `a:tie(b, "base:friend") colony.after(60, "test:fell")`+
		` end } colony.handler "test:fell" { on = "timer", run = function() colony.entity("Bor"):hurt(90)`,
		`buildings = { { kind = "bed", at = {2, 2} }, { kind = "bed", at = {50, 2} } }`,
		dwarf("Ada", 2, "needs = { sleep = 95 }"), dwarf("Bor", 55, ""))
	until(g, "Ada", "sleep", 50)
	until(g, "Ada", "dear to them", 70)
	wantWhy(g, "Ada", "Ada fears for Bor")
	g.Until("he is in bed", 300, func(r testgame.Report) bool { return r.Who("Bor").Tile[0] == 50 })
}

func TestKinRunToAFightFromAfar(t *testing.T) {
	g := staged(t, hall(70), `a:tie(b, "base:kin")`, "",
		dwarf("Ada", 25, `gear = { "spear" }`), dwarf("Bor", 68, `gear = { "club" }`), dwarf("Cal", 24, `gear = { "spear" }`))
	g.Order("spawn goblin 69,2")
	until(g, "Ada", "running to defend", 60)
	wantWhy(g, "Ada", "has heard Bor cry out")
	if isDoing("Cal", "attack")(g.Wait(1)) {
		g.Failf("a stranger has come too")
	}
}

const quarrel = `a:tie(b, "base:rival") a:feel("base:seething", b) `

func TestRivalsBrawlToBruisesAndCanBeReconciled(t *testing.T) {
	g := staged(t, hall(20), quarrel+`a.memory.brawls = 1`, "", dwarf("Ada", 3, ""), dwarf("Bor", 6, "health = 77"))
	until(g, "Bor", "brawling", 60)
	wantWhy(g, "Bor", "is furious with Ada")
	r := g.Wait(150)
	if ada, bor := r.Who("Ada").Health, r.Who("Bor").Health; ada > 97 || bor < 70 {
		g.Failf("their health is %d and %d", ada, bor)
	}
	g.Order("spawn ale 9,2 6", "answer 1 1")
	if got := tiesOf(g, "Ada"); got != "friend Bor" {
		g.Failf("Ada's ties are %q", got)
	}
}

func TestAnOrderPartsBrawlers(t *testing.T) {
	g := staged(t, hall(40), quarrel, "", dwarf("Ada", 3, ""), dwarf("Bor", 4, ""))
	until(g, "Bor", "brawling", 60)
	g.Order("move Bor 38,2")
	if r := g.Wait(40); isDoing("Ada", "brawl")(r) || r.Who("Bor").Health < 98 {
		g.Failf("the brawl has gone on")
	}
}

func TestRivalsRace(t *testing.T) {
	g := staged(t, hall(40), `a:tie(b, "base:rival")`, "", dwarf("Ada", 3, ""), dwarf("Bor", 4, ""))
	g.Order("set stone 6,1 40,2", "dig 6,1 40,2")
	g.Until("they race", 400, func(testgame.Report) bool { return hasThought(g, "Ada", "is set on outworking Bor") })
	if !hasTrait(g, "Bor", "racing") {
		g.Failf("Bor is not racing")
	}
}

func TestACoupleSeekEachOtherOut(t *testing.T) {
	g := staged(t, hall(40), `a:tie(b, "base:spouse")`, "", dwarf("Ada", 3, "needs = { company = 50 }"), dwarf("Bor", 35, ""))
	until(g, "Ada", "beloved", 60)
	wantWhy(g, "Ada", "is married to Bor")
	g.Until("they meet", 200, func(testgame.Report) bool { return hasThought(g, "Bor", "spent time with Ada") })
}

func TestAnApprenticeLearnsByWatching(t *testing.T) {
	g := staged(t, hall(40), `a:tie(b, "base:master") b:train("dig", 200)`, "", dwarf("Ada", 1, ""), dwarf("Bor", 10, ""))
	g.Order("work Ada dig off", "set stone 12,1 40,2", "dig 12,1 40,2")
	until(g, "Ada", "their master", 100)
	wantWhy(g, "Ada", "is apprenticed to Bor")
	g.Until("she has learnt", 200, func(testgame.Report) bool { return skillOf(g, "Ada", "dig") >= 1 })
}

func hasTrait(g *testgame.Game, name, word string) bool {
	return slices.ContainsFunc(describe(g, name).Traits, func(trait string) bool { return strings.Contains(trait, word) })
}
