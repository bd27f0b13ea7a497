package worldgen

import "colony/world"

// fillLayers fills the ground with its layers and their caves, and the sky with air.
func (g *generator) fillLayers() {
	t := g.terrain
	ripple := g.newNoise("strata", 7, 30)
	swell := g.newNoise("swell", 41, 40)
	floor := g.tileID(g.spec.Floor)
	var tiles []world.TileID
	var caves []caveShape
	for _, layer := range g.spec.Layers {
		tiles = append(tiles, g.tileID(layer.Tile))
		caves = append(caves, g.newCaveShape(layer))
	}
	for p := range t.bounds().Points() {
		depth := t.depth(p)
		if depth < 0 {
			t.set(p, t.air)
			t.setBack(p, t.air)
			continue
		}
		// Noise moves the borders between layers: a little everywhere, and more with depth.
		shiftedDepth := depth
		if depth > 0 {
			swellHeight := depth / 7
			shiftedDepth += ripple.at(p.X, p.Y).Of(4) - 2
			shiftedDepth += swell.at(p.X, p.Y).Of(swellHeight) - swellHeight/2
		}
		layer := g.betweenBarriers(g.layerAtDepth(p.X, shiftedDepth), p.Y)
		t.layers[t.cell(p)] = layer
		t.setBack(p, tiles[layer])
		switch {
		case p.Y == t.height()-1:
			t.set(p, floor)
		case depth >= minCaveDepth && caves[layer].isOpen(p):
			t.set(p, t.air)
		default:
			t.set(p, tiles[layer])
		}
	}
}

// layerAtDepth returns the index of the layer at a depth in a column.
func (g *generator) layerAtDepth(x, depth int) int {
	last := len(g.spec.Layers) - 1
	groundHeight := g.terrain.height() - g.terrain.surface[x]
	bottom := 0
	for i, layer := range g.spec.Layers[:last] {
		bottom += max(layer.Thickness, groundHeight*layer.Share/100)
		border := bottom
		if i == 0 {
			// The topsoil is thin under the camp, so that the founders can see some rock.
			beyondCamp := max(abs(x-g.hearth.X)-knownRadius, 0)
			border = min(bottom, layer.Thickness+beyondCamp/2)
		}
		if depth < border {
			return i
		}
	}
	return last
}

func (g *generator) placePatches() {
	for i, patch := range g.spec.Patches {
		dice := g.dice("patch", i)
		g.scatter(g.layerIndex(patch.Layer), g.scaledCount(patch.Count), dice, func(centre world.Point) bool {
			return g.tryPatch(patch, centre, dice)
		})
	}
}

// tryPatch places a rough oval, twice as wide as it is high, unless it would be too near
// the hearth.
func (g *generator) tryPatch(patch Patch, centre world.Point, dice *world.Dice) (placed bool) {
	t := g.terrain
	radius := dice.Between(patch.Radius/2+1, patch.Radius)
	if g.touchesSafeZone(centre.Around(radius)) {
		return false
	}
	tile := g.tileID(patch.Tile)
	for p := range centre.Around(radius).Points() {
		dx, dy := p.X-centre.X, 2*(p.Y-centre.Y)
		roughness := dice.Between(-radius, radius)
		inside := dx*dx+dy*dy < radius*radius+roughness
		if inside && t.isNatural(p) && t.isSolid(p) && t.depth(p) > 0 {
			t.set(p, tile)
		}
	}
	return true
}

// stabilizeLooseGround turns to rock the loose ground that would fall on the first tick.
func (g *generator) stabilizeLooseGround() {
	t := g.terrain
	for p := range t.bounds().Points() {
		if t.tileTypes[t.at(p)].Falls && !t.isSolid(p.Below()) {
			t.set(p, g.layerTile(p))
		}
	}
}
