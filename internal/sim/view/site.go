package view

import (
	"cmp"
	"slices"

	"colony/orders"
	"colony/world"
)

// How far a building is moved to a site.
const (
	siteDrop   = 12
	siteAcross = 6
	siteAbove  = 2
	siteBelow  = 3
)

// Fits reports whether something could be planned with its bottom left at a tile,
// once the work that is marked is done. It may replace a plan of the same size.
func (r Reader) Fits(name string, at world.Point) bool {
	o := r.systems.Orders
	blueprint, err := o.Blueprint(name)
	if err != nil {
		return false
	}
	footprint := world.Span(at, at.Shift(blueprint.Size.X-1, 1-blueprint.Size.Y))
	if footprint.Clip(r.systems.World.Bounds()) != footprint {
		return false
	}
	draft, err := o.DraftBuilding(blueprint, at, at, false)
	return err == nil && len(draft.Tiles()) > 0
}

// SiteNear returns where a building fits, and replaces no plan: on the floor under a
// tile, or else as near there as it can. Marked work counts as done.
func (r Reader) SiteNear(name string, at world.Point) (site world.Point, found bool) {
	free := func(p world.Point) bool { return r.Fits(name, p) && r.cell(p).Planned == nil }
	for drop := 0; drop < siteDrop && !free(at) && r.willBeEmpty(at) && r.willBeEmpty(at.Below()); drop++ {
		at = at.Below()
	}
	// A site on the same floor is better than a nearer one on another.
	distance := func(p world.Point) int { return max(p.X-at.X, at.X-p.X) + siteAcross*max(p.Y-at.Y, at.Y-p.Y) }
	near := slices.Collect(world.Span(at.Shift(-siteAcross, -siteAbove), at.Shift(siteAcross, siteBelow)).Points())
	slices.SortStableFunc(near, func(a, b world.Point) int { return cmp.Compare(distance(a), distance(b)) })
	if i := slices.IndexFunc(near, free); i >= 0 {
		return near[i], true
	}
	return site, false
}

// willBeEmpty reports whether nothing will stand in the way of a fall through a tile.
func (r Reader) willBeEmpty(p world.Point) bool {
	c := r.cell(p)
	if c.Planned != nil {
		return false
	}
	return r.systems.Orders.Clears(orders.Labour(c.Order)) || c.Tile != nil && c.Tile.Shape == 0
}
