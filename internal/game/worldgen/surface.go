package worldgen

import (
	"colony/internal/game/life"
	"colony/world"
)

const (
	// The ground is level and bare for campRadius tiles on each side of the hearth.
	campRadius = 8
	// It stays level a little farther.
	flatRadius = campRadius + 4
	// The founders know the ground about this far around and below their hearth.
	knownRadius, knownDepth = 16, 7
	// The safe zone is the tiles this near to the hearth. No fluid, loose ground or foe starts in it.
	safeRadius = 25

	minCaveDepth    = knownDepth + 3
	minFeatureDepth = 3 // for ore and sites
)

func (g *generator) inSafeZone(p world.Point) bool { return g.hearth.Around(safeRadius).Contains(p) }

func (g *generator) touchesSafeZone(area world.Rect) bool {
	return overlap(area, g.hearth.Around(safeRadius))
}

// shapeSurface gives the camp its height, and puts the hearth in the middle.
func (g *generator) shapeSurface() {
	if len(g.spec.Surfaces) > 0 {
		g.chooseSurface()
	} else {
		g.shapeHills()
	}
	g.hearth = g.terrain.onSurface(g.terrain.width() / 2)
}

// shapeHills keeps neighbouring columns within one row, so that even a mule can walk from end to end.
func (g *generator) shapeHills() {
	t := g.terrain
	skyHeight := min(t.height()/5, 14)
	hillHeight := min(t.height()/6, 12)
	hills := g.newNoise("hills", 36, world.MaxHeight)
	bumps := g.newNoise("bumps", 9, world.MaxHeight)
	idealRow := func(x int) int {
		blend := (3*hills.at(x, 0) + bumps.at(x, 0)) / 4
		return skyHeight + blend.Of(hillHeight)
	}
	middle := t.width() / 2
	for _, side := range [...]int{-1, 1} {
		row := idealRow(middle)
		for x := middle; 0 <= x && x < t.width(); x += side {
			if abs(x-middle) > flatRadius {
				row += min(max(idealRow(x)-row, -1), 1)
			}
			t.surface[x] = row
		}
	}
}

// placeCamp names the colony, and places the hearth with the founders on its right and
// their supplies on its left.
func (g *generator) placeCamp() {
	// campOffset spreads things over the camp, from the second tile beside the hearth.
	campOffset := func(i int) int { return 2 + i%(campRadius-1) }
	plan := &g.plan
	plan.Name = g.spec.Names.Draw(g.dice("name"))
	plan.Home = new(g.hearth)
	plan.Buildings = []Building{{Kind: g.spec.Hearth, At: g.hearth}}
	for _, founders := range g.spec.Founders {
		for range founders.Count {
			at := g.hearth.Shift(campOffset(len(plan.Creatures)), 0)
			founder := Creature{Birth: life.Birth{Randomize: true}, Kind: founders.Kind, At: at}
			plan.Creatures = append(plan.Creatures, founder)
		}
	}
	for i, goods := range g.spec.Supplies {
		at := g.hearth.Shift(-campOffset(i), 0)
		plan.Items = append(plan.Items, Item{Kind: goods.Kind, At: at, Count: goods.Count})
	}
}

// revealSurface marks as seen the sky, the ground that meets it, and the ground near the camp.
func (g *generator) revealSurface() {
	t := g.terrain
	for p := range t.bounds().Points() {
		left, right := max(p.X-1, 0), min(p.X+1, t.width()-1)
		meetsSky := p.Y <= max(t.surface[left], t.surface[p.X], t.surface[right])
		t.ground.Seen[t.cell(p)] = meetsSky || g.inKnownOval(p) && t.isSolid(p)
	}
}

// inKnownOval reports whether (dx/knownRadius)² + (dy/knownDepth)² <= 3/2, from the hearth.
func (g *generator) inKnownOval(p world.Point) bool {
	const unit = knownRadius * knownDepth
	x := (p.X - g.hearth.X) * knownDepth
	y := (p.Y - g.hearth.Y) * knownRadius
	return x*x+y*y <= unit*unit*3/2
}
