package worldgen

import (
	"slices"

	"colony/world"
)

const (
	// The ground is level and bare for campRadius tiles on each side of the hearth.
	campRadius = 8
	// The founders know the ground this far around and below their hearth.
	knownRadius, knownDepth = 16, 7
	// No cave comes nearer to the surface than this.
	crust = knownDepth + 3
	// No fluid, loose ground or foe starts this near to the hearth.
	calmRadius = 25
	// Tiles of ground above any ore or site.
	cover = 3
)

// raiseHills shapes a surface that can be walked from end to end, even by a mule.
func (g *generator) raiseHills() {
	width := g.ground.Width
	sky, relief := min(g.ground.Height/5, 14), min(g.ground.Height/6, 12)
	hills, bumps := g.newNoise("hills", 36, world.MaxHeight), g.newNoise("bumps", 9, world.MaxHeight)
	wanted := func(x int) int { return sky + ((3*hills.at(x, 0) + bumps.at(x, 0)) / 4).Of(relief) }
	g.surface = make([]int, width)
	g.hearth = world.Pt(width/2, wanted(width/2)-1)
	for _, side := range [...]int{-1, 1} {
		level := g.hearth.Y + 1
		for x := g.hearth.X; 0 <= x && x < width; x += side {
			if (x-g.hearth.X)*side > campRadius+4 {
				level += min(max(wanted(x)-level, -1), 1)
			}
			g.surface[x] = level
		}
	}
}

// ensureCave hollows out one cave if the strata call for some, and chance has left
// next to none, as it can in a small world.
func (g *generator) ensureCave() {
	const fewest, across, down = 20, 6, 2
	hollow := 0
	for p := range g.bounds().Points() {
		if p.Y > g.surface[p.X] && !g.solid(p) {
			hollow++
		}
	}
	if hollow >= fewest || !slices.ContainsFunc(g.Strata, func(s Stratum) bool { return s.Hollow > 0 }) {
		return
	}
	centre := world.Pt(g.dice("cave").Between(across, g.ground.Width-1-across), g.ground.Height-3-down)
	for p := range world.Span(centre.Shift(-across, -down), centre.Shift(across, down)).Points() {
		if dx, dy := (p.X-centre.X)*down, (p.Y-centre.Y)*across; dx*dx+dy*dy < across*across*down*down {
			g.ground.Tiles[g.cell(p)] = g.air
		}
	}
}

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

// sow puts plants on floors, no two side by side.
func (g *generator) sow() {
	bare := func(p world.Point) bool {
		for _, q := range [...]world.Point{p, p.Above(), p.Shift(-1, 0), p.Shift(1, 0)} {
			if !g.bounds().Contains(q) || g.ground.Tiles[g.cell(q)] != g.air && (q.X == p.X || !g.solid(q)) {
				return false
			}
		}
		return g.solid(p.Below()) && !g.claimed[g.cell(p)] && p.Distance(g.hearth) > campRadius
	}
	for _, plant := range g.Plants {
		tile, dice := g.tile(plant.Tile), g.dice("plant "+plant.Tile)
		sown := 0
		try := func(x int) {
			if p := world.Pt(x, g.surface[x]-1); sown < plant.AtLeast && bare(p) {
				g.ground.Tiles[g.cell(p)] = tile
				sown++
			}
		}
		for distance := campRadius + 1; sown < plant.AtLeast && distance < g.ground.Width/2; distance += dice.Between(1, 2) {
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
			suits := (p.Y > g.surface[p.X]) == (plant.Underground || layer >= 0) && (layer < 0 || g.layers[g.cell(p)] == layer)
			if suits && g.ground.Tiles[g.cell(p)] == g.air && bare(p) && dice.Chance(plant.Chance) {
				g.ground.Tiles[g.cell(p)] = tile
			}
		}
	}
}

// releaseHerds puts animals on the surface, each herd in one place.
func (g *generator) releaseHerds() {
	for i, herd := range g.Herds {
		g.checkCreature(herd.Creature)
		dice, nearest := g.dice("herd", i), max(herd.Beyond, calmRadius+1)
		farthest := g.ground.Width/2 - 1 - herd.Count
		if farthest < nearest {
			continue
		}
		side, distance := 2*dice.Below(2)-1, dice.Between(nearest, farthest)
		for n := range herd.Count {
			x := g.hearth.X + side*(distance+n)
			if c := (Creature{Kind: herd.Creature, At: world.Pt(x, g.surface[x]-1)}); herd.Harmless {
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

// lookAround shows the colony the sky, the ground that meets it, and the topsoil
// at the camp.
func (g *generator) lookAround() {
	for p := range g.bounds().Points() {
		lowest := max(g.surface[max(p.X-1, 0)], g.surface[p.X], g.surface[min(p.X+1, g.ground.Width-1)])
		dx, depth := p.X-g.hearth.X, p.Y-g.hearth.Y
		nearCamp := dx*dx*knownDepth*knownDepth+depth*depth*knownRadius*knownRadius <= 3*knownRadius*knownRadius*knownDepth*knownDepth/2
		g.ground.Seen[g.cell(p)] = p.Y <= lowest || nearCamp && g.solid(p)
	}
}
