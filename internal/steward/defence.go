package steward

import (
	"slices"

	"colony/internal/sim"
	"colony/world"
)

// defend keeps the armed together where a blow is expected, and sends them all at
// once against any foe that one of them would otherwise meet alone.
func (t *turn) defend() {
	post, expected := t.post()
	for _, area := range []world.Rect{t.gate(), post} {
		wanted := expected && area == post
		if guarded := t.cell(area.Max).Guarded; wanted && !guarded {
			t.order("guard %v", area)
		} else if guarded && !wanted {
			t.order("cancel %v", area.Max)
		}
	}
	if foe, found := t.nearestFoe(); found && t.armed() >= 2 && !slices.ContainsFunc(t.colonists, func(c sim.Creature) bool { return c.Action == "attack" && c.Doing != "fighting" }) {
		t.order("attack %d", foe.ID)
	}
}

// gate returns the ground between the hearth and the shaft.
func (t *turn) gate() world.Rect { return world.Span(t.Home.Shift(-1, 0), t.Home.Shift(1, 0)) }

// post returns where to stand guard, and whether there is reason to now.
func (t *turn) post() (world.Rect, bool) {
	for _, f := range t.scene.Figures {
		if f.Kind.Is(coldForge) && f.Working || f.Kind.Is(litForge) {
			return world.Span(f.Tiles.Max.Shift(-4, 0), f.Tiles.Max.Shift(2, 0)), true
		}
	}
	return t.gate(), slices.ContainsFunc(t.Alerts, func(a sim.Alert) bool { return a.Kind == raidAlert && a.At.Y <= t.baseDepth()+world.SightRange })
}

const (
	litForge  = "lit_forge"
	raidAlert = "coming"
)

// nearestFoe returns the foe that is closest to any colonist, if one is close.
func (t *turn) nearestFoe() (foe sim.Figure, found bool) {
	if !slices.ContainsFunc(t.Alerts, func(a sim.Alert) bool { return a.Kind == "foe" }) {
		return foe, false
	}
	nearest := world.SightRange + 1
	for _, f := range t.scene.Figures {
		if f.Kind.Class != world.Creature || f.Kind.Faction == world.Colony || f.Action == "flee" {
			continue
		}
		for _, c := range t.colonists {
			if distance := c.Tiles.Max.Distance(f.Tiles.Max); distance < nearest {
				foe, nearest, found = f, distance, true
			}
		}
	}
	return foe, found
}
