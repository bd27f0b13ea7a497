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
func (l *Lines) Lanes() iter.Seq[Lane] {
	return func(yield func(Lane) bool) {
		for id := range l.all.All() {
			for _, lane := range l.lanesOf(id) {
				if !yield(lane) {
					return
				}
			}
		}
	}
}

func (l *Lines) lanesOf(id world.ID) []Lane {
	switch _, joined := l.Buildings.Ends(id); {
	case !joined || !l.Contains(id) || !l.World.Alive(id):
		return nil
	case l.Spec(id).BothWays:
		return []Lane{{id, false}, {id, true}}
	}
	return []Lane{{id, false}}
}

// Ends returns the inlet and the outlet of a lane.
func (l *Lines) Ends(lane Lane) (inlet, outlet world.Point) {
	ends, _ := l.Buildings.Ends(lane.Conveyor)
	if lane.Back {
		return ends[1], ends[0]
	}
	return ends[0], ends[1]
}

// Ticks returns how long the ride along a lane takes.
func (l *Lines) Ticks(lane Lane) int {
	return fixed.Int(l.length(lane.Conveyor)).Div(l.Spec(lane.Conveyor).Pace).Ceil()
}

// Stands lists the tiles from which a worker can load a lane.
func (l *Lines) Stands(lane Lane, view nav.View) (stands []world.Point) {
	for p := range view.Resting(l.intake(lane).Grow(worksite.Reach).Clip(l.World.Bounds())) {
		if mouth := l.Mouth(lane, p); l.WithinReach(p, mouth) && !l.World.Forbidden(p) && !l.World.Forbidden(mouth) {
			stands = append(stands, p)
		}
	}
	return stands
}

// intake returns where a lane takes goods in: all along it, unless it winds or has a car.
func (l *Lines) intake(lane Lane) world.Rect {
	inlet, outlet := l.Ends(lane)
	length := inlet.Distance(outlet) - worksite.Reach - 1 // nobody who can reach the outlet has a use for it
	if l.Spec(lane.Conveyor).HasCar || l.winds(lane.Conveyor) || length <= 0 {
		return inlet.Around(0)
	}
	return world.Span(inlet, inlet.Shift(length*cmp.Compare(outlet.X, inlet.X), length*cmp.Compare(outlet.Y, inlet.Y)))
}

// Mouth returns the tile at which a lane takes goods from a worker.
func (l *Lines) Mouth(lane Lane, worker world.Point) world.Point {
	intake := l.intake(lane)
	return world.Pt(min(max(worker.X, intake.Min.X), intake.Max.X), min(max(worker.Y, intake.Min.Y), intake.Max.Y))
}

// WithinReach reports whether goods can be passed from one tile to another.
func (l *Lines) WithinReach(from, to world.Point) bool {
	return from.Distance(to) <= worksite.Reach && world.ClearLine(l.World, from, to)
}

// Exits lists where a lane can set goods down: in its outlet, or else on the floor to
// either side. Failing that, goods that have come up go over the edge above, and others fall.
func (l *Lines) Exits(lane Lane) []world.Point {
	inlet, outlet := l.Ends(lane)
	if l.bears(outlet) {
		return []world.Point{outlet}
	}
	if beside := l.floorsBeside(outlet); beside != nil {
		return beside
	}
	if outlet.Y < inlet.Y {
		return l.floorsBeside(outlet.Above())
	}
	for p := outlet; l.open(p); p = p.Below() {
		if l.bears(p) {
			return []world.Point{p}
		}
	}
	return nil
}

func (l *Lines) floorsBeside(p world.Point) (floors []world.Point) {
	for _, side := range [...]world.Point{p.Shift(-1, 0), p.Shift(1, 0)} {
		if l.open(p) && l.bears(side) {
			floors = append(floors, side)
		}
	}
	return floors
}

func (l *Lines) open(p world.Point) bool {
	return l.World.Contains(p) && !l.World.Shape(p).Has(world.Solid)
}

// bears reports whether goods can lie in a tile.
func (l *Lines) bears(p world.Point) bool { return l.open(p) && worksite.HasFloor(l.World, p) }

// Shelf lists the tiles of the stockpile at an exit, the nearest first. Goods slide to them by themselves.
func (l *Lines) Shelf(exit world.Point) (tiles []world.Point) {
	stores := func(p world.Point) bool { return l.bears(p) && l.Stockpiles.Contains(p) && !l.flooded(p) }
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
func (l *Lines) Feeds(exit world.Point, building world.ID) bool {
	return l.Buildings.At(exit) == building || l.Buildings.At(exit.Shift(-1, 0)) == building || l.Buildings.At(exit.Shift(1, 0)) == building
}
