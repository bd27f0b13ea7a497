package ui

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/ui/internal/describe"
)

// farFight has Bor in a cell with a troll, far from home.
const farFight = `return {
	map = ("X"):rep(90) .. "\n" .. ("X" .. ("."):rep(80) .. "X.......X\n"):rep(2) .. ("X"):rep(90),
	home = {2, 2},
	creatures = {
		{ kind = "dwarf", name = "Ada", at = {2, 2} },
		{ kind = "dwarf", name = "Bor", at = {86, 2} },
		{ kind = "troll", at = {85, 2} },
	},
}`

func (p *player) waitUntil(what string, holds func() bool) {
	p.Helper()
	for range 300 {
		if holds() {
			return
		}
		p.wait(1)
	}
	p.Fatalf("never %s\n%s", what, p.screen())
}

func TestTroubleOutOfViewHasASignAndTabGoesThere(t *testing.T) {
	p := playing(t, 1<<24, Options{Game: scenario(t, farFight)})
	p.waitUntil("a sign", func() bool { return strings.Contains(p.screen(), "Bor fighting (Tab) ▸") })
	var peril view.Alert
	p.waitUntil("an alert", func() bool {
		i := slices.IndexFunc(p.overview().Alerts, func(a view.Alert) bool { return a.Kind == "peril" })
		if i >= 0 {
			peril = p.overview().Alerts[i]
		}
		return i >= 0
	})
	p.sees("Bor badly hurt (Tab) ▸", "Bor is badly hurt", "under attack")
	for _, pending := p.session().TakeIncident(); pending; {
		_, pending = p.session().TakeIncident()
	}
	for _, stop := range []string{"the sign", "the alert"} {
		p.press("Tab")
		if !p.cursor().Following || p.cursor().Selected != peril.Who {
			t.Errorf("Tab did not follow Bor for %s\n%s", stop, p.screen())
		}
		p.seesNo("(Tab) ▸")
	}
}

func TestAFighterIsNotIdleBetweenBlows(t *testing.T) {
	fighter := view.Creature{Doing: "deciding what to do"}
	fighter.Action = "idle"
	fighter.Fights = true
	if got := describe.ActivityWithin(fighter, 10).Text; got != "fighting" {
		t.Errorf("it is %q", got)
	}
}

func TestTheLastZoomSaysThatItIs(t *testing.T) {
	p := inHall(t)
	p.press("> >")
	p.sees("This is the closest view.")
	p.press("< < < <")
	p.sees("This is the widest view.")
}

func TestTheLegendsColumnsStandApart(t *testing.T) {
	p := playing(t, 1<<24, Options{Game: scenario(t, hall), ASCII: true})
	p.resize(160, 48)
	p.press("?")
	if screen := p.screen(); !strings.Contains(screen, "crowd's size  ") {
		t.Errorf("got\n%s", screen)
	}
}
