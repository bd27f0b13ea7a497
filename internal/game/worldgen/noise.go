package worldgen

import (
	"colony/world"
	"colony/world/fixed"
)

// noise is value noise from 0 to 1: random values on a coarse lattice, interpolated
// in between.
type noise struct {
	spacing world.Point // of the lattice, in tiles
	columns int
	lattice []fixed.Num
}

func (g *generator) newNoise(purpose string, spacingX, spacingY int) noise {
	n := noise{spacing: world.Pt(spacingX, spacingY), columns: g.terrain.width()/spacingX + 2}
	rows := g.terrain.height()/spacingY + 2
	dice := g.dice(purpose)
	for range n.columns * rows {
		n.lattice = append(n.lattice, dice.Fraction())
	}
	return n
}

func (n noise) at(x, y int) fixed.Num {
	topLeft := y/n.spacing.Y*n.columns + x/n.spacing.X
	bottomLeft := topLeft + n.columns
	tx := smoothstep(fixed.Ratio(x%n.spacing.X, n.spacing.X))
	ty := smoothstep(fixed.Ratio(y%n.spacing.Y, n.spacing.Y))
	top := lerp(n.lattice[topLeft], n.lattice[topLeft+1], tx)
	bottom := lerp(n.lattice[bottomLeft], n.lattice[bottomLeft+1], tx)
	return lerp(top, bottom, ty)
}

func smoothstep(t fixed.Num) fixed.Num { return t.Mul(t).Mul(3*fixed.One - 2*t) }

func lerp(a, b, t fixed.Num) fixed.Num { return a + (b - a).Mul(t) }
