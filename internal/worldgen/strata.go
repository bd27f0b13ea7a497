package worldgen

import (
	"cmp"
	"slices"

	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// caves is the shape of the hollows in one stratum.
type caves struct {
	Stratum
	halls, nooks, lean, course, gate noise
}

func (g *generator) newCaves(s Stratum) caves {
	field := func(purpose string, size, usual world.Point) noise {
		size = cmp.Or(size, usual)
		return g.newNoise(purpose+s.Tile, max(size.X, 1), max(size.Y, 1))
	}
	return caves{
		Stratum: s, halls: field("halls", s.Cave, world.Pt(17, 7)), nooks: field("nooks", s.Grain, world.Pt(6, 4)),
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

func (g *generator) layStrata() {
	ripple, swell := g.newNoise("strata", 7, 30), g.newNoise("swell", 41, 40)
	floor, tiles, hollows := g.tile(g.Floor), make([]world.TileID, len(g.Strata)), make([]caves, len(g.Strata))
	for i, stratum := range g.Strata {
		tiles[i], hollows[i] = g.tile(stratum.Tile), g.newCaves(stratum)
	}
	for p := range g.bounds().Points() {
		depth, cell := p.Y-g.surface[p.X], g.cell(p)
		if depth < 0 {
			g.ground.Tiles[cell], g.ground.Backs[cell] = g.air, g.air
			continue
		}
		// Borders wander more, the deeper they are.
		sway := depth / 7
		i := g.stratumAt(p.X, min(depth, 1)*(depth+ripple.at(p.X, p.Y).Of(4)-2+swell.at(p.X, p.Y).Of(sway)-sway/2))
		g.layers[cell], g.ground.Tiles[cell], g.ground.Backs[cell] = i, tiles[i], tiles[i]
		switch {
		case p.Y == g.ground.Height-1:
			g.ground.Tiles[cell] = floor
		case depth >= crust && hollows[i].open(p):
			g.ground.Tiles[cell] = g.air
		}
	}
}

func (g *generator) stratumAt(x, depth int) int {
	room, bottom := g.ground.Height-g.surface[x], 0
	for i, s := range g.Strata[:len(g.Strata)-1] {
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
	return len(g.Strata) - 1
}

// layer returns the index of the stratum that is made of a tile.
func (g *generator) layer(tile string) int {
	var names []string
	for _, s := range g.Strata {
		names = append(names, s.Tile)
	}
	i := slices.Index(names, tile)
	if i < 0 {
		g.problems = append(g.problems, text.Unknown("layer", tile, names))
	}
	return max(i, 0)
}

// rock returns the tile of the stratum at p.
func (g *generator) rock(p world.Point) world.TileID {
	return g.tile(g.Strata[g.layers[g.cell(p)]].Tile)
}

// natural reports whether p is underground, above the floor, and part of no site or vein.
func (g *generator) natural(p world.Point) bool {
	return g.bounds().Contains(p.Below()) && p.Y >= g.surface[p.X] && !g.claimed[g.cell(p)]
}

// scatter offers random tiles of a layer to place, until it has taken count of them
// or seems to have no room.
func (g *generator) scatter(layer, count int, dice *world.Dice, place func(world.Point) bool) {
	const triesForEach = 1500
	for tries := count * triesForEach; count > 0 && tries > 0; tries-- {
		p := world.Pt(dice.Below(g.ground.Width), dice.Below(g.ground.Height))
		if g.natural(p) && g.layers[g.cell(p)] == layer && place(p) {
			count--
		}
	}
}

// splitChasms cuts tall rifts, which taper at both ends.
func (g *generator) splitChasms() {
	for layer, s := range g.Strata {
		dice := g.dice("chasm", layer)
		g.scatter(layer, g.scaled(s.Chasms), dice, func(middle world.Point) bool {
			reach, breadth, x := dice.Between(12, 20), dice.Between(5, 8), middle.X
			for dy := -reach; dy <= reach; dy++ {
				x += dice.Between(-2, 2) / 2
				width := 2 + breadth*(reach*reach-dy*dy)/(reach*reach)
				for dx := range width {
					if p := world.Pt(x+dx-width/2, middle.Y+dy); g.natural(p) && p.Y >= g.surface[p.X]+crust {
						g.ground.Tiles[g.cell(p)] = g.air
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
					g.ground.Tiles[g.cell(p)] = tile
				}
			}
			return true
		})
	}
}

// shoreUp turns to rock the loose ground that would fall on the first tick.
func (g *generator) shoreUp() {
	for p := range g.bounds().Points() {
		if g.catalog.Tiles()[g.ground.Tiles[g.cell(p)]].Falls && !g.solid(p.Below()) {
			g.ground.Tiles[g.cell(p)] = g.rock(p)
		}
	}
}
