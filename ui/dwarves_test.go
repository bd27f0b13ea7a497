package ui

import (
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

func withGrapple(t *testing.T, colors int) *player {
	source := strings.Replace(keep, `at = {11, 6}`, `at = {11, 6}, gear = {"grapple"}, health = 80`, 1)
	p := playing(t, colors, Options{Game: scenario(t, source)})
	p.resize(80, 24)
	return p
}

func TestTheDwarfWithTheGrappleIsAFewKeysAway(t *testing.T) {
	p := withGrapple(t, 0)
	p.press("u / g r a Enter")
	p.sees("grapple 8")
	p.press("f")
	p.seesNo("grapple 8")
	if followed, _ := p.game().Game.Creature(p.cursor().Selected); followed.Name != "Cam" || !p.cursor().Following {
		t.Errorf("the cursor is on %q", followed.Name)
	}
}

func TestTheListOfDwarvesIsSorted(t *testing.T) {
	p := withGrapple(t, 0)
	p.press("u Down s s s")
	p.sees("by health", "Cam is a dwarf")
}

func TestASheetOpensWithAPortraitAndThreeLines(t *testing.T) {
	for colors, face := range map[int]string{1 << 24: "▀▀▀▀▀▀▀▀▀▀▀▀▀▀", 0: "o    o"} {
		p := withGrapple(t, colors)
		p.press("u End Enter")
		p.sees(face, "Cam is a dwarf", "Hooks ledges 8 tiles off.", "Health")
	}
}

func TestADwarfIsRenamedFromItsSheet(t *testing.T) {
	p := withGrapple(t, 0)
	p.press("u Enter r")
	for name, refusal := range map[string]string{
		"bor": "The name Bor is taken", "Ada Two": "one word", "[red]Ada": "not '['", "7up": "begins with a letter",
		"ALL": "commands use that word", "Ada,Bor": "not ','", strings.Repeat("a", 21): "longer than 20",
	} {
		p.write(name)
		p.press("Enter")
		p.sees(refusal)
		p.press("Esc r")
	}
	p.write(" Þóra ")
	p.press("Enter")
	p.sees("─ Þóra ─", "Þóra is a dwarf", "Ada is now called Þóra.")
	p.press("Esc")
	p.sees("Þóra is a dwarf")
}

func TestTheSidebarHasAnEpithetWhereThereIsRoom(t *testing.T) {
	const epithet = `colony.handler "titles:give" { on = "start", run = function() colony.entity("Ada"):set_epithet("the Bold") end } `
	mods := []string{testgame.Write(t, "titles.lua", epithet)}
	p := playing(t, 0, Options{Game: testgame.New(t, sim.Options{Scenario: testgame.Write(t, "keep.lua", keep), Mods: mods}).Game})
	p.wait(2)
	p.resize(140, 45)
	p.sees("Ada the Bold")
	p.resize(80, 24)
	p.seesNo("the Bold")
}
