package steward

import (
	"colony/internal/sim/view"
	"slices"
	"strings"

	"colony/world"
)

// defend keeps the armed dwarves together where an attack is expected, and sends them all
// at once against any foe that one of them would otherwise meet alone.
func (t *turn) defend() {
	const minAttackers = 2
	post, needed := t.guardPost()
	t.postGuards(post, needed)
	foe, found := t.foeInSight()
	if found && armedCount(t.Colony) >= minAttackers && t.shouldAllAttack(foe, post) {
		t.Order("attack %d", foe.ID)
	}
}

// postGuards has one area guarded while that is needed, and no other.
func (t *turn) postGuards(post world.Rect, needed bool) {
	stale := slices.ContainsFunc(t.Colony.Guarded, func(area world.Rect) bool { return !needed || area.Clip(post) != area })
	if stale {
		t.Order("dismiss")
	}
	if needed && (stale || len(t.Colony.Guarded) == 0) {
		t.Order("guard %v", post)
	}
}

// rescueStranded orders a way to each colonist that cannot get home.
func (t *turn) rescueStranded() {
	for _, c := range t.Colony.Colonists() {
		if c.Stranded {
			t.Order("connect %v", c.Tiles.Max)
		}
	}
}

// shouldAllAttack reports whether everyone should drop their work for a foe. Once the colony
// is equipped in iron, a foe that is far from the post is left to whoever meets it.
func (t *turn) shouldAllAttack(foe view.Figure, post world.Rect) bool {
	const near = 2 * world.SightRange
	return foe.Tiles.Max.Distance(post.Max) <= near || !equippedInIron(t.Colony)
}

// surfacePost returns the ground at the hearth, beside the top of the shaft.
func (t *turn) surfacePost() world.Rect {
	return world.Span(t.Colony.Home.Shift(-1, 0), t.Colony.Home.Shift(1, 0))
}

// guardPost returns where to stand guard, and whether that is needed now: at the forge during
// the siege, and otherwise on the surface in the last minute before a raid.
func (t *turn) guardPost() (post world.Rect, needed bool) {
	besieged := slices.ContainsFunc(t.Colony.Alerts, func(a view.Alert) bool { return a.Kind == "siege" })
	if besieged {
		if forge, lit := t.Colony.Locate(litForge); lit {
			return world.Span(forge.Shift(-4, 0), forge.Shift(2, 0)), true
		}
	}
	raidIsImminent := slices.ContainsFunc(t.Colony.Alerts, func(a view.Alert) bool {
		return a.Kind == "coming" && strings.Contains(a.Text, "raid") && strings.Contains(a.Text, " in 0:")
	})
	return t.surfacePost(), raidIsImminent
}

// foeInSight returns the creature that the alert for foes points at, unless it is fleeing.
func (t *turn) foeInSight() (foe view.Figure, found bool) {
	const maxDistance = 4 // tiles that it may have gone since the alert
	i := slices.IndexFunc(t.Colony.Alerts, func(a view.Alert) bool { return a.Kind == "foe" })
	if i < 0 {
		return view.Figure{}, false
	}
	nearest := maxDistance + 1
	for _, f := range t.Colony.AllFigures() {
		isOutsider := f.Kind.Class == world.Creature && f.Faction != world.Colony
		distance := f.Tiles.Max.Distance(t.Colony.Alerts[i].At)
		if isOutsider && f.Action != "flee" && distance < nearest {
			foe, nearest = f, distance
		}
	}
	return foe, nearest <= maxDistance
}

// defendCamp is defend for an expedition. Raiders from the edge are left to the traps until they are near.
func (e *expedition) defendCamp() {
	const minAttackers, near = 2, wingLength - 4
	post, needed := e.guardPost()
	raid := slices.IndexFunc(e.Colony.Alerts, func(a view.Alert) bool { return a.Kind == "raid" && a.At.Y <= e.base.bottomRow() })
	approaching := raid >= 0 && e.Colony.Alerts[raid].At.Y <= e.Colony.Home.Y+floorHeight
	_, lit := e.Colony.Locate(litForge)
	e.postGuards(post, needed && lit || approaching || e.expectsRaidFromEdge())
	foe, found := e.foeInSight()
	isOutside := foe.Tiles.Max.Y <= e.Colony.Home.Y+floorHeight && foe.Tiles.Max.Distance(e.Colony.Home) > near
	if found && armedCount(e.Colony) >= minAttackers && !isOutside {
		e.Order("attack %d", foe.ID)
	}
}

// expectsRaidFromEdge reports whether foes will be on the surface by the time that the dwarves can be.
func (e *expedition) expectsRaidFromEdge() bool {
	return slices.ContainsFunc(e.Colony.Alerts, func(a view.Alert) bool {
		atEdge := a.At.X == 0 || a.At.X == e.Colony.Bounds.Max.X
		soon := strings.Contains(a.Text, " in 0:0") || e.layer > uplands && strings.Contains(a.Text, " in 0:1")
		return a.Kind == "coming" && !a.Good && atEdge && soon
	})
}
