package worldgen

import (
	"cmp"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// caves is the shape of the hollows in one layer.
type caves struct {
	Layer
	halls, nooks, lean, course, gate noise
}

func (g *generator) newCaves(s Layer) caves {
	field := func(purpose string, size, usual world.Point) noise {
		size = cmp.Or(size, usual)
		return g.newNoise(purpose+s.Tile, max(size.X, 1), max(size.Y, 1))
	}
	return caves{
		Layer: s, halls: field("halls", s.Cave, world.Pt(17, 7)), nooks: field("nooks", s.Grain, world.Pt(6, 4)),
		lean: g.newNoise("lean"+s.Tile, 9, 5), course: g.newNoise("course"+s.Tile, 30, 13), gate: g.newNoise("gate"+s.Tile, 26, 16),
	}
}

func (c *caves) open(p world.Point) bool {
	nook := c.nooks.at(p.X, p.Y)
	// Read straight, the lattice would show as upright walls.
	hall := c.halls.at(max(p.X-c.lean.at(p.X, p.Y).Of(9), 0), max(p.Y-nook.Of(3), 0))
	// The blend of two fields bunches round a half, so the threshold starts near it.
	if c.Hollow > 0 && (3*hall+nook)/4 < fixed.Ratio(20+c.Hollow*2/3, 100) {
		return true
	}
	// A tunnel follows a contour of one field, and another breaks it into lengths.
	astray := (7*c.course.at(p.X, p.Y)+nook)/8 - fixed.Half
	return c.Tunnels && max(astray, -astray) < fixed.Ratio(4, 100) && c.gate.at(p.X, p.Y) < fixed.Ratio(45, 100)
}

func (g *generator) stackLayers() {
	ripple, swell := g.newNoise("strata", 7, 30), g.newNoise("swell", 41, 40)
	floor, tiles, hollows := g.tile(g.Floor), make([]world.TileID, len(g.Layers)), make([]caves, len(g.Layers))
	for i, layer := range g.Layers {
		tiles[i], hollows[i] = g.tile(layer.Tile), g.newCaves(layer)
	}
	for p := range g.bounds().Points() {
		depth, cell := p.Y-g.surface[p.X], g.cell(p)
		if depth < 0 {
			g.ground.Tiles[cell], g.ground.Backs[cell] = g.air, g.air
			continue
		}
		// Borders wander more, the deeper they are.
		sway := depth / 7
		i := g.layerAt(p.X, min(depth, 1)*(depth+ripple.at(p.X, p.Y).Of(4)-2+swell.at(p.X, p.Y).Of(sway)-sway/2))
		g.layerOf[cell], g.ground.Tiles[cell], g.ground.Backs[cell] = i, tiles[i], tiles[i]
		switch {
		case p.Y == g.ground.Height-1:
			g.ground.Tiles[cell] = floor
		case depth >= crust && hollows[i].open(p):
			g.ground.Tiles[cell] = g.air
		}
	}
}

func (g *generator) layerAt(x, depth int) int {
	room, bottom := g.ground.Height-g.surface[x], 0
	for i, s := range g.Layers[:len(g.Layers)-1] {
		bottom += max(s.Thickness, room*s.Share/100)
		border := bottom
		if i == 0 {
			// Rock rises under the camp, so that the founders have some in view.
			border = min(bottom, s.Thickness+max(x-g.hearth.X-knownRadius, g.hearth.X-x-knownRadius, 0)/2)
		}
		if depth < border {
			return i
		}
	}
	return len(g.Layers) - 1
}

// ensureCave hollows out one cave if the layers call for some, and chance has left
// next to none, as it can in a small world.
func (g *generator) ensureCave() {
	const fewest, across, down = 20, 6, 2
	hollow := 0
	for p := range g.bounds().Points() {
		if p.Y > g.surface[p.X] && !g.solid(p) {
			hollow++
		}
	}
	if hollow >= fewest || !slices.ContainsFunc(g.Layers, func(s Layer) bool { return s.Hollow > 0 }) {
		return
	}
	centre := world.Pt(g.dice("cave").Between(across, g.ground.Width-1-across), g.ground.Height-3-down)
	for p := range world.Span(centre.Shift(-across, -down), centre.Shift(across, down)).Points() {
		if dx, dy := (p.X-centre.X)*down, (p.Y-centre.Y)*across; dx*dx+dy*dy < across*across*down*down {
			g.set(p, g.air)
		}
	}
}

// splitChasms cuts tall rifts, which taper at both ends.
func (g *generator) splitChasms() {
	for layer, s := range g.Layers {
		dice := g.dice("chasm", layer)
		g.scatter(layer, g.scaled(s.Chasms), dice, func(middle world.Point) bool {
			reach, breadth, x := dice.Between(12, 20), dice.Between(5, 8), middle.X
			for dy := -reach; dy <= reach; dy++ {
				x += dice.Between(-2, 2) / 2
				width := 2 + breadth*(reach*reach-dy*dy)/(reach*reach)
				for dx := range width {
					if p := world.Pt(x+dx-width/2, middle.Y+dy); g.natural(p) && p.Y >= g.surface[p.X]+crust {
						g.set(p, g.air)
					}
				}
			}
			return true
		})
	}
}

func (g *generator) layPatches() {
	for i, patch := range g.Patches {
		tile, dice := g.tile(patch.Tile), g.dice("patch", i)
		g.scatter(g.layer(patch.Layer), g.scaled(patch.Count), dice, func(centre world.Point) bool {
			radius := dice.Between(patch.Radius/2+1, patch.Radius)
			if g.calm(centre.Around(radius)) {
				return false
			}
			for p := range centre.Around(radius).Points() {
				dx, dy := p.X-centre.X, 2*(p.Y-centre.Y)
				if dx*dx+dy*dy < radius*radius+dice.Between(-radius, radius) && g.natural(p) && g.solid(p) && p.Y > g.surface[p.X] {
					g.set(p, tile)
				}
			}
			return true
		})
	}
}

// shoreUp turns to rock the loose ground that would fall on the first tick.
func (g *generator) shoreUp() {
	for p := range g.bounds().Points() {
		if g.catalog.Tiles()[g.at(p)].Falls && !g.solid(p.Below()) {
			g.set(p, g.rock(p))
		}
	}
}
