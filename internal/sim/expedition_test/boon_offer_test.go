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

// boonWorld is a small expedition whose one barrier is plain dirt, and in which only rewards come.
const boonWorld = `
for _, id in ipairs(colony.ids("barrier")) do
  colony.extend("barrier", id, function(barrier) barrier.places = { 2 } end)
end
colony.barrier "small:band" { about = "It is dirt.", answers = { "dig", "dig on" }, places = { 1 }, back = "dirt", maps = { "%%%%%%%%" } }
colony.world "small:world" {
  size = { 64, 48 }, names = colony.declared("world", "mountain").names, floor = "bedrock", hearth = "hearth",
  layers = { { tile = "dirt", thickness = 6 }, { tile = "stone", barrier = true, thickness = 10 } },
  founders = { dwarf = 3 }, supplies = { meal = 30, ale = 30, wood = 60 },
}
colony.start "small:start" { world = "small:world", saga = "base:expedition" }
for _, sort in ipairs { "feature", "event" } do
  for _, id in ipairs(colony.ids(sort)) do
    if not id:find("reward") then colony.extend(sort, id, function(thing) thing.starts, thing.sagas = { "classic" }, nil end) end
  end
end
colony.handler "small:relics" { on = "start", run = function()
  local x, y = unpack(colony.home())
  colony.set_tile(x - 4, y, "mole_claw_pedestal")
  colony.set_tile(x + 4, y, "wind_sash_pedestal")
end }
`

func smallExpedition(t *testing.T, mod string) *testgame.Game {
	t.Helper()
	path := testgame.Write(t, "small.lua", boonWorld+strings.ReplaceAll(mod, "mod1:", "small:"))
	g := testgame.New(t, sim.Options{Seed: 1, Start: "small:start", Difficulty: "peaceful", Mods: []string{path}})
	g.CheckEvery = 50
	return g
}

// takeRelic has a relic taken, on one side of home, and waits for what follows.
func takeRelic(g *testgame.Game, side int) testgame.Report {
	home := g.Wait(2).Home
	g.Order(fmt.Sprintf("harvest %d,%d", home[0]+4*side, home[1]))
	return g.Finish(600)
}

func boonOffers(r testgame.Report) []view.Question {
	return slices.DeleteFunc(r.Questions, func(q view.Question) bool { return q.Title != "A boon" })
}

func TestARelicAndACrossingEachEarnAChoiceOfThreeBoons(t *testing.T) {
	t.Parallel()
	g := smallExpedition(t, "")
	r := takeRelic(g, 1)
	g.Order(fmt.Sprintf("shaft %d,%d %[1]d,%[3]d", r.Home[0]+2, r.Home[1]+1, r.Barriers[0].Bottom+5))
	g.Until("the crossing", 1500, func(r testgame.Report) bool { return r.Barriers[0].Crossed })
	g.Run(20)
	g = g.Reloaded()

	offers := boonOffers(g.Wait(0))
	if len(offers) != 1 || len(offers[0].Options) != 3 || !strings.Contains(offers[0].Text, "relic") {
		t.Fatalf("the first offer, alone, was wanted: %+v", offers)
	}
	chosen := offers[0].Options[1]
	g.Order(fmt.Sprintf("answer %d 2", offers[0].ID))
	offers = boonOffers(g.Wait(2))
	if boons := g.View().Boons(); len(boons) != 1 || boons[0].Label != chosen.Text || boons[0].About != chosen.Hint {
		t.Fatalf("%+v was chosen, and the colony has %+v", chosen, boons)
	}
	if len(offers) != 1 || !strings.Contains(offers[0].Text, "crossed the band") {
		t.Fatalf("the second offer was wanted: %+v", offers)
	}

	g.Run(offers[0].Expires - g.Tick() + 2)
	if boons := g.View().Boons(); len(boons) != 2 || boons[1].Label != offers[0].Options[0].Text {
		t.Errorf("with no answer to %+v, the colony has %+v", offers[0], boons)
	}
}

func TestAnOfferHasAModsBoonsAndNoneThatIsHeldOrCannotMatter(t *testing.T) {
	t.Parallel()
	g := smallExpedition(t, gaining("gills")+`
		for _, id in ipairs(colony.ids("boon")) do
			if id ~= "gills" then colony.extend("boon", id, { when = function() return false end }) end
		end
		colony.boon "mod1:one" { label = "One", about = "The first." }
		colony.boon "mod1:two" { label = "Two", about = "The second.", when = function() return colony.tick() > 0 end }`)
	var labels []string
	for _, option := range boonOffers(takeRelic(g, -1))[0].Options {
		labels = append(labels, option.Text)
	}
	slices.Sort(labels)
	if !slices.Equal(labels, []string{"One", "Two"}) {
		t.Errorf("offered %q", labels)
	}
}

