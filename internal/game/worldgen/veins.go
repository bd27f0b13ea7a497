package worldgen

import "colony/world"

func (g *generator) placeVeins() {
	// No vein crosses another, so those that must be in view go first.
	for _, vein := range g.spec.Veins {
		if vein.InView {
			g.placeVeinInView(vein)
		}
	}
	for _, vein := range g.spec.Veins {
		g.scatterVeins(vein)
	}
}

func (g *generator) placeVeinInView(vein Vein) {
	dice := g.dice("in view " + vein.Tile)
	side := randomSign(dice)
	distance := dice.Between(5, 10)
	depth := dice.Between(knownDepth-2, knownDepth-1)
	g.drawVein(vein, g.hearth.Shift(side*distance, depth), dice)
}

func (g *generator) scatterVeins(vein Vein) {
	// In a small world every vein of a kind can fall in a cave. Until some ore is placed,
	// each gets this many tries.
	const triesForEach = 30
	if vein.Count == 0 {
		return
	}
	t := g.terrain
	dice := g.dice("vein " + vein.Tile)
	wanted := max(vein.Count*t.width()/100, 1)
	placed := 0
	for try := 0; try < wanted || placed == 0 && try < triesForEach*wanted; try++ {
		x := dice.Below(t.width())
		groundHeight := t.height() - t.surface[x]
		top := t.surface[x]
		if vein.Layer != "" {
			first, last := g.rowsOf(g.layerIndex(vein.Layer), x)
			top = first
			groundHeight = last - first
		}
		depth := dice.Between(groundHeight*vein.From/100, groundHeight*max(vein.From, vein.To)/100)
		placed += g.drawVein(vein, world.Pt(x, top+depth), dice)
	}
}

// drawVein places ore along a random walk that goes mostly to one side, with no diagonal
// steps. It returns the number of tiles that it placed.
func (g *generator) drawVein(vein Vein, p world.Point, dice *world.Dice) (placed int) {
	const sidewaysChance = 65
	t := g.terrain
	ore := g.tileID(vein.Tile)
	side := randomSign(dice)
	length := dice.Between(vein.Length/2+1, vein.Length+vein.Length/2)
	for range length {
		if t.isNatural(p) && t.isSolid(p) && t.depth(p) >= minFeatureDepth {
			t.set(p, ore)
			t.setReserved(p, true)
			placed++
		}
		sideways := dice.Chance(sidewaysChance)
		if sideways {
			p.X += side
		} else {
			p.Y += randomSign(dice)
		}
	}
	return placed
}
