package sim

import (
	"slices"

	"colony/ai/nav"
	"colony/world"
)

// Chart is an area in miniature, as the colony knows it.
type Chart struct {
	Area    world.Rect
	Stride  int    // each sample stands for a square of so many tiles a side
	Samples []Cell // in reading order
	Figures []Figure
}

// At returns a sample, counted from the top left.
func (c *Chart) At(across, down int) *Cell { return &c.Samples[down*(c.Area.Width()/c.Stride)+across] }

// Chart samples an area whose sides are multiples of stride. It leaves out no
// mark, building or creature.
func (g *Game) Chart(area world.Rect, stride int) Chart {
	w, width, height := g.world, area.Width()/stride, area.Height()/stride
	c := Chart{Area: area, Stride: stride, Samples: make([]Cell, width*height)}
	for i := range c.Samples {
		c.Samples[i] = g.cell(g.landmark(area.Min.Shift(i%width*stride, i/width*stride), stride))
	}
	for m := range g.orders.Marks() {
		if !area.Contains(m.At) {
			continue
		}
		sample := c.At((m.At.X-area.Min.X)/stride, (m.At.Y-area.Min.Y)/stride)
		if sample.Order == "" {
			sample.Order, sample.Blocked = string(m.Labour), string(g.findings().blocked[m.At])
		}
	}
	for _, class := range []world.Class{world.Building, world.Creature} {
		for id := range w.All(class) {
			if w.Alive(id) && w.Seen(w.Place(id)) {
				c.Figures = append(c.Figures, g.figure(id))
			}
		}
	}
	return c
}

// landmark returns the tile that best stands for a square. It looks along the
// diagonal alone, which every tunnel and shaft through the square must cross.
func (g *Game) landmark(corner world.Point, side int) world.Point {
	const offMap, unseen, sky, rock, room, feature = 0, 1, 2, 3, 4, 5
	w, best, most := g.world, corner, offMap
	for i := range side {
		p, interest := corner.Shift(i, i), feature
		switch {
		case !w.Contains(p):
			interest = offMap
		case !w.Seen(p):
			interest = unseen
		case w.Tile(p).Solid:
			interest = rock
		case w.Tile(p) != w.Air() || w.Fill(p).Level > 0:
		case w.Back(p) == w.Air():
			interest = sky
		default:
			interest = room
		}
		if interest > most {
			best, most = p, interest
		}
	}
	return best
}

// Access is how a place to stand is joined to the colony, from worst to best.
type Access uint8

// The kinds of access.
const (
	NoWay Access = iota + 1
	OneWay
	ThereAndBack
)

// Access rates every seen place to stand in an area. It is for one creature from
// where it is or, given none, for the ablest of the colonists from home.
func (g *Game) Access(area world.Rect, who world.ID) map[world.Point]Access {
	var views []nav.View
	start := g.orders.Homes()[0]
	if g.world.Alive(who) && g.walkers.Walks(who) {
		views, start = append(views, g.walkers.View(who)), g.walkers.Whereabouts(who)
	} else {
		for id := range g.orders.Colonists() {
			if view := g.walkers.View(id); !slices.Contains(views, view) {
				views = append(views, view)
			}
		}
	}
	rated := map[world.Point]Access{}
	for p := range area.Clip(g.world.Bounds()).Points() {
		if !g.world.Seen(p) || g.world.Tile(p).Solid {
			continue
		}
		for _, view := range views {
			switch {
			case rated[p] == ThereAndBack || !view.Rests(p):
			case !view.Reaches(start, p):
				rated[p] = max(rated[p], NoWay)
			case view.Reaches(p, start):
				rated[p] = ThereAndBack
			default:
				rated[p] = OneWay
			}
		}
	}
	return rated
}
