package worldgen

import "colony/world"

func (g *generator) layVeins() {
	const tries = 30
	// No seam crosses another, so those in view go first.
	for _, vein := range g.Veins {
		if dice := g.dice("in view " + vein.Tile); vein.InView {
			side := 2*dice.Below(2) - 1
			start := g.hearth.Shift(side*dice.Between(5, 10), dice.Between(knownDepth-2, knownDepth-1))
			g.snake(start, g.tile(vein.Tile), vein.Length, dice)
		}
	}
	for _, vein := range g.Veins {
		tile, dice := g.tile(vein.Tile), g.dice("vein "+vein.Tile)
		wanted, laid := max(vein.Count*g.ground.Width/100, min(vein.Count, 1)), 0
		// In a small world every seam of a kind can fall in a cave, so it gets more tries.
		for try := 0; try < wanted || laid == 0 && try < tries*wanted; try++ {
			x := dice.Below(g.ground.Width)
			room := g.ground.Height - g.surface[x]
			depth := dice.Between(room*vein.From/100, room*max(vein.From, vein.To)/100)
			laid += g.snake(world.Pt(x, g.surface[x]+depth), tile, vein.Length, dice)
		}
	}
}

// snake lays a seam that wanders mostly one way. Its tiles touch by their sides.
// It counts those that it laid.
func (g *generator) snake(p world.Point, tile world.TileID, length int, dice *world.Dice) (laid int) {
	heading := 2*dice.Below(2) - 1
	for range dice.Between(length/2+1, length+length/2) {
		if g.natural(p) && g.solid(p) && p.Y >= g.surface[p.X]+cover {
			g.ground.Tiles[g.cell(p)], g.claimed[g.cell(p)] = tile, true
			laid++
		}
		if dice.Chance(65) {
			p.X += heading
		} else {
			p.Y += 2*dice.Below(2) - 1
		}
	}
	return laid
}
