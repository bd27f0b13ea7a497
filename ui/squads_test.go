package ui

import (
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/world"
)

// keep has a ledge in sight at 6,1 that no dwarf can get at.
const keep = `return {
	map = [[
		XXXXXXXXXXXXXXXXXXXXXXXXXX
		X........................X
		X.....=..................X
		X........................X
		X........................X
		X........................X
		X........................X
		XXXXXXXXXXXXXXXXXXXXXXXXXX
	]],
	home = {2, 6},
	creatures = {
		{ kind = "dwarf", name = "Ada", at = {9, 6}, gear = {"spear"} },
		{ kind = "dwarf", name = "Bor", at = {10, 6}, gear = {"spear"} },
		{ kind = "dwarf", name = "Cam", at = {11, 6} },
	},
}`

func TestSquadsAreMadePostedAndDismissedFromTheMap(t *testing.T) {
	p := playing(t, 0, Options{Game: scenario(t, keep)})
	p.aim(20, 6)
	p.press("Q g")
	p.sees("Axe has no members yet")
	p.press("Enter Down Enter g Enter Right Enter")
	p.sees("Axe (2) guards 20,6", "B dismiss")
	p.aim(15, 6)
	p.press("Q n Down Enter g Enter Enter Q")
	p.sees("Ada", "guards 20,6", "Boar", "guards 15,6")
	p.seesNo("Ada, Bor")
	p.press("Esc B Enter")
	p.sees("Axe (1) guards 20,6", "Boar (1) at work")
	p.press("B Enter")
	p.sees("Axe (1) at work")
	p.seesNo("B dismiss")
	p.press("Q x")
	if squads := read(p, view.Reader.Squads); len(squads) != 1 || squads[0].Name != "Boar" {
		t.Errorf("the squads are %+v", squads)
	}
}

func TestLiftingAGuardKeepsTheStockpile(t *testing.T) {
	p := playing(t, 0, Options{Game: scenario(t, keep)})
	p.aim(20, 6)
	p.press("s Enter Enter Esc G Enter Enter Esc B")
	p.sees("Every guard is lifted")
	cell := read(p, func(r view.Reader) view.Cell { return r.Scene(world.Pt(20, 6).Around(0)).Cells[0] })
	if !cell.Stockpile || read(p, view.Reader.Defending) {
		t.Errorf("the tile is %+v", cell)
	}
}

func TestAnAttackPrefersAFoeThatCanBeGotAt(t *testing.T) {
	foes := `creatures = {
		{ kind = "goblin", name = "Perch", at = {6, 1}, move = { speed = 0 } },
		{ kind = "goblin", name = "Floor", at = {16, 6}, move = { speed = 0 } },`
	source := strings.Replace(keep, "creatures = {", foes, 1)
	for _, c := range []struct{ name, keys, want string }{
		{"from afar", "0 A", "Floor"},
		{"from the alert", "Tab A", "Floor"},
		{"while following the other", "f A", "Floor"},
		{"a squad", "0 Q a", "Floor"},
		{"with the cursor put on the other", "A", "Perch"},
	} {
		p := playing(t, 0, Options{Game: scenario(t, source)})
		p.order("squad Axe Ada")
		p.wait(4)
		p.sees("2 foes")
		p.aim(6, 1)
		p.press(c.keys)
		if got := read(p, view.Reader.SquadOrders)[0].Foe.Name; got != c.want {
			t.Errorf("%s: the target is %q, want %s", c.name, got, c.want)
		}
	}
}
