package steward

import (
	"slices"

	"colony/internal/sim"
	"colony/world"
)

// The base is three floors under the first hearth, on both sides of one shaft.
const (
	floors     = 3
	floorPitch = 3 // two rows of room and one of rock
	wing       = 16
)

// shaft returns the top of the main shaft.
func (t *turn) shaft() world.Point { return t.Home.Shift(2, 1) }

// offShaft returns how many columns lie between a tile and the main shaft.
func (t *turn) offShaft(p world.Point) int { return max(p.X-t.shaft().X, t.shaft().X-p.X) }

// spot returns a tile on one of the base's floors, some tiles from the shaft.
func (t *turn) spot(floor, across int) world.Point {
	return t.shaft().Shift(across, floorPitch*(floor+1))
}

// baseDepth returns the lowest row of the base, its last floor included.
func (t *turn) baseDepth() int { return t.spot(floors-1, 0).Y + 1 }

// room is a stretch of one floor, and what goes in it.
type room struct {
	floor, from, to int
	fill            string // a thing to build, or "" for a stockpile
	filter          string
}

// rooms lists what the base should have by now, the most pressing first.
func (t *turn) rooms() []room {
	// Migrants come only to spare beds, so the beds set the size of the colony.
	farms, beds := min(t.Population+2, wing-1), min(t.Population+3, wing-1)
	rooms := []room{
		{floor: 0, from: -1 - farms, to: -2, fill: "farm"},
		{floor: 0, from: 2, to: 4, fill: "carpenter"},
		{floor: 0, from: 5, to: 7, fill: "kitchen"},
		{floor: 0, from: 8, to: 10, fill: "brewery"},
		{floor: 0, from: 11, to: wing, filter: "food drink"},
		{floor: 1, from: -4, to: -2, fill: "smelter"},
		{floor: 1, from: -7, to: -5, fill: "forge"},
		{floor: 2, from: 2, to: 1 + beds, fill: "bed"},
		{floor: 1, from: 2, to: wing, filter: "wood coal iron_ore copper_ore gold_ore bar plank"},
	}
	if t.Population > wing/2 {
		rooms = append(rooms, room{floor: 1, from: -10, to: -8, fill: "smelter"}, room{floor: 1, from: -wing, to: -11, fill: "farm"})
	}
	return rooms
}

// buildBase orders what the base lacks. It opens a room only once those before
// it are nearly done, so that the first farm is not held up by the last bed.
func (t *turn) buildBase() {
	const mostWaiting = 40
	waiting := 0
	for _, r := range t.rooms() {
		foot := t.spot(r.floor, 0)
		if t.needs(world.Span(t.shaft(), foot), func(c sim.Cell) bool { return c.Tile != nil && c.Tile.Ladder }) {
			t.order("shaft %v %v", t.shaft(), foot)
		}
		strip := world.Span(t.spot(r.floor, r.from), t.spot(r.floor, r.to))
		hall := strip.Union(foot.Around(0))
		hall.Min.Y--
		if t.needs(hall, func(c sim.Cell) bool { return c.Tile != nil && !c.Tile.Solid }) {
			t.order("dig %v", hall)
		}
		t.floorOver(hall)
		t.furnish(r, strip)
		for p := range hall.Points() {
			if !t.open(p) {
				waiting++
			}
		}
		if waiting > mostWaiting {
			return
		}
	}
}

// floorOver bridges whatever caves a hall has broken into.
func (t *turn) floorOver(hall world.Rect) {
	for x := hall.Min.X; x <= hall.Max.X; x++ {
		p := world.Pt(x, hall.Max.Y+1)
		if c := t.cell(p); x != t.shaft().X && t.open(p) && !c.Tile.Platform && c.Order == "" {
			t.order("remove %v", p)
			t.order("build platform %v", p)
		}
	}
}

// needs reports whether an area has a tile that is neither done nor ordered.
func (t *turn) needs(area world.Rect, done func(sim.Cell) bool) bool {
	for p := range area.Points() {
		if c := t.cell(p); !done(c) && c.Order == "" {
			return true
		}
	}
	return false
}

func (t *turn) furnish(r room, strip world.Rect) {
	for p := range strip.Points() {
		c := t.cell(p)
		taken := c.Stockpile || c.Planned != nil || c.Tile != nil && slices.Contains(c.Tile.Tags, "built") ||
			slices.ContainsFunc(t.scene.Figures, func(f sim.Figure) bool { return f.Kind.Class == world.Building && f.Tiles.Contains(p) })
		switch {
		case taken:
			continue
		case r.fill == "":
			t.order("stockpile %v %s", strip, r.filter)
		case t.order("build %s %v", r.fill, strip):
			t.order("priority %v 7", strip)
		}
		return
	}
}

// harvest marks whatever is wanted and can be reached, the nearest first.
func (t *turn) harvest() {
	const enoughWood, atOnce = 45, 6
	wanted := func(tile *world.Tile) bool {
		switch {
		case tile == nil || slices.Contains(tile.Tags, "built") || slices.Contains(tile.Tags, "offer"):
			return false
		case slices.Contains(tile.Tags, "tree") || tile.Name == "cave_fungus":
			return t.have("wood") < enoughWood
		case slices.Contains(tile.Tags, "plant"):
			return t.have("food") < 2*t.Population
		}
		return true // plunder
	}
	marked, ripe := 0, []world.Point(nil)
	for _, tile := range t.preview("harvest %v", t.Bounds).Tiles {
		switch c := t.cell(tile.At); {
		case c.Order != "" && tile.Blocked == "":
			marked++
		case c.Order == "" && tile.Blocked == "" && wanted(c.Tile):
			ripe = append(ripe, tile.At)
		}
	}
	slices.SortStableFunc(ripe, func(a, b world.Point) int { return a.Distance(t.Home) - b.Distance(t.Home) })
	for _, p := range ripe[:max(min(len(ripe), atOnce-marked), 0)] {
		t.order("harvest %v", p)
		t.order("priority %v 6", p)
	}
}
