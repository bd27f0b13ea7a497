package view

import "colony/world"

// Minimap is an area in miniature, as the colony knows it.
type Minimap struct {
	Area    world.Rect
	Stride  int    // each sample stands for a square of so many tiles a side
	Samples []Cell // in reading order
	Figures []Figure
}

// At returns a sample, counted from the top left.
func (m *Minimap) At(across, down int) *Cell {
	return &m.Samples[down*(m.Area.Width()/m.Stride)+across]
}

// Minimap samples an area whose sides are multiples of stride. It leaves out no
// mark, building or creature.
func (r Reader) Minimap(area world.Rect, stride int) Minimap {
	s := r.systems
	w := s.World
	width, height := area.Width()/stride, area.Height()/stride
	m := Minimap{Area: area, Stride: stride, Samples: make([]Cell, width*height)}
	for i := range m.Samples {
		corner := area.Min.Shift(i%width*stride, i/width*stride)
		m.Samples[i] = r.cell(sampleTile(w, corner, stride))
	}
	for mark := range s.Orders.Marks() {
		if !area.Contains(mark.At) {
			continue
		}
		sample := m.At((mark.At.X-area.Min.X)/stride, (mark.At.Y-area.Min.Y)/stride)
		if sample.Order == "" {
			sample.Order = string(mark.Labour)
			sample.Blocked = string(r.cache.sampledBlockedAt(s, mark.At))
		}
	}
	for _, class := range []world.Class{world.Building, world.Creature} {
		for id := range w.All(class) {
			if w.Alive(id) && w.Seen(w.Place(id)) {
				m.Figures = append(m.Figures, figureOf(s, id))
			}
		}
	}
	return m
}

// sampleTile returns the tile that best stands for a square. It looks along the
// diagonal alone, which every tunnel and shaft through the square must cross.
func sampleTile(w *world.World, corner world.Point, side int) world.Point {
	best := corner
	highest := offMap
	for i := range side {
		p := corner.Shift(i, i)
		if interest := interestOf(w, p); interest > highest {
			best = p
			highest = interest
		}
	}
	return best
}

// interest is how much a tile deserves a place on the minimap, from least to most.
type interest int

const (
	offMap interest = iota
	unseen
	sky
	rock
	indoors
	feature // a ladder, a fluid or the like
)

func interestOf(w *world.World, p world.Point) interest {
	switch {
	case !w.Contains(p):
		return offMap
	case !w.Seen(p):
		return unseen
	case w.Tile(p).Solid:
		return rock
	case w.Tile(p) != w.Air() || w.Fill(p).Level > 0:
		return feature
	case w.Back(p) == w.Air():
		return sky
	}
	return indoors
}
