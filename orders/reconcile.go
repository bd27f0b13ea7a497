package orders

import (
	"slices"

	"colony/world"
)

// Reconcile drops the work and the claims that a change of rules has made
// impossible. Call it once the minds have been restored.
func (o *Orders) Reconcile() {
	var doubtful []world.Point
	for p := range o.marks.tiles.all() {
		doubtful = append(doubtful, p)
	}
	for id, f := range o.fixtures.All() {
		area := o.world.Kind(id).Footprint(f.at)
		area.Max.Y++ // and its floor
		doubtful = slices.AppendSeq(doubtful, area.Points())
	}
	for _, p := range doubtful {
		if o.world.Contains(p) {
			o.tileChanged(world.Event{Kind: world.TileChanged, At: p})
		}
	}
	for id, shop := range o.workshops.All() {
		if o.minds.Doing(id) == nil {
			o.clearWorkshop(id, shop)
		}
	}
	var owners []world.ID
	for owner := range o.ledger.byOwner.All() {
		owners = append(owners, owner)
	}
	for _, owner := range owners {
		if o.minds.Doing(owner) == nil || slices.ContainsFunc(o.ledger.of(owner), func(c claim) bool { return !o.honoured(c) }) {
			o.minds.Interrupt(owner)
			o.releaseAll(owner)
		}
	}
	o.rematch = true
}

// Clears reports whether a tile can be marked for a labour.
func (o *Orders) Clears(labour Labour) bool {
	return labour == Dig || labour == Harvest || labour == Remove || o.rules.kind(labour) != nil
}
