package script_test

import (
	"slices"
	"testing"

	"colony/internal/tools/testgame"
)

func TestAStateMachineMovesOnWhenToldTo(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		local function enter(self) say(self.memory.state, self:tile()) end
		colony.creature "imp" { actions = { "live" }, on_hurt = function(self) self.memory.state = "hide" end }
		colony.action "live" { tree = colony.states {
			start = "wake",
			wake = { enter = enter, next = function() return colony.tick() > 3 and "walk" or "wake" end },
			walk = {
				enter = enter,
				tree = function(self) return self:go(7, 4) end,
				next = function(self) return self:tile()[1] == 7 and "yelp" end,
			},
			yelp = { enter = enter, tree = function(self) self:hurt(1) return "running" end },
			hide = { enter = enter },
		} }`)
	g.Order("spawn imp 5,4")
	runTwins(t, g, 18, nil)
	wantSaid(t, g, "wake {5,4}", "walk {5,4}", "yelp {7,4}", "hide {7,4}")
}

func TestAStateMachineResumesAndNests(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		local function enter(self) say(self.memory.state) end
		colony.creature "imp" { actions = { "live" }, memory = { state = "outer" } }
		colony.action "live" { tree = colony.states {
			start = "first", first = { enter = enter },
			outer = {
				enter = enter,
				next = function() return "outer" end,
				tree = colony.states { start = "inner", inner = { enter = enter } },
			},
		} }`)
	g.Order("spawn imp 5,4")
	g.Run(9)
	wantSaid(t, g, "outer", "inner")
}

func TestAStateThatDoesNotExistIsNamed(t *testing.T) {
	t.Parallel()
	g := imps(t, "", `tree = colony.states { start = "rest", rest = { next = function() return "reest" end } }`)
	g.Run(2)
	wantFailure(t, g, 3, `did you mean "rest"?`)
}

// countSaid counts how often a mod has said each of some words.
func countSaid(g *testgame.Game, words ...string) (counts []int) {
	r := testgame.Report{Report: g.Game.View().Report()}
	for _, word := range words {
		counts = append(counts, logged(r, "> "+word))
	}
	return counts
}

func TestOneOfDrawsByWeight(t *testing.T) {
	t.Parallel()
	g := modded(t, hallMap, "", `
		local function saying(word) return function() say(word) end end
		local function either(a, b) return colony.one_of { { 1, a }, { 1, b } } end
		colony.creature "imp" { actions = { "choose" } }
		colony.action "choose" { tree = colony.repeating { colony.one_of {
			{ 0, saying "never" }, { function() return false end, saying "never" },
			{ function() return 1 end, saying "rare" },
			{ 8, either(either(saying "aa", saying "ab"), either(saying "ba", saying "bb")) },
		} } }`)
	g.Order("spawn imp 5,4 30")
	g.Run(30)
	counts := countSaid(g, "never", "rare", "aa", "ab", "ba", "bb")
	if counts[0] != 0 || counts[1] < 60 || counts[1] > 140 || slices.Min(counts[2:]) < 150 {
		t.Errorf("900 draws gave %v, and should give about 0, 100, and 200 of the rest", counts)
	}
}

func TestAMistakeInStatesOrOneOfIsNamed(t *testing.T) {
	t.Parallel()
	wantEachRefused(t, []mistake{
		{`colony.states { start = "reest", rest = {} }`, `did you mean "rest"?`},
		{`colony.states { rest = {} }`, "start: "},
		{`colony.states { start = "rest", rest = { nxet = print } }`, `rest: unknown field "nxet"`},
		{`colony.one_of { colony.wait {} }`, "expected a weight and a node"},
		{`colony.one_of { { -1, colony.wait {} } }`, "-1 is outside"},
		{`colony.action "a" { tree = colony.one_of {} }`, "nothing to choose from"},
	})
}
