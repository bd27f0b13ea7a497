// Package buildings knows which building takes up each tile, and where home is.
// Only the camp, far ends and the anchors of decks are saved. The rest is derived from the world.
package buildings

import (
	"iter"

	"colony/ai"
	"colony/internal/record"
	"colony/orders/internal/container"
	"colony/orders/internal/rules"
	"colony/world"
)

// Index finds buildings by tile. It is the world's component for those that take up tiles.
type Index struct {
	// OnVacate is called with a building's anchor just before it gives up its tiles.
	OnVacate func(anchor world.Point)

	world        *world.World
	rules        *rules.Set
	anchors      world.Table[world.Point]
	byTile       container.TileMap[world.ID]
	farEnds      world.Table[world.Point]
	swapped      world.Table[struct{}] // the buildings that were built at their second ends
	byFarEnd     container.TileMap[world.ID]
	hearthsAdded int // tells [Homes] when to look again
}

// NewIndex returns an index with no buildings.
func NewIndex(w *world.World, r *rules.Set) *Index {
	return &Index{
		world:    w,
		rules:    r,
		byTile:   container.NewTileMap[world.ID](w),
		byFarEnd: container.NewTileMap[world.ID](w),
		OnVacate: func(world.Point) {},
	}
}

// Attach adds a building where it stands.
func (x *Index) Attach(id world.ID, _ *world.Kind) { x.occupy(id, x.world.Place(id)) }

// Detach forgets a building.
func (x *Index) Detach(id world.ID) {
	x.Vacate(id)
	x.unjoin(id)
	x.anchors.Delete(id)
}

// Snapshot lists the buildings, other than lifts, that have moved from their anchors.
func (x *Index) Snapshot() (moved []record.Anchor) {
	for id, anchor := range x.anchors.All() {
		if x.world.Place(id) != *anchor && !x.IsLink(id) {
			moved = append(moved, record.Anchor{ID: uint64(id), At: anchor.Record()})
		}
	}
	return moved
}

// Restore indexes the buildings of a loaded game. A lift may have been saved in
// motion, so its anchor is the first of its ends.
func (x *Index) Restore(links *ai.Links, moved []record.Anchor) {
	for _, r := range moved {
		// A change of rules may have removed the building.
		if anchor := x.anchors.Get(world.ID(r.ID)); anchor != nil && x.world.Contains(world.PointFrom(r.At)) {
			*anchor = world.PointFrom(r.At)
		}
	}
	x.byTile = container.NewTileMap[world.ID](x.world)
	for id, anchor := range x.anchors.All() {
		if ends, isLink := links.Ends(id); isLink {
			*anchor = ends[0]
		}
		x.occupy(id, *anchor)
	}
}

func (x *Index) occupy(id world.ID, anchor world.Point) {
	*x.anchors.Add(id) = anchor
	if x.IsHearth(id) {
		x.hearthsAdded++
	}
	for p := range x.Footprint(id).Points() {
		if old := x.byTile.Get(p); old != 0 && !x.world.Alive(old) {
			x.Vacate(old)
		}
		x.byTile.Set(p, id)
	}
}

// Vacate frees a building's tiles, ahead of its removal from the world.
func (x *Index) Vacate(id world.ID) {
	anchor := x.Anchor(id)
	if x.byTile.Get(anchor) != id {
		return
	}
	x.OnVacate(anchor)
	for p := range x.Footprint(id).Points() {
		x.byTile.Set(p, 0)
	}
}

// All yields every building, with those that are being removed.
func (x *Index) All() iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		for id := range x.anchors.All() {
			if !yield(id) {
				return
			}
		}
	}
}

// Contains reports whether an entity is in the index.
func (x *Index) Contains(id world.ID) bool { return x.anchors.Get(id) != nil }

// At returns the building that takes up a tile, or zero.
func (x *Index) At(p world.Point) world.ID { return x.byTile.Get(p) }

// SupportedBy returns the building whose floor a tile is, or zero.
func (x *Index) SupportedBy(floor world.Point) world.ID {
	id := x.At(floor.Above())
	if id == 0 || x.Anchor(id).Y != floor.Y-1 || x.rulesOf(id).Floorless || x.IsLink(id) || x.EndRules(id) != nil {
		return 0
	}
	return id
}

// Anchor returns the bottom left tile of a building, as it was built.
func (x *Index) Anchor(id world.ID) world.Point { return *x.anchors.Get(id) }

// Footprint returns the tiles that a building takes up.
func (x *Index) Footprint(id world.ID) world.Rect {
	if x.Spans(id) {
		return world.Span(x.Anchor(id), *x.farEnds.Get(id))
	}
	return x.world.Kind(id).Footprint(x.Anchor(id))
}

// UseTile returns where a building is used from.
func (x *Index) UseTile(id world.ID) world.Point {
	return x.Anchor(id).Shift((x.world.Kind(id).Size.X-1)/2, 0)
}

// IsHearth reports whether a building counts as home.
func (x *Index) IsHearth(id world.ID) bool { return x.rulesOf(id).Hearth }

// Fills reports whether a building keeps tiles of its own in its place.
func (x *Index) Fills(id world.ID) bool { return x.rulesOf(id).Fills }

// IsVital reports whether it takes force to cut a building off from home.
func (x *Index) IsVital(id world.ID) bool { return x.rulesOf(id).Vital }

// IsLink reports whether a building is a lift or a portal.
func (x *Index) IsLink(id world.ID) bool { return rules.IsLink(x.world.Kind(id)) }

// Blueprint returns what a building was built from, or nil if it cannot be built.
func (x *Index) Blueprint(id world.ID) *rules.Blueprint { return x.rulesOf(id).Blueprint }

func (x *Index) rulesOf(id world.ID) *rules.Building {
	return &x.rules.Buildings[x.world.Kind(id).Index]
}

// AnySeen reports whether the colony has seen a building of a kind.
func (x *Index) AnySeen(kind *world.Kind) bool {
	for id := range x.All() {
		if x.world.Kind(id) == kind && x.world.Seen(x.UseTile(id)) {
			return true
		}
	}
	return false
}
