package crossing

import "colony/world"

// galleryRow is the last row of the shale field's upper dykes, and the first of its lower ones.
const galleryRow = 9

// crossShaleField goes down the nearest dyke, and props a gallery to the one below.
func crossShaleField(s site) {
	const propSpacing = 5
	upper, found := s.nearestColumn(func(x int) bool {
		lower, _, joined := s.lowerDyke(x)
		return s.backs(x, 0, "base:dyke") && joined && s.hasExit(lower)
	})
	if !found || !s.approach(upper) || !s.carve("shaft", world.Span(s.tile(upper, 0), s.tile(upper, galleryRow))) {
		return
	}
	lower, side, _ := s.lowerDyke(upper)
	dug := s.carve("dig", world.Span(s.tile(upper+side, galleryRow), s.tile(lower, galleryRow)))
	for x := upper + side*propSpacing; (lower-x)*side > 0; x += side * propSpacing {
		s.erect("prop", x, galleryRow)
	}
	if dug {
		s.sinkThrough(lower, galleryRow+1)
	}
}

// lowerDyke returns the dyke that a gallery from a column would come to, and on which side.
func (s site) lowerDyke(upper int) (column, side int, found bool) {
	for _, side := range [...]int{-1, 1} {
		for x := upper; s.look(x, galleryRow).Tile != nil && !s.isA(x, galleryRow, "bedrock"); x += side {
			if s.backs(x, galleryRow+1, "base:dyke") {
				return x, side, true
			}
		}
	}
	return 0, 0, false
}

// backs reports whether the wall behind a tile is of some kind.
func (s site) backs(x, row int, name string) bool {
	wall := s.look(x, row).Back
	return wall != nil && wall.Name == name
}

// erect orders a tile to be built, unless it is there or planned.
func (s site) erect(name string, x, row int) {
	if !s.isA(x, row, name) && s.look(x, row).Planned == nil {
		s.Order("build %s %v", name, s.tile(x, row))
		s.Order("priority %v 7", s.tile(x, row))
	}
}
