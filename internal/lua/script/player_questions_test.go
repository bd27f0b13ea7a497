package script_test

import (
	"slices"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

const (
	market      = "XXXXXXXX X......X XXXXXXXX"
	marketGoods = `creatures = { { kind = "dwarf", name = "Ada", at = {1, 1} } },
		items = { { kind = "stone", at = {3, 1}, count = 12 }, { kind = "berries", at = {4, 1}, count = 3 } }`
)

// asking returns a mod that asks one question at the start, and says what comes of it.
func asking(fields string) string {
	return `colony.handler "q:ask" { on = "start", run = function() colony.ask { text = "Well?", handler = "q:hear", ` + fields + ` } end }
		colony.handler "q:hear" { on = "answer",
			why = function(_, e) return e.value == "rude" and "Manners." end,
			run = function(self, e) say(self, e.question, e.option, e.value, e.amounts, e.expired) end }`
}

func asked(t *testing.T, fields string) *testgame.Game {
	t.Helper()
	g := modded(t, market, marketGoods, asking(fields))
	g.Run(1)
	wantNoFailures(t, g)
	return g
}

func TestAnAnswerPaysGivesAndRunsTheHandlerOnce(t *testing.T) {
	g := asked(t, `at = colony.entity "Ada",
		options = { { text = "Swap", value = "swap", cost = { stone = 5 }, gives = { coal = 30 } }, "No" }`).Reloaded()
	g.Order("answer 1 1")
	testgame.WantError(t, "a second answer", g.Try("answer 1 1"), "question 1 is closed")
	r := g.Wait(1300)
	wantSaid(t, g, "Ada 1 1 swap {} false")
	if r.Count("stone") != 7 || r.Count("coal") != 30 {
		t.Errorf("there are %d stone and %d coal", r.Count("stone"), r.Count("coal"))
	}
	if len(r.Questions) != 0 || len(r.Answered) != 1 || r.Answered[0].Chosen != 1 || r.Answered[0].Tick != 1 {
		t.Errorf("open: %+v; answered: %+v", r.Questions, r.Answered)
	}
}

func TestAQuestionThatExpiresTakesTheLastFreeOption(t *testing.T) {
	g := asked(t, `ticks = 20, options = { "One", "Two", { text = "Pay", cost = { stone = 1 } } }`)
	g.Run(19)
	wantSaid(t, g)
	g.Run(1)
	wantSaid(t, g, "nil 1 2 nil {} true")
}

func TestAnAnswerThatCannotBeGivenIsRefusedWithItsReason(t *testing.T) {
	g := asked(t, `options = {
		{ text = "Dear", cost = { stone = 13 } },
		{ text = "Crowd", needs = { dwarf = 2 } },
		{ text = "Twice", cost = { berries = 2, food = 2 } },
		{ text = "Rude", value = "rude" },
		{ text = "Trade", budget = 1, list = {
			{ cost = { stone = 1 }, price = -1, most = 50 }, { gives = { coal = 1 }, price = 5, most = 2 } } },
		"No" }`)
	before := g.Digest()
	for line, want := range map[string]string{
		"answer 1 1":       "It costs 13 stone",
		"answer 1 2":       "It needs 2 dwarves, and you have 1.",
		"answer 1 3":       "It costs 4 food, and you have 3.",
		"answer 1 4":       "Manners.",
		"answer 1 5 3 1":   "1 more than you have to spend",
		"answer 1 5 13":    "It costs 13 stone",
		"answer 1 5 12 3":  "row 2 takes from 0 to 2, not 3",
		"answer 1 5 -1":    "row 1 takes from 0 to 50, not -1",
		"answer 1 5 1 0 0": "3 amounts for a list of 2",
		"answer 1 6 1":     "no list",
		"answer 1 7":       "options 1 to 6",
		"answer 2 1":       "there is no question 2",
	} {
		testgame.WantError(t, line, g.Try("%s", line), want)
	}
	if g.Digest() != before {
		t.Error("a refused answer changed the game")
	}
	var possible []string
	for _, option := range g.Game.View().Questions()[0].Options {
		if option.WhyNot == "" {
			possible = append(possible, option.Text)
		}
	}
	if !slices.Equal(possible, []string{"Trade", "No"}) {
		t.Errorf("the possible options are %q", possible)
	}
	g = g.Reloaded()
	g.Order("answer 1 5 9 2")
	wantSaid(t, g, "nil 1 5 nil {9,2} false")
	if r := g.Wait(1); r.Count("stone") != 3 || r.Count("coal") != 2 {
		t.Errorf("there are %d stone and %d coal", r.Count("stone"), r.Count("coal"))
	}
}

func TestANarrowCostIsTakenBeforeAWideOne(t *testing.T) {
	g := modded(t, market, `items = { { kind = "berries", at = {2, 1}, count = 2 }, { kind = "meal", at = {4, 1}, count = 2 } }`,
		asking(`options = { { text = "Feast", cost = { food = 2, meal = 2 } }, "No" }`))
	g.Run(1)
	g.Order("answer 1 1")
	if r := g.Wait(1); r.Count("berries")+r.Count("meal") != 0 {
		t.Errorf("%d berries and %d meals are left", r.Count("berries"), r.Count("meal"))
	}
}

func TestMistakesInQuestionsAndAlertsAreNamed(t *testing.T) {
	mistakes := []mistake{
		{`colony.ask { options = { "A" } }`, `"text" is missing`},
		{`colony.ask { text = "?", options = {} }`, "from 1 to 9 options"},
		{`colony.ask { text = "?", options = { "A" }, default = 2 }`, "default is 2"},
		{`colony.ask { text = "?", options = { { text = "A", cost = { stone = 1 } } } }`, "one option must have no cost"},
		{`colony.ask { text = "?", options = { { text = "A", cost = { stone = 1 } }, "B" }, default = 1 }`, "always be possible"},
		{`colony.ask { text = "?", options = { { text = "A", cost = { stnoe = 1 } }, "B" } }`, `did you mean "stone"`},
		{`colony.ask { text = "?", options = { { text = "A", needs = { dwraf = 1 } }, "B" } }`, `did you mean "dwarf"`},
		{`colony.ask { text = "?", options = { { text = "A", list = { { gives = { coal = 9 }, most = 9999 } } } } }`, "500 stacks"},
		{`colony.ask { text = "?", options = { { text = "A", list = { { most = 1 } } } } }`, "no text"},
		{`colony.ask { text = "?", options = { "A" }, handler = "nobody" }`, `handler of on = "answer"`},
		{`colony.ask { text = "?", options = { "A" }, at = { 90, 1 } }`, "outside the map"},
		{`local t = {} for _, id in ipairs(colony.ids "item") do t[id] = 1 end local row = { needs = t, text = "A", most = 1 } ` +
			`local list = {} for i = 1, 50 do list[i] = row end colony.ask { text = "?", options = { { text = "A", list = list } } }`, "too long"},
		{`colony.alert("a", { text = "!", at = "here" })`, "expected a tile"},
		{`for i = 1, 101 do colony.alert("a" .. i, "!") end`, "at most 100 alerts"},
	}
	g := modded(t, market, "", onePerLine(`colony.handler "h%d" { on = "start", run = function() %s end }`, mistakes))
	g.Run(1)
	wantEachFailure(t, g, mistakes)
}

func TestQuestionsAndAlertsGoOnAlikeAfterALoad(t *testing.T) {
	g := modded(t, market, marketGoods, `
		colony.handler "q:ask" { on = "tick", every = 2, run = function()
			local id = colony.ask { text = "Day " .. colony.tick(), ticks = colony.random(1, 40), handler = "q:hear",
				options = { "A", { text = "B", value = "b", hint = "Hm.", gives = { coal = 1 } } } }
			if id % 7 == 0 then assert(colony.cancel_question(id - 1) ~= nil) end
		end }
		colony.handler "q:hear" { on = "answer", run = function(_, e)
			colony.alert("n" .. e.question % 5, { text = e.value .. " {time}", ticks = 15, at = colony.entity "Ada", tone = colony.pick { "plain", "good" } })
		end }`)
	g.Run(60)
	twin := g.Reloaded()
	r := g.Wait(500)
	twin.Run(500)
	wantNoFailures(t, g)
	if g.Digest() != twin.Digest() || len(r.Answered) != 200 {
		t.Errorf("the twins differ, or %d answers are kept", len(r.Answered))
	}
}

func TestAQuestionFollowsRenamesAndGoesWithItsGoods(t *testing.T) {
	path := testgame.Write(t, "q.lua", `colony.item "q:cup" {} colony.item "q:jug" {}
		colony.handler "q:old" { on = "answer", run = function() end }
		colony.handler "q:ask" { on = "start", run = function()
			colony.ask { text = "Cup?", handler = "q:old", options = { { text = "Yes", gives = { ["q:cup"] = 1 } } } }
			colony.ask { text = "Jug?", options = { { text = "Yes", gives = { ["q:jug"] = 1 } } } }
		end }`)
	g := testgame.New(t, sim.Options{Scenario: testgame.Write(t, "room.lua", `return { map = "XXX\nX.X\nXXX" }`), Mods: []string{path}})
	g.Run(1)
	save := g.Save()
	changed := testgame.Write(t, "q.lua", `colony.item "q:mug" { formerly = "q:cup" }
		colony.handler "q:new" { on = "answer", formerly = "q:old", run = function() colony.log("> heard") end }`)
	loaded, err := sim.Load(save, sim.Options{Mods: []string{changed}})
	if err != nil {
		t.Fatal(err)
	}
	g.Game = loaded
	testgame.WantError(t, "the jug", g.Try("answer 2 1"), "closed")
	g.Order("answer 1 1")
	wantSaid(t, g, "heard")
	if count := g.Wait(1).Count("q:mug"); count != 1 {
		t.Errorf("there are %d mugs", count)
	}
}

func TestATradeThatStaysOpenKeepsItsStockAndItsCredit(t *testing.T) {
	g := asked(t, `ticks = 50, options = { { text = "Trade", again = true, list = {
		{ cost = { stone = 1 }, price = -2, most = 10 }, { gives = { coal = 1 }, price = 5, most = 3 } } } }`)
	g.Order("answer 1 1 9 1")
	g = g.Reloaded()
	testgame.WantError(t, "too much stone", g.Try("answer 1 1 2"), "from 0 to 1")
	g.Order("answer 1 1 0 2")
	if option := g.Wait(1).Questions[0].Options[0]; option.Budget != 3 || option.List[1].Most != 0 {
		t.Errorf("what is left is %+v", option)
	}
	if r := g.Wait(50); len(r.Questions) != 0 || r.Count("coal") != 3 {
		t.Errorf("%d questions are open, with %d coal", len(r.Questions), r.Count("coal"))
	}
}

func TestVisitorsComeInOnAFloor(t *testing.T) {
	mod := testgame.Write(t, "v.lua", sayPrelude+`
		colony.creature "v:giant" { move = { height = 3 } }
		colony.handler "v:watch" { on = "tick", every = 10, run = function()
			if colony.due "v:call" then say(colony.duration(colony.due "v:call"), colony.noun("iron_bar", 2)) end
		end }
		local function onFloor(at) return not colony.solid(at) and colony.solid(at[1], at[2] + 1) end
		colony.event "v:call" { first = 31, warning = 30, visitors = { ["v:giant"] = 1 },
			run = function(arrival) assert(onFloor(arrival.visitors[1]:tile())) end }
		colony.event "v:bare" { first = 32, run = function(arrival) say(onFloor(arrival.tile)) end }`)
	for seed := range uint64(3) {
		g := testgame.New(t, sim.Options{Seed: seed + 1, Mods: []string{mod}})
		g.Run(50)
		wantSaid(t, g, "0:02 iron bars", "0:01 iron bars", "0:00 iron bars", "true")
	}
}
