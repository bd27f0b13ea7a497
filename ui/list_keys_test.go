package ui

import (
	"image"
	"testing"

	"github.com/rivo/tview"
)

func TestReboundListKeysWorkAndAreTheOnesShown(t *testing.T) {
	p := inHall(t)
	p.configure("[keys]\nlist_down = 'z'\nlist_choose = 'F2'\nlist_search = 'F3'\ndwarves_sort = 'o'\nmenu_resume = 'b'")
	p.press("b")
	p.sees("F2 place", "F3 search")
	p.press("j Down Enter z")
	p.mouse(tview.MouseScrollDown, image.Pt(10, 10))
	p.press("F2")
	p.sees("Build rope")
	p.press("Esc u")
	p.sees("(F3 search, o sort)")
	p.press("s o")
	p.sees("by name")
	p.press("Esc q r")
	p.sees("Resume")
	p.press("b")
	p.seesNo("Resume")
}

func TestAListsKeyWinsOverALetterOfItsRows(t *testing.T) {
	p := inHall(t)
	p.configure("[keys]\nlist_down = 'u'\nlist_up = 'b'")
	p.press("a u b Enter")
	p.sees("Dig", "Choose a corner")
	p.press("Esc b u u b Enter")
	p.sees("Build platform")
}

func TestAListsKeyIsReboundOnTheSettingsScreen(t *testing.T) {
	p := inHall(t)
	file := p.configure("")
	p.press("q e / d i s b a n d Enter Enter g Enter")
	p.sees("both squad_guard and squad_disband")
	p.press("Backspace z Enter")
	if s, err := file.Load(); err != nil || s.NameKeys("{squad_disband}") != "z" {
		t.Errorf("the file has %+v, %v", s, err)
	}
}
