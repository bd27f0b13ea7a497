package worldgen

import "colony/world"

// placePools fills basins to a level, so that every pool starts at rest.
func (g *generator) placePools() {
	for i, pool := range g.spec.Pools {
		dice := g.dice("pool", i)
		g.scatter(g.layerIndex(pool.Layer), g.scaledCount(pool.Count), dice, func(floor world.Point) bool {
			return g.tryPool(pool, floor)
		})
	}
}

// tryPool fills the basin around a tile on the floor of a cave, if that is large enough.
func (g *generator) tryPool(pool Pool, floor world.Point) (placed bool) {
	const minTiles = 8
	t := g.terrain
	if t.isSolid(floor) || !t.isSolid(floor.Below()) {
		return false
	}
	tiles := g.largestBasin(floor, pool.Depth)
	if len(tiles) < minTiles {
		return false
	}
	fluid := g.tileID(pool.Fluid)
	for _, p := range tiles {
		t.set(p, fluid)
		under := p.Below()
		if pool.Bed != "" && t.isNatural(under) && t.at(under) == g.layerTile(under) && !g.inSafeZone(under) {
			t.set(under, g.tileID(pool.Bed))
		}
	}
	return true
}

// largestBasin raises the level of a basin until it reaches the roof, or is no longer allowed.
func (g *generator) largestBasin(floor world.Point, maxDepth int) (largest []world.Point) {
	for level := floor.Y; ; level-- {
		tiles := g.basin(floor, level, maxDepth)
		if len(tiles) <= len(largest) {
			return largest
		}
		largest = tiles
	}
}

// basin returns the tiles that a fluid at start would fill, up to the row level. It
// returns none if that is too deep, or would reach a site, the safe zone or another pool.
func (g *generator) basin(start world.Point, level, maxDepth int) []world.Point {
	t := g.terrain
	tiles := []world.Point{start}
	visited := map[world.Point]bool{start: true}
	for i := 0; i < len(tiles); i++ {
		p := tiles[i]
		if p.Y >= level+maxDepth || !t.isNatural(p) || g.inSafeZone(p) || t.at(p) != t.air {
			return nil
		}
		for _, next := range [...]world.Point{p.Below(), p.Shift(-1, 0), p.Shift(1, 0), p.Above()} {
			if next.Y >= level && !visited[next] && !t.isSolid(next) {
				visited[next] = true
				tiles = append(tiles, next)
			}
		}
	}
	return tiles
}
