package worldgen

import (
	"colony/internal/game/life"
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

// settle places the hearth, with the founders on one side and their goods on the other.
func (g *generator) settle() {
	dice := g.dice("name")
	plan := &g.plan
	plan.Name = g.Names.First[dice.Below(len(g.Names.First))] + g.Names.Last[dice.Below(len(g.Names.Last))]
	plan.Ground, plan.Home, plan.Buildings = g.ground, &g.hearth, []Building{{Kind: g.Hearth, At: g.hearth}}
	for _, founders := range g.Founders {
		for range founders.Count {
			at := g.hearth.Shift(2+len(plan.Creatures)%(campRadius-1), 0)
			plan.Creatures = append(plan.Creatures, Creature{Birth: life.Birth{Chance: true}, Kind: founders.Kind, At: at})
		}
	}
	for i, goods := range g.Supplies {
		plan.Items = append(plan.Items, Item{Kind: goods.Kind, At: g.hearth.Shift(-2-i%(campRadius-1), 0), Count: goods.Count})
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
