package crossing

import "colony/world"

// galleryRow is the last row of the shale field's upper dykes, and the first of its lower ones.
const galleryRow = 9

// crossShaleField goes down the nearest dyke, and props a gallery to the one below.
func crossShaleField(s site) {
	const propSpacing = 5
	upper, found := s.nearestColumn(func(x int) bool {
		lower, _, joined := s.lowerDyke(x)
		return s.hasBackWall(x, 0, "base:dyke") && joined && s.hasExit(lower)
	})
	if !found {
		return
	}
	down := s.descend(upper, galleryRow)
	if !down {
		return
	}
	lower, side, _ := s.lowerDyke(upper)
	dug := s.orderDig("dig", world.Span(s.tile(upper+side, galleryRow), s.tile(lower, galleryRow)))
	for x := upper + side*propSpacing; (lower-x)*side > 0; x += side * propSpacing {
		s.orderTile("prop", x, galleryRow)
	}
	if dug {
		s.sinkThrough(lower, galleryRow+1)
	}
}

// lowerDyke returns the dyke that a gallery from a column would come to, and on which side.
func (s site) lowerDyke(upper int) (column, side int, found bool) {
	for _, side := range [...]int{-1, 1} {
		for x := upper; s.cell(x, galleryRow).Tile != nil && !s.hasTile(x, galleryRow, "bedrock"); x += side {
			if s.hasBackWall(x, galleryRow+1, "base:dyke") {
				return x, side, true
			}
		}
	}
	return 0, 0, false
}
