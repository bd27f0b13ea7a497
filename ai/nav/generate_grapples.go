package nav

import (
	"cmp"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// How a grapple is used.
const (
	ThrowTicks = 8                 // to throw the hook
	PullStride = fixed.One * 4 / 5 // the speed of the pull, in tiles a tick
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

// generateGrapples adds pulls to the ledges that face a tile. A ledge is a solid floor
// that ends in the air.
func generateGrapples(s *Survey) {
	if s.Most.Grapple == 0 {
		return
	}
	var buffer [32]world.Point
	for _, p := range s.Resting {
		ledges := buffer[:0]
		for _, side := range sides {
			ledges = s.appendLedges(ledges, p, side)
		}
		slices.SortFunc(ledges, world.Point.Compare)
		for _, ledge := range slices.Compact(ledges) {
			s.addGrapple(p, ledge)
		}
	}
}

// appendLedges appends the ledges on one side of a tile that a straight line might get
// to. It spreads outward through open tiles, row by row, so that a survey in a tunnel
// reads only the tunnel.
func (s *Survey) appendLedges(ledges []world.Point, p world.Point, side int) []world.Point {
	reach := int(s.Most.Grapple)
	for _, vertical := range sides {
		// These have a bit for each column outward from p: whether the spread got there.
		previousRow := uint64(1)
		for dy := 0; dy <= reach && previousRow != 0; dy++ {
			row := uint64(0)
			// A pull that swings out over the edge may come back under it, to column 0.
			swungBack := previousRow >> 1 & 1
			for dx := 0; dx < reach; dx++ {
				adjoining := previousRow | row<<1
				if adjoining>>dx == 0 {
					break
				}
				lip := p.Shift(side*dx, vertical*dy)
				if (adjoining|swungBack)>>dx&1 == 0 || s.Figure.Blocked(s.Shape(lip)) {
					continue
				}
				row |= 1 << dx
				if ledge := lip.Shift(side, 0); p.Distance(ledge) > 1 && s.isLedge(ledge, -side) {
					ledges = append(ledges, ledge)
				}
			}
			previousRow = row
		}
	}
	return ledges
}

// isLedge reports whether a solid floor ends in the air on one side of a tile.
func (s *Survey) isLedge(p world.Point, side int) bool {
	lip := p.Shift(side, 0)
	return s.Stands(p) && s.Open(lip) && !s.Stands(lip) && s.Shape(p.Below()).Has(world.Solid)
}

// addGrapple adds the pull to a ledge, if it is in reach and one of the variants is clear.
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
			return // only a lower ledge is worth a swing
		}
	}
}
