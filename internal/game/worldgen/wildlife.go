package worldgen

import "colony/world"

// sow puts plants on floors, no two side by side.
func (g *generator) sow() {
	bare := func(p world.Point) bool {
		for _, q := range [...]world.Point{p, p.Above(), p.Shift(-1, 0), p.Shift(1, 0)} {
			if !g.bounds().Contains(q) || g.at(q) != g.air && (q.X == p.X || !g.solid(q)) {
				return false
			}
		}
		return g.solid(p.Below()) && !g.claimed[g.cell(p)] && p.Distance(g.hearth) > campRadius
	}
	for _, plant := range g.Plants {
		tile, dice := g.tile(plant.Tile), g.dice("plant "+plant.Tile)
		sown := 0
		try := func(x int) {
			if p := world.Pt(x, g.surface[x]-1); sown < plant.Least && bare(p) {
				g.set(p, tile)
				sown++
			}
		}
		for distance := campRadius + 1; sown < plant.Least && distance < g.ground.Width/2; distance += dice.Between(1, 2) {
			try(g.hearth.X + distance*(2*(sown%2)-1))
		}
		// A narrow world can end first, so the rest go wherever there is room.
		for x := range g.ground.Width {
			try(x)
		}
	}
	for _, plant := range g.Plants {
		tile, dice := g.tile(plant.Tile), g.dice("wild "+plant.Tile)
		layer := -1
		if plant.Layer != "" {
			layer = g.layer(plant.Layer)
		}
		for p := range g.bounds().Points() {
			suits := (p.Y > g.surface[p.X]) == (plant.Underground || layer >= 0) && (layer < 0 || g.layerOf[g.cell(p)] == layer)
			if suits && g.at(p) == g.air && bare(p) && dice.Chance(plant.Chance) {
				g.set(p, tile)
			}
		}
	}
}

// releaseHerds puts animals on the surface, each herd in one place.
func (g *generator) releaseHerds() {
	for i, herd := range g.Herds {
		dice, nearest := g.dice("herd", i), max(herd.Beyond, calmRadius+1)
		farthest := g.ground.Width/2 - 1 - herd.Count
		if farthest < nearest {
			continue
		}
		side, distance := 2*dice.Below(2)-1, dice.Between(nearest, farthest)
		for n := range herd.Count {
			x := g.hearth.X + side*(distance+n)
			if c := (Creature{Kind: herd.Kind, At: world.Pt(x, g.surface[x]-1)}); herd.Harmless {
				g.plan.Creatures = append(g.plan.Creatures, c)
			} else {
				g.addFoe(c)
			}
		}
	}
}

// addFoe places a foe, or none, or several, to keep to the share that was asked for.
func (g *generator) addFoe(foe Creature) {
	for g.foeDue += g.foes; g.foeDue >= 100; g.foeDue -= 100 {
		g.plan.Creatures = append(g.plan.Creatures, foe)
	}
}
