package combat_test

import (
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

func TestAHeavyFoeStrikesWhoeverHasADropBehindThem(t *testing.T) {
	const cliff = `
		XXXXXXXXXXXXXXXX
		X..............X
		X..............X
		X..............X
		XXXXXXXX.......X
		XXXXXXXX.......X
		XXXXXXXX.......X
		XXXXXXXX.......X
		XXXXXXXX.......X
		XXXXXXXX.......X
		XXXXXXXXXXXXXXXX`
	g := testgame.Scenario(t, cliff, creatures("dwarf Ada 5 3 "+immobile, "dwarf Bor 7 3 "+immobile, "troll Tor 6 3"))
	if r := g.Until("Bor is struck", 40, isHurt("Bor")); isHurt("Ada")(r) {
		g.Failf("Ada was struck first")
	}
	g.Until("Bor falls", 20, func(r testgame.Report) bool { return r.Who("Bor").Tile[1] > 6 })
}

const ropeBridge = `
	XXXXXXXXXXXXXXXXXXXX
	X..................X
	X.....-------......X
	XXXXXX.......XXXXXXX
	XXXXXX.......XXXXXXX
	XXXXXX.......XXXXXXX
	XXXXXXXXXXXXXXXXXXXX`

func TestARaiderCutsARopeThatIsInUse(t *testing.T) {
	for _, c := range []struct {
		name, ada, home string
		cuts            bool
	}{
		{"she hangs from it", "dwarf Ada 8 2 ", "home = {1, 2}", true},
		{"it is her way home", "dwarf Ada 4 2 ", "home = {18, 2}", true},
		{"she has no need of it", "dwarf Ada 4 2 ", "home = {1, 2}", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := testgame.Scenario(t, ropeBridge, creatures(c.ada+"move = { speed = 0.1 }", "goblin Gob 15 2")+c.home)
			r := g.Wait(60)
			if cut := r.At(6, 2) == "." && r.At(12, 2) == "."; cut != c.cuts || logged(r, "A rope has been cut by Gob") != c.cuts {
				g.Failf("the rope is cut: %t", cut)
			}
		})
	}
}

func gates(tiles ...string) string {
	return `buildings = {{ kind = "gate", at = {` + strings.Join(tiles, `} }, { kind = "gate", at = {`) + `} }}, `
}

func TestSappersAndTrollsBreakTheGatesInTheirWay(t *testing.T) {
	const passage = `
		XXXXXXXXXXXXXXXX
		X..............X
		X..............X
		XXXXXXXXXXXX.XXX
		XXXXXXXXXXXX.XXX
		XXXXXXXXXXXX.XXX
		XXXXXXXXXXXXXXXX`
	for _, c := range []struct {
		kind  string
		gates int // that are left
	}{{"sapper", 3}, {"troll", 1}, {"goblin", 5}} {
		t.Run(c.kind, func(t *testing.T) {
			raid := `colony.event "mod1:raid" { strength = 1, leaders = { ` + c.kind + ` = 1 }, foes = {{ kind = "goblin", cost = 99 }}, warning = 1, warns = "Drums.", arrives = "A raid." }
				colony.handler "mod1:begin" { on = "start", run = function() colony.fire("mod1:raid", 1, { 14, 2 }) end }`
			fields := creatures("dwarf Ada 1 2 "+immobile) + gates("5, 1", "5, 2", "9, 1", "9, 2", "12, 3")
			g := testgame.Scenario(t, passage, fields, raid)
			g.CheckEvery = 50
			if r := g.Wait(250); len(r.Buildings) != 5 {
				g.Failf("a gate broke too soon")
			}
			r := g.Wait(1400)
			if len(r.Buildings) != c.gates || logged(r, "A gate has been broken down") != (c.gates < 5) || r.At(12, 3) == "." {
				g.Failf("%d gates are left, not %d with the lid of the pit", len(r.Buildings), c.gates)
			}
		})
	}
}
