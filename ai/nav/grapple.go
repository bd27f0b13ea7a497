package nav

import (
	"cmp"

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
	for ledge := range s.Block.Grow(int(s.Most.Grapple)).Points() {
		if !s.Stands(ledge) || !s.Shape(ledge.Below()).Has(world.Solid) {
			continue
		}
		for _, side := range sides {
			if lip := ledge.Shift(side, 0); !s.Open(lip) || s.Stands(lip) {
				continue
			}
			for _, p := range s.Resting {
				if (p.X-ledge.X)*side > 0 && p.Distance(ledge) > 1 && p.Distance(ledge) <= int(s.Most.Grapple) {
					s.addGrapple(p, ledge)
				}
			}
		}
	}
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
