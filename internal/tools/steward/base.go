package steward

import (
	"colony/internal/sim/view"
	"colony/internal/tools/steward/internal/player"
	"slices"

	"colony/world"
)

// The base is three floors under the first hearth, on both sides of one shaft.
const (
	floors      = 3
	floorHeight = 3  // two open rows and one of rock
	wingLength  = 16 // tiles to each side of the shaft
)

// baseLayout gives the positions of the parts of the base.
type baseLayout struct{ home world.Point }

func (b baseLayout) shaftTop() world.Point { return b.home.Shift(2, 1) }

// fromShaft returns how many columns a tile is from the shaft.
func (b baseLayout) fromShaft(p world.Point) int { return abs(p.X - b.shaftTop().X) }

// tile returns the tile on a floor that is some columns to the right of the shaft.
func (b baseLayout) tile(floor, column int) world.Point {
	return b.shaftTop().Shift(column, floorHeight*(floor+1))
}

// bottomRow returns the row of rock under the lowest floor.
func (b baseLayout) bottomRow() int { return b.tile(floors-1, 0).Y + 1 }

// room is a stretch of one floor, and what goes in it.
type room struct {
	floor     int
	from, to  int    // columns from the shaft
	build     string // what it is filled with, or "" for a stockpile
	stockpile string // the stockpile's filter
}

// plannedRooms lists what the base of a colony of some size should have, the most urgent first.
func plannedRooms(population int) []room {
	farms := min(population+2, wingLength-1)
	// Migrants come only to spare beds, so the beds set the size of the colony.
	beds := min(population+3, wingLength-1)
	rooms := []room{
		{floor: 0, from: -1 - farms, to: -2, build: "farm"},
		{floor: 0, from: 2, to: 4, build: "carpenter"},
		{floor: 0, from: 5, to: 7, build: "kitchen"},
		{floor: 0, from: 8, to: 10, build: "brewery"},
		{floor: 0, from: 11, to: wingLength, stockpile: "food drink crop"},
		{floor: 1, from: -4, to: -2, build: "smelter"},
		{floor: 1, from: -7, to: -5, build: "forge"},
		{floor: 2, from: 2, to: 1 + beds, build: "bed"},
		{floor: 1, from: 2, to: wingLength, stockpile: "wood coal iron_ore copper_ore gold_ore bar plank"},
	}
	if population > wingLength/2 {
		rooms = append(rooms,
			room{floor: 1, from: -10, to: -8, build: "smelter"},
			room{floor: 1, from: -wingLength, to: -11, build: "farm"},
		)
	}
	return rooms
}

// buildBase orders what the base lacks. It starts a room only once those before
// it are nearly dug, so that the first farm is not held up by the last bed.
func (t *turn) buildBase(rooms []room) {
	const maxUndug = 40
	undug := 0
	for _, r := range rooms {
		top, landing := t.base.shaftTop(), t.base.tile(r.floor, 0)
		if t.needsOrder(world.Span(top, landing), player.IsLadder) {
			t.Order("shaft %v %v", top, landing)
		}
		row := world.Span(t.base.tile(r.floor, r.from), t.base.tile(r.floor, r.to))
		// The hall is the room and the way to it from the shaft, two tiles high.
		hall := row.Union(landing.Around(0))
		hall.Min.Y--
		if t.needsOrder(hall, player.IsOpen) {
			t.Order("dig %v", hall)
		}
		t.bridgeHoles(hall)
		t.furnish(r, row)
		undug += t.Colony.CountCells(hall, func(c view.Cell) bool { return !player.IsOpen(c) })
		if undug > maxUndug {
			return
		}
	}
}

// needsOrder reports whether an area has a tile that is neither done nor ordered.
func (t *turn) needsOrder(area world.Rect, done func(view.Cell) bool) bool {
	return t.Colony.AnyCell(area, func(c view.Cell) bool { return !done(c) && !player.HasOrder(c) })
}

// bridgeHoles orders platforms wherever a hall has broken into a cave below it.
func (t *turn) bridgeHoles(hall world.Rect) {
	for x := hall.Min.X; x <= hall.Max.X; x++ {
		p := world.Pt(x, hall.Max.Y+1)
		if c := t.Colony.Cell(p); x != t.base.shaftTop().X && player.IsOpen(c) && !c.Tile.Platform && !player.HasOrder(c) {
			t.Order("remove %v", p)
			t.Order("build platform %v", p)
		}
	}
}

// furnish orders a room's buildings or its stockpile, unless every tile of its row is in use.
func (t *turn) furnish(r room, row world.Rect) {
	if !t.hasFreeTile(row) {
		return
	}
	if r.build == "" {
		t.Order("stockpile %v %s", row, r.stockpile)
		return
	}
	if r.build == "door" {
		row.Min.Y-- // the hall is two tiles high
	}
	accepted := t.Order("build %s %v", r.build, row)
	if accepted {
		t.Order("priority %v 7", row)
	}
}

func (t *turn) hasFreeTile(area world.Rect) bool {
	for p := range area.Points() {
		if c := t.Colony.Cell(p); c.Stockpile || c.Planned != nil || player.HasTag(c, "built") {
			continue
		}
		covers := func(f view.Figure) bool { return f.Kind.Class == world.Building && f.Tiles.Contains(p) }
		if !slices.ContainsFunc(t.Colony.AllFigures(), covers) {
			return true
		}
	}
	return false
}
