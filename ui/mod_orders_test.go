package ui

import "testing"

const masonryMod = `
colony.order "polish" {
	key = "y", about = "Make stone shine.", tiles = { "stone" }, glyph = "Ŷ", ascii = "Y",
	why = function(at) return at[2] == 3 and "The wax is cold." end,
}
colony.order "tap" { key = "d", about = "Listen for hollows.", tiles = { "stone" } }`

func TestAModOrderIsGivenByItsKey(t *testing.T) {
	p, _ := withMod(t, masonryMod)
	p.aim(9, 2)
	p.press("y Enter Down")
	p.sees("Polish", "1 held or locked")
	p.press("Enter Esc")
	p.wait(20)
	p.sees("Ŷ…")
	p.press("w")
	p.sees("wax is cold")
}

func TestAModOrderWhoseKeyIsTakenIsInTheListAndTheHelp(t *testing.T) {
	p, _ := withMod(t, masonryMod)
	p.aim(9, 3)
	p.press("? Tab End")
	p.sees("Polish: Make stone shine", "in the list, a    Tap: Listen for hollows")
	p.press("Esc a d")
	if verb := p.game().Tools.Current().Usage.Verb; verb != "dig" {
		t.Errorf("d picks up %s", verb)
	}
	p.press("Esc a")
	p.click("Tap")
	p.press("Enter Enter")
	p.sees("Tap: 1 tile.")
}
