package conveyors

import (
	"cmp"
	"iter"

	"colony/ai/nav"
	"colony/orders/internal/worksite"
	"colony/world"
	"colony/world/fixed"
)

// shelfTiles is how far along a stockpile an outlet sends goods, each way.
const shelfTiles = 12

// Lane is a conveyor, in one direction.
type Lane struct {
	Conveyor world.ID
	Back     bool // from its second end to its first
}

// Lanes yields the lanes of every conveyor, whether or not it runs.
func (n *Network) Lanes() iter.Seq[Lane] {
	return func(yield func(Lane) bool) {
		for id := range n.all.All() {
			for _, lane := range n.lanesOf(id) {
				if !yield(lane) {
					return
				}
			}
		}
	}
}

func (n *Network) lanesOf(id world.ID) []Lane {
	switch _, joined := n.Buildings.Ends(id); {
	case !joined || !n.Contains(id) || !n.World.Alive(id):
		return nil
	case n.Spec(id).BothWays:
		return []Lane{{id, false}, {id, true}}
	}
	return []Lane{{id, false}}
}

// Ends returns the inlet and the outlet of a lane.
func (n *Network) Ends(lane Lane) (inlet, outlet world.Point) {
	ends, _ := n.Buildings.Ends(lane.Conveyor)
	if lane.Back {
		return ends[1], ends[0]
	}
	return ends[0], ends[1]
}

// Ticks returns how long the ride along a lane takes.
func (n *Network) Ticks(lane Lane) int {
	return fixed.Int(n.length(lane.Conveyor)).Div(n.Spec(lane.Conveyor).Pace).Ceil()
}

// Stands lists the tiles from which a worker can load a lane.
func (n *Network) Stands(lane Lane, view nav.View) (stands []world.Point) {
	for p := range view.Resting(n.intake(lane).Grow(worksite.Reach).Clip(n.World.Bounds())) {
		if mouth := n.Mouth(lane, p); n.WithinReach(p, mouth) && !n.World.Forbidden(p) && !n.World.Forbidden(mouth) {
			stands = append(stands, p)
		}
	}
	return stands
}

// intake returns where a lane takes goods in: all along it, unless it winds or has a car.
func (n *Network) intake(lane Lane) world.Rect {
	inlet, outlet := n.Ends(lane)
	length := inlet.Distance(outlet) - worksite.Reach - 1 // nobody who can reach the outlet has a use for it
	if n.Spec(lane.Conveyor).HasCar || n.winds(lane.Conveyor) || length <= 0 {
		return inlet.Around(0)
	}
	return world.Span(inlet, inlet.Shift(length*cmp.Compare(outlet.X, inlet.X), length*cmp.Compare(outlet.Y, inlet.Y)))
}

// Mouth returns the tile at which a lane takes goods from a worker.
func (n *Network) Mouth(lane Lane, worker world.Point) world.Point {
	intake := n.intake(lane)
	return world.Pt(min(max(worker.X, intake.Min.X), intake.Max.X), min(max(worker.Y, intake.Min.Y), intake.Max.Y))
}

// WithinReach reports whether goods can be passed from one tile to another.
func (n *Network) WithinReach(from, to world.Point) bool {
	return from.Distance(to) <= worksite.Reach && world.ClearLine(n.World, from, to)
}

// Exits lists where a lane can set goods down: in its outlet, or else on the floor to
// either side. Failing that, goods that have come up go over the edge above, and others fall.
func (n *Network) Exits(lane Lane) []world.Point {
	inlet, outlet := n.Ends(lane)
	if n.bears(outlet) {
		return []world.Point{outlet}
	}
	if beside := n.floorsBeside(outlet); beside != nil {
		return beside
	}
	if outlet.Y < inlet.Y {
		return n.floorsBeside(outlet.Above())
	}
	for p := outlet; n.open(p); p = p.Below() {
		if n.bears(p) {
			return []world.Point{p}
		}
	}
	return nil
}

func (n *Network) floorsBeside(p world.Point) (floors []world.Point) {
	for _, side := range [...]world.Point{p.Shift(-1, 0), p.Shift(1, 0)} {
		if n.open(p) && n.bears(side) {
			floors = append(floors, side)
		}
	}
	return floors
}

func (n *Network) open(p world.Point) bool {
	return n.World.Contains(p) && !n.World.Shape(p).Has(world.Solid)
}

// bears reports whether goods can lie in a tile.
func (n *Network) bears(p world.Point) bool { return n.open(p) && worksite.HasFloor(n.World, p) }

// Shelf lists the tiles of the stockpile at an exit, the nearest first. Goods slide to them by themselves.
func (n *Network) Shelf(exit world.Point) (tiles []world.Point) {
	stores := func(p world.Point) bool { return n.bears(p) && n.Stockpiles.Contains(p) && !n.flooded(p) }
	if stores(exit) {
		tiles = append(tiles, exit)
	}
	left, right := true, true
	for i := 1; i <= shelfTiles && (left || right); i++ {
		left = left && stores(exit.Shift(-i, 0))
		right = right && stores(exit.Shift(i, 0))
		if left {
			tiles = append(tiles, exit.Shift(-i, 0))
		}
		if right {
			tiles = append(tiles, exit.Shift(i, 0))
		}
	}
	return tiles
}

// Feeds reports whether an exit is in or beside a building, which then takes its goods directly.
func (n *Network) Feeds(exit world.Point, building world.ID) bool {
	return n.Buildings.At(exit) == building || n.Buildings.At(exit.Shift(-1, 0)) == building || n.Buildings.At(exit.Shift(1, 0)) == building
}
