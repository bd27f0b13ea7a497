package command_test

import (
	"strings"
	"testing"

	"colony/internal/sim/command"
	"colony/internal/tools/testgame"
)

func outcomeOf(t *testing.T, g *testgame.Game, line string) command.Outcome {
	t.Helper()
	parsed, err := command.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := g.Do(parsed)
	if err != nil {
		t.Fatalf("%q was refused: %v", line, err)
	}
	return outcome
}

func TestEveryOrderThatTakesNoTileSaysWhy(t *testing.T) {
	g := testgame.Scenario(t, `
		XXXXXXXXXX
		X........X
		XA.H...#.X
		XXXXXXXXXX`, `buildings = { { kind = "bed", at = {5, 2} } }`, `
		colony.order "polish" { tiles = { "stone" }, work = 1, applies = function() return false end }`)
	g.Order("forbid 8,1", "build wall 2,1", "set water 8,2")
	cases := map[string]string{
		"dig 1,1":          "there is nothing to dig: 1,1 is empty",
		"dig 0,0":          "there is bedrock at 0,0",
		"dig 1,1 4,2":      "there is ladder at 3,2; use remove",
		"dig 5,2":          "the bed is at 5,2; use remove",
		"harvest 6,1 7,2":  "there is nothing to harvest: there is stone at 7,2; use dig",
		"remove 7,2":       "there is nothing to remove: there is stone at 7,2; use dig",
		"build door 3,2":   "there is no room for a door: there is ladder at 3,2",
		"build ladder 5,2": "there is no room for a ladder: the bed is at 5,2",
		"build door 2,3":   "there is bedrock at 2,3",
		"shaft 3,2":        "no shaft can be sunk: there is ladder at 3,2",
		"shaft 2,1":        "a wall is planned at 2,1",
		"shaft 8,2":        "8,2 is flooded",
		"order polish 1,1": "polish does not apply: 1,1 is empty",
		"order polish 7,2": "does not allow it at 7,2",
		"stockpile 1,3":    "just above a floor",
		"forbid 8,1":       "forbidden already",
		"cancel 1,1":       "nothing to cancel",
		"priority 1,1 9":   "no mark or stockpile",
		"guard 0,0 9,0":    "open tile",
		"set stone 7,2":    "is stone already",
		"fill water 0,0 3": "can hold water",
		"erase 4,1":        "nothing to erase",
	}
	tried := map[string]bool{"link": true} // it takes both of its ends, or is refused
	for line, want := range cases {
		tried[strings.Fields(line)[0]] = true
		if got := outcomeOf(t, g, line); got.Tiles != 0 || !strings.Contains(got.WhyNone, want) {
			t.Errorf("%q gave %+v, want %q", line, got, want)
		}
	}
	for _, usage := range command.Usages() {
		if usage.Shape() == command.Area && !tried[usage.Verb] {
			t.Errorf("%s takes an area, and has no case here", usage.Verb)
		}
	}
}

func TestAnOrderThatDoesSomethingHasNoComplaint(t *testing.T) {
	g := testgame.Scenario(t, "A.# ###", "")
	for _, line := range []string{"dig 0,0 2,0", "stockpile 1,0", "cancel 1,0", "alarm on", "keep pick 1", "undo"} {
		if got := outcomeOf(t, g, line); got.WhyNone != "" {
			t.Errorf("%q gave %+v", line, got)
		}
	}
}

func TestACountHasOneLimitHoweverItIsWrong(t *testing.T) {
	g := testgame.Scenario(t, "A.. ###", "")
	for start, limit := range map[string]string{
		"keep pick":       "from 0 to 100000",
		"craft pick":      "from 0 to 100000",
		"fill water 1,0":  "from 1 to 8",
		"spawn dwarf 1,0": "from 1 to 10000",
	} {
		for _, count := range []string{"-1", "100001", "100000001", "99999999999999999999", "many"} {
			err := g.Try("%s %s", start, count)
			if err == nil {
				t.Fatalf("%s %s was taken", start, count)
			}
			stated := strings.Contains(err.Error()+" ", limit+" ") || strings.Contains(err.Error(), limit+",")
			if !stated && (strings.Contains(err.Error(), "from ") || count == "100001") {
				t.Errorf("%s %s: %v; want the limit %s", start, count, err, limit)
			}
		}
	}
}
