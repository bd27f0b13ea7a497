package script_test

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/lua/modkit"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

func TestAWordThatNamesNothingIsAMistake(t *testing.T) {
	t.Parallel()
	for _, m := range []mistake{
		{`colony.creature "imp" { fights = { "colny" } }`, `did you mean "colony"?`},
		{`colony.item "dart" { body = { touches = { "creatures" } } }`, `did you mean "creature"?`},
		{`colony.item "hat" { gear = { worth = 1 } }`, `"slot" is missing`},
		{
			`colony.action "a" { sensor = colony.nearest_building { as = "x", tag = "bedd" }, tree = colony.wait {} }`,
			`did you mean "bed"?`,
		},
		{`colony.action "a" { sensor = colony.job { as = "x" }, tree = colony.wait {} }`, "labour is missing"},
		{`colony.action "a" { tree = colony.move_to { to = "self", reckless = "yes" } }`, "true or false"},
		{`colony.action "a" { tree = colony.wait { ticks = true } }`, "must be a number"},
	} {
		_, err := sim.New(sim.Options{Scenario: "sandbox", Mods: []string{testgame.Write(t, "m.lua", m.lua)}})
		if err == nil || !strings.Contains(err.Error(), m.want) || !strings.Contains(err.Error(), "m.lua:1") {
			t.Errorf("%s gave %v; want %s", m.lua, err, m.want)
		}
	}
}

func TestAFailedInputScoresNothingUnderAnyCurve(t *testing.T) {
	t.Parallel()
	g := imps(t, "", `considerations = { { input = function() error("oops") end, curve = "falling" } }`)
	r := g.Wait(10)
	if r.Creatures[1].Action == "meddle" {
		g.Failf("the action was chosen")
	}
}

func TestRouteTicksMeasuresWhatAFunctionFound(t *testing.T) {
	t.Parallel()
	for spot, chosen := range map[string]bool{"{5, 2}": true, "{9, 1}": false, "{0, 0}": false} {
		g := imps(t, "", `sensor = colony.sense { as = "x", function() return `+spot+` end },
			considerations = { { input = "route_ticks", to = "x", max = 8, curve = "below" } }`)
		r := g.Wait(3)
		if (r.Creatures[1].Action == "meddle") != chosen {
			t.Errorf("with a goal of %s it is %s", spot, r.Creatures[1].Action)
		}
	}
}

func TestAModCanReplaceABuiltInSegment(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, yardMap, "", `colony.segment "jump_up" { way = "leap", generate = function() end }`)
	if err := g.Try("move Ada 9,1"); err == nil {
		t.Error("Ada can still jump up")
	}
}

func TestWhyNamesAScriptThatIsSwitchedOff(t *testing.T) {
	t.Parallel()
	g := imps(t, "", `sensor = colony.sense { as = "x", unless = "nobody is hurt", function() worst = 1 end }`)
	why, _ := g.View().Reasoning(g.Wait(10).Creatures[1].ID)
	if reason := why.Options[0].Reason; !strings.Contains(reason, "switched off (mod1.lua:3: 'worst' needs 'local'") {
		t.Errorf("the reason is %q", reason)
	}
}

func TestCheckFindsUnsetGlobalsAndUntriedFunctions(t *testing.T) {
	t.Parallel()
	found, err := modkit.Check(testgame.Write(t, "m.lua", `speed = 3
		colony.creature "m:imp" { move = { speed = speed, rise = RISE },
			on_death = function() local worst; return wrost end }
		colony.handler "m:go" { on = "start", run = function() end }
		for i = 1, 3 do colony.handler("m:t" .. i) { on = "timer", run = function() return i end } end`), sim.Options{})
	if got := fmt.Sprint(found.Warnings, found.Uncalled); err != nil || len(found.Warnings) != 2 ||
		!strings.Contains(got, "m.lua:2: RISE") || !strings.Contains(got, "m.lua:3: wrost") ||
		!strings.HasSuffix(got, " [m.lua:3 m.lua:5]") {
		t.Errorf("it found %s, %v", got, err)
	}
}
