package steward

import (
	"slices"
	"strings"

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
	if foe, found := t.foeInSight(); found && t.armed() >= 2 && t.worthASally(foe, post) {
		t.order("attack %d", foe.ID)
	}
	for _, c := range t.colonists {
		if c.Stranded && t.Game.Tick()%planTicks == 0 {
			t.order("connect %v", c.Tiles.Max)
		}
	}
}

// worthASally reports whether everyone should drop their work for a foe. One that is
// far from the post is left to whoever meets it, once they are all in armour.
func (t *turn) worthASally(foe sim.Figure, post world.Rect) bool {
	const near = 2 * world.SightRange
	return foe.Tiles.Max.Distance(post.Max) <= near || !t.readyForTheDeep()
}

// gate returns the ground between the hearth and the shaft.
func (t *turn) gate() world.Rect { return world.Span(t.Home.Shift(-1, 0), t.Home.Shift(1, 0)) }

// post returns where to stand guard, and whether there is reason to now.
func (t *turn) post() (world.Rect, bool) {
	if forges := t.seen(litForge); len(forges) > 0 {
		return world.Span(forges[0].Tiles.Max.Shift(-4, 0), forges[0].Tiles.Max.Shift(2, 0)), true
	}
	return t.gate(), slices.ContainsFunc(t.Alerts, func(a sim.Alert) bool {
		return a.Kind == raidAlert && strings.Contains(a.Text, "raid") && strings.Contains(a.Text, " in 0:")
	})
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
