package sim

import (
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
	w, width, height := g.systems.World, area.Width()/stride, area.Height()/stride
	c := Chart{Area: area, Stride: stride, Samples: make([]Cell, width*height)}
	for i := range c.Samples {
		c.Samples[i] = g.cell(g.landmark(area.Min.Shift(i%width*stride, i/width*stride), stride))
	}
	for m := range g.systems.Orders.Marks() {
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
	w, best, most := g.systems.World, corner, offMap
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
