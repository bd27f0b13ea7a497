package signal

import (
	"slices"

	"colony/world"
	"colony/world/fixed"
)

const (
	// openTicks is how long a building stays open at the least: time for what stood on it to fall through.
	openTicks = 10
	// retryTicks is how often one that is kept from shutting tries again.
	retryTicks = 3
)

func (k *kind) tile(on bool) *world.Tile {
	if on {
		return k.onTile
	}
	return k.offTile
}

// owns reports whether a building of the kind may replace a tile in its place.
func (k *kind) owns(w *world.World, tile *world.Tile) bool {
	return k.offTile != nil && (tile == k.offTile || tile == k.onTile || tile == w.Air())
}

// place returns the tiles that a building fills.
func (n *Network) place(id world.ID) world.Rect { return n.orders.Buildings().Footprint(id) }

// Filled reports whether a tile is there only because a building keeps it there.
func (n *Network) Filled(p world.Point) bool {
	id := n.orders.BuildingAt(p)
	return id != 0 && n.kindOf(id).owns(n.world, n.world.Tile(p))
}

// Keeps reports whether a building keeps a tile of its own at a place, unless it is jammed there.
func (n *Network) Keeps(p world.Point) bool {
	id := n.orders.BuildingAt(p)
	return id != 0 && n.kindOf(id).offTile != nil
}

// unfilled lists the tiles that a building would set if it were on, or off. Any that
// something else has taken, such as sand, is left as it is.
func (n *Network) unfilled(id world.ID, on bool) (tiles []world.Point) {
	k := n.kindOf(id)
	if k.offTile == nil {
		return nil
	}
	for p := range n.place(id).Points() {
		if tile := n.world.Tile(p); tile != k.tile(on) && k.owns(n.world, tile) {
			tiles = append(tiles, p)
		}
	}
	return tiles
}

// refill gives a building the tiles of its state, or else tries again soon.
func (n *Network) refill(id world.ID) {
	w, filler := n.world, n.node(id)
	filler.refillAt = 0
	tiles := n.unfilled(id, filler.on)
	if len(tiles) == 0 {
		return
	}
	tile := n.kindOf(id).tile(filler.on)
	if !tile.Shape.Has(world.Watertight) {
		filler.openUntil = w.Tick() + openTicks
	} else if w.Tick() < filler.openUntil || n.occupant(tiles) != 0 {
		filler.refillAt = n.schedule(id, max(filler.openUntil, w.Tick()+retryTicks))
		return
	}
	for _, p := range tiles {
		if tile.Shape.Has(world.Watertight) {
			drained := n.drain(p)
			if !drained {
				filler.refillAt = n.schedule(id, w.Tick()+openTicks)
				return
			}
		}
		wasFloor := w.Shape(p).Has(world.Floor)
		w.SetTile(p, tile) // physics moves the items out
		if wasFloor && !tile.Shape.Has(world.Floor) {
			n.drop(p.Above())
		}
	}
}

// drop takes the footing from the creatures that stand in a tile. Otherwise one in mid-stride
// would still rest on the next tile, and could walk or jump away.
func (n *Network) drop(p world.Point) {
	for _, id := range slices.Collect(n.world.At(p)) {
		body, _ := n.physics.State(id)
		if n.world.Kind(id).Class == world.Creature && body.Grounded && !body.Figure.Hovers {
			n.physics.Teleport(id, p)
		}
	}
}

// drain pushes the fluid out of a tile, and reports whether there was room for it all.
func (n *Network) drain(p world.Point) bool {
	n.world.Displace(p)
	return n.world.Fill(p).Level == 0
}

// occupant returns a creature whose body is in one of some tiles, or zero.
func (n *Network) occupant(tiles []world.Point) world.ID {
	for _, p := range tiles {
		if occupants := n.physics.Occupants(p); len(occupants) > 0 {
			return occupants[0]
		}
	}
	return 0
}

// tileChanged has a building take back a tile of its own that has been cleared.
func (n *Network) tileChanged(p world.Point) {
	id := n.orders.BuildingAt(p)
	if filler := n.nodes.Get(id); filler != nil && filler.refillAt == 0 && len(n.unfilled(id, filler.on)) > 0 {
		filler.refillAt = n.schedule(id, n.world.Tick()+1)
	}
}

// clearFill takes away the tiles of a building that has gone.
func (n *Network) clearFill(id world.ID) {
	w := n.world
	for p := range n.place(id).Points() {
		if n.kindOf(id).owns(w, w.Tile(p)) {
			w.SetTile(p, w.Air())
		}
	}
}

// Raised returns how far a span has swung up, from zero to one. It is only for show.
func (n *Network) Raised(id world.ID) fixed.Num {
	const swingTicks = 6
	state := n.state(id)
	swung := fixed.One
	if state.openUntil > openTicks { // one that was set before the first tick has always been so
		swung = fixed.Ratio(min(n.world.Tick()-(state.openUntil-openTicks), swingTicks), swingTicks)
	}
	if state.on {
		return swung
	}
	return fixed.One - swung
}
