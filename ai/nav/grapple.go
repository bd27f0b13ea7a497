package nav

import (
	"cmp"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// How a grapple is used.
const (
	ThrowTicks = 8
	PullStride = fixed.One * 4 / 5 // tiles a tick
)

// A grapple's variant says whether it starts with a swing out over the edge,
// which a ledge lower down needs.
const (
	straightPull uint8 = iota
	swingOut
)

// Pull returns the two positions through which a step of the move Grapple is
// pulled. The second is in the air beside the ledge.
func (step Step) Pull() [2]fixed.Vec {
	side := cmp.Compare(step.To.X, step.From.X)
	lip := step.To.Shift(-side, 0).Foot()
	if step.Variant == swingOut {
		return [2]fixed.Vec{step.From.Shift(side, 0).Foot(), lip}
	}
	return [2]fixed.Vec{step.From.Foot(), lip}
}

// grapples go to the ledges that face a tile: solid floors that end in the air.
func grapples(s *Survey) {
	if s.Most.Grapple == 0 {
		return
	}
	var buffer [32]world.Point
	for _, p := range s.Resting {
		ledges := s.ledgesFacing(p, 1, s.ledgesFacing(p, -1, buffer[:0]))
		slices.SortFunc(ledges, world.Point.Compare)
		for _, ledge := range slices.Compact(ledges) {
			s.addGrapple(p, ledge)
		}
	}
}

// ledgesFacing appends the ledges on one side of a tile that a straight line
// might get to. It spreads outward through open tiles, row by row, so that a survey in
// a tunnel reads only the tunnel.
func (s *Survey) ledgesFacing(p world.Point, side int, ledges []world.Point) []world.Point {
	reach := int(s.Most.Grapple)
	for _, way := range sides {
		// A bit for each column outward: whether the row before was reached there.
		for dy, before := 0, uint64(1); dy <= reach && before != 0; dy++ {
			row := uint64(0)
			for dx := 0; dx < reach && (before|row<<1)>>dx != 0; dx++ {
				lip := p.Shift(side*dx, way*dy)
				// A pull that swings out over the edge may come back under it.
				if (before|row<<1|before>>1&1)>>dx&1 == 0 || s.Figure.Blocked(s.Shape(lip)) {
					continue
				}
				row |= 1 << dx
				if ledge := lip.Shift(side, 0); p.Distance(ledge) > 1 && s.isLedge(ledge, -side) {
					ledges = append(ledges, ledge)
				}
			}
			before = row
		}
	}
	return ledges
}

// isLedge reports whether a solid floor ends in the air on one side of a tile.
func (s *Survey) isLedge(p world.Point, side int) bool {
	lip := p.Shift(side, 0)
	return s.Stands(p) && s.Open(lip) && !s.Stands(lip) && s.Shape(p.Below()).Has(world.Solid)
}

func (s *Survey) addGrapple(from, ledge world.Point) {
	reach := ledge.Foot().Sub(from.Foot()).Len().Ceil()
	if reach > int(s.Most.Grapple) {
		return
	}
	for _, variant := range [...]uint8{straightPull, swingOut} {
		path := Step{From: from, To: ledge, Variant: variant}.Pull()
		if s.Figure.Passes(s, from.Foot(), path[0]) && s.Figure.Passes(s, path[0], path[1]) {
			pulled := path[0].Sub(from.Foot()).Len() + path[1].Sub(path[0]).Len() + fixed.One
			ticks := ThrowTicks + pulled.Div(PullStride).Ceil() + 1
			s.Add(from, ledge, Terms{Demands: Demands{Grapple: uint8(reach)}, Ticks: ticks, Variant: variant})
			return
		}
		if ledge.Y <= from.Y {
			return
		}
	}
}
