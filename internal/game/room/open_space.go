package room

import (
	"colony/world"
	"colony/world/fixed"
)

// openSpace remembers tiles that were found to be in spaces too large to be rooms. That
// stays true, whatever is dug, until one of those very tiles is closed.
type openSpace struct {
	world   *world.World
	changed *world.Feed
	tiles   []bool // by cell
}

func newOpenSpace(w *world.World) *openSpace {
	return &openSpace{world: w, changed: w.NewFeed(), tiles: make([]bool, w.Cells())}
}

// update forgets all of the tiles, if any has been closed.
func (o *openSpace) update() {
	for _, p := range o.changed.Take() {
		if o.contains(p) && o.world.Shape(p).Has(world.Solid|world.Door) {
			clear(o.tiles)
		}
	}
}

func (o *openSpace) contains(p world.Point) bool {
	return o.world.Contains(p) && o.tiles[o.world.Cell(p)]
}

// add does nothing to a nil openSpace.
func (o *openSpace) add(tiles []world.Point) {
	if o == nil {
		return
	}
	for _, p := range tiles {
		o.tiles[o.world.Cell(p)] = true
	}
}

// Upkeep follows the changes to the map, so that they do not pile up.
func (r *Rooms) Upkeep() { r.open.update() }

// CraftingAround returns what the room that an entity is in multiplies its crafting by. That
// is asked in every tick of work, mostly in open halls, so it remembers those. Unlike the
// other queries, it is therefore not safe for concurrent use.
func (r *Rooms) CraftingAround(id world.ID) fixed.Num {
	p := r.world.Place(id)
	r.open.update()
	if r.open.contains(p) {
		return fixed.One
	}
	return r.find(p, r.open).Crafting()
}