func TestStoneSenseShowsWhatLiesBeyondADig(t *testing.T) {
	t.Parallel()
	for _, mod := range []string{"", gaining("stone_sense")} {
		g := smallExpedition(t, mod)
		home := g.Wait(15).Home
		g.Order(fmt.Sprintf("dig %d,%d", home[0]+2, home[1]+1))
		g.Finish(300)
		if seen := g.View().Tile(world.Pt(home[0]+2, home[1]+10)).Tile != nil; seen != (mod != "") {
			t.Errorf("with the mod %q, seen is %v", mod, seen)
		}
	}
}

func TestEveryBoonIsPlayedByATest(t *testing.T) {
	t.Parallel()
	played := []string{`stone_sense = true`}
	for _, c := range boonCases() {
		played = append(played, c.boon+" = true")
	}
	testgame.Scenario(t, boonRoom, "", `local played = { `+strings.Join(played, ", ")+` }
		assert(#colony.ids("boon") >= 24)
		for _, id in ipairs(colony.ids("boon")) do assert(played[id], id .. " has no test") end`)
}

func TestEveryBoonAtOnceSurvivesAReloadAndReachesANewcomer(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, boonLedge, "", `colony.handler "mod1:all" { on = "start", run = function()
		for _, id in ipairs(colony.ids("boon")) do colony.gain_boon(id) end
	end }`)
	g.Run(15)
	twin := g.Reloaded()
	for _, game := range []*testgame.Game{g, twin} {
		game.Order("spawn dwarf 9,1", "spawn troll 5,2", "build ladder 4,2")
		if r := game.Wait(10); len(creaturesOfKind(r, "dwarf")) != 2 || creaturesOfKind(r, "dwarf")[1].Health != 100 {
			game.Failf("the newcomer was hurt by its fall")
		}
		game.Run(150)
	}
	if g.Digest() != twin.Digest() || len(g.ScriptFailures()) > 0 {
		t.Errorf("the twins differ, or scripts failed: %q", g.ScriptFailures())
	}
}

func TestLongStrideDoublesLaddersThatAreOrderedAlreadyButNotTheirRefund(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, boonRoom, "", gaining("long_stride"))
	g.Order("spawn wood 17,3 5", "build ladder 5,3 6,3")
	g.Run(15)
	g = g.Reloaded()
	if wood := g.Finish(600).Count("wood"); wood != 1 {
		t.Errorf("two ladders have left %d of 5 wood", wood)
	}
	g.Order("remove 5,3 6,3")
	if wood := g.Finish(600).Count("wood"); wood != 3 {
		t.Errorf("there is %d wood after taking them down", wood)
	}
}

func TestATraitCannotWithstandWhatIsNoFluid(t *testing.T) {
	t.Parallel()
	scenario := testgame.Write(t, "cell.lua", `return { map = "." }`)
	mod := testgame.Write(t, "bad.lua", `colony.trait "bad:odd" { immune = { "watter" } }`)
	_, err := sim.New(sim.Options{Scenario: scenario, Mods: []string{mod}})
	testgame.WantError(t, "an unknown fluid", err, "watter")
}

func TestTheHandlersOfABoonThatIsLackedAreMadeNoEvents(t *testing.T) {
	const handlers = 500
	allocations := func(count int) float64 {
		g := testgame.Scenario(t, boonRoom, "", fmt.Sprintf(`for i = 1, %d do
			colony.handler("mod1:lands_" .. i) { boon = "gills", on = "land", run = function() end }
		end`, count))
		return testing.AllocsPerRun(3, func() {
			g.Order("push Ada 0,-8")
			for range 15 {
				g.Step()
			}
		})
	}
	if extra := allocations(handlers) - allocations(0); extra >= handlers {
		t.Errorf("%d handlers make %v more allocations for each landing", handlers, extra)
	}
}

func TestABoonThatIsPassedOverIsNotOfferedNext(t *testing.T) {
	g := smallExpedition(t, `for i, id in ipairs(colony.ids("boon")) do
		colony.extend("boon", id, function(boon) boon.when = function() return i <= 6 end end)
	end`)
	first := boonOffers(takeRelic(g, 1))[0]
	g.Order(fmt.Sprintf("answer %d 1", first.ID))
	g = g.Reloaded()
	for _, option := range boonOffers(takeRelic(g, -1))[0].Options {
		if slices.ContainsFunc(first.Options, func(c view.Choice) bool { return c.Text == option.Text }) {
			t.Errorf("%s is offered again", option.Text)
		}
	}
}
