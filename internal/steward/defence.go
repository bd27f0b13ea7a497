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
	// The last stand is made at the Forge, and nobody is sent away from it.
	if foe, found := t.foeInSight(); found && t.armed() >= 2 && (post == t.gate() || foe.Tiles.Max.Distance(post.Max) <= world.SightRange) {
		t.order("attack %d", foe.ID)
	}
}

// gate returns the ground between the hearth and the shaft.
func (t *turn) gate() world.Rect { return world.Span(t.Home.Shift(-1, 0), t.Home.Shift(1, 0)) }

// post returns where to stand guard, and whether there is reason to now.
func (t *turn) post() (world.Rect, bool) {
	if forges := t.seen(litForge); len(forges) > 0 {
		return world.Span(forges[0].Tiles.Max.Shift(-4, 0), forges[0].Tiles.Max.Shift(2, 0)), true
	}
	return t.gate(), slices.ContainsFunc(t.Alerts, func(a sim.Alert) bool { return a.Kind == raidAlert && a.At.Y <= t.baseDepth()+world.SightRange })
}

const (
	litForge  = "lit_forge"
	raidAlert = "coming"
)

// foeInSight returns the creature that the alert for foes points at.
func (t *turn) foeInSight() (foe sim.Figure, found bool) {
	const lag = 4 // tiles that it may have gone since the alert
	i := slices.IndexFunc(t.Alerts, func(a sim.Alert) bool { return a.Kind == "foe" })
	if i < 0 {
		return foe, false
	}
	nearest := lag + 1
	for _, f := range t.scene.Figures {
		distance := f.Tiles.Max.Distance(t.Alerts[i].At)
		if f.Kind.Class == world.Creature && f.Kind.Faction != world.Colony && f.Action != "flee" && distance < nearest {
			foe, nearest, found = f, distance, true
		}
	}
	return foe, found
}
