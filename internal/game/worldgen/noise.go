package worldgen

import (
	"colony/world"
	"colony/world/fixed"
)

// noise is a smooth random field from 0 to 1: random values on a coarse lattice,
// blended in between.
type noise struct {
	spacing world.Point
	columns int
	lattice []fixed.Num
}

func (g *generator) newNoise(purpose string, across, down int) noise {
	n := noise{spacing: world.Pt(across, down), columns: g.ground.Width/across + 2}
	dice := g.dice(purpose)
	for range n.columns * (g.ground.Height/down + 2) {
		n.lattice = append(n.lattice, dice.Fraction())
	}
	return n
}

func (n noise) at(x, y int) fixed.Num {
	corner := y/n.spacing.Y*n.columns + x/n.spacing.X
	across, down := ease(x%n.spacing.X, n.spacing.X), ease(y%n.spacing.Y, n.spacing.Y)
	top := blend(n.lattice[corner], n.lattice[corner+1], across)
	return blend(top, blend(n.lattice[corner+n.columns], n.lattice[corner+n.columns+1], across), down)
}

func ease(part, whole int) fixed.Num {
	t := fixed.Ratio(part, whole)
	return t.Mul(t).Mul(3*fixed.One - 2*t)
}

func blend(a, b, t fixed.Num) fixed.Num { return a + (b - a).Mul(t) }
