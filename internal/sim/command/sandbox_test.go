package command_test

import (
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

const sandboxRoom = `
	XXXXXXXXXX
	X........X
	XA.......X
	XXXXXXXXXX`

func TestSandboxCommandsChangeTheWorld(t *testing.T) {
	g := testgame.Scenario(t, sandboxRoom, "")
	g.Order("spawn wood 2,2 45", "spawn dwarf 3,2 2", "spawn forge 5,2", "set dirt 8,1 8,2", "kill ada")
	r := g.Wait(0)
	spawned := r.Count("wood") == 45 && len(r.Creatures) == 2 && r.Creatures[0].Name != "" && len(r.Buildings) == 1
	if !spawned || r.Who("Ada").ID != 0 || r.At(8, 1) != "%" {
		g.Failf("a command had no effect")
	}
	err := g.Try("push %d 200,0", r.Items[0].ID)
	r = g.Wait(1)
	if err != nil || r.Items[0].Tile != (view.Pair{7, 2}) {
		g.Failf("the wood did not fly to the wall: %v", err)
	}
}

func TestErasingLeavesNothingBehind(t *testing.T) {
	g := testgame.Scenario(t, strings.Replace(sandboxRoom, "A", ".", 1),
		`creatures = {
			{ kind = "dwarf", name = "Ada", at = {1, 2} },
			{ kind = "dwarf", at = {3, 2}, gear = {"spear"} },
		}`)
	g.Order("spawn wood 2,2 45", "spawn forge 5,2", "link portal 8,2 4,2", "erase 2,2 5,2")
	r := g.Wait(5)
	if len(r.Creatures) != 1 || r.Who("Ada").ID == 0 || len(r.Items)+len(r.Buildings) > 0 {
		g.Failf("more than Ada is left, or less")
	}
}

func TestARefusedSandboxCommandChangesNothing(t *testing.T) {
	g := testgame.Scenario(t, sandboxRoom, `buildings = { { kind = "forge", at = {5, 2} } }`)
	before := g.Digest()
	for line, want := range map[string]string{
		"spawn dwraf 2,2":       `did you mean "dwarf"?`,
		"spawn water 2,2":       "use set water 2,2",
		"spawn dwarf 0,0":       "there is bedrock at 0,0",
		"spawn troll 2,1":       "there is bedrock at 2,0",
		"spawn dwarf 2,2 10001": "from 1 to 10000",
		"spawn bed 6,2":         "the forge is at 6,2",
		"spawn portal 2,2":      "two ends",
		"link portal 2,2":       "another tile",
		"link lift 2,2 2,0":     "there is bedrock at 2,0",
		"link bed 2,2 3,2":      "one end",
		"fill stone 2,2 1":      "unknown fluid",
		"fill water 2,2 9":      "from 1 to 8",
		"home 0,0":              "there is bedrock at 0,0",
		"set ston 2,2":          `did you mean "stone"?`,
		"set stone 2,2 10,2":    "outside the map",
		"kill 99":               "nothing has the id 99",
		"push 1 1,1":            "cannot be pushed",
		"push Ada 99999,0":      "the limit is 200",
		"push Ada 0,-201":       "the limit is 200",
	} {
		testgame.WantError(t, line, g.Try("%s", line), want)
		if g.Digest() != before {
			t.Fatalf("%q changed the game", line)
		}
	}
}

func TestHomeMovesInAGameThatIsUnderWay(t *testing.T) {
	g := testgame.Scenario(t, sandboxRoom, "")
	g.Wait(5)
	g.Order("home 4,2")
	if g.View().Report().Home != (view.Pair{4, 2}) {
		g.Failf("home has not moved")
	}
}

func TestSpawningStopsAtTheLimit(t *testing.T) {
	g := testgame.Scenario(t, sandboxRoom, "", `colony.item "mote" { stack = 1 }`)
	testgame.WantError(t, "a tall heap", g.Try("spawn mote 4,2 10001"), "the limit for one heap of motes is 10000")
}

func TestOnlyAScenarioIsASandbox(t *testing.T) {
	generated := testgame.New(t, sim.Options{Size: world.Pt(48, 32)}).Reloaded()
	testgame.WantError(t, "a generated world", generated.Try("set air 1,1"), "only in a scenario")
	testgame.Scenario(t, sandboxRoom, "").Reloaded().Order("set air 1,1")
}
