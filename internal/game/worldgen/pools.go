package worldgen

import "colony/world"

// pourPools fills basins to a level, so that every lake starts at rest.
func (g *generator) pourPools() {
	const least = 8
	for i, pool := range g.Pools {
		fluid, dice := g.tile(pool.Fluid), g.dice("pool", i)
		g.scatter(g.layer(pool.Layer), g.scaled(pool.Count), dice, func(floor world.Point) bool {
			if g.solid(floor) || !g.solid(floor.Below()) {
				return false
			}
			var lake []world.Point
			for level := floor.Y; ; level-- {
				fuller := g.basin(floor, level, pool.Depth)
				// Once it has reached the roof, it can rise no more.
				if len(fuller) <= len(lake) {
					break
				}
				lake = fuller
			}
			if len(lake) < least {
				return false
			}
			g.pour(lake, fluid, pool.Bed)
			return true
		})
	}
}

func (g *generator) pour(lake []world.Point, fluid world.TileID, bed string) {
	for _, p := range lake {
		g.set(p, fluid)
		if under := p.Below(); bed != "" && g.natural(under) && g.at(under) == g.rock(under) && !g.calm(under.Around(0)) {
			g.set(under, g.tile(bed))
		}
	}
}

// basin returns the tiles that a fluid at start would fill, up to the row level. It
// returns none if that is too deep, or would reach a site, the camp or another lake.
func (g *generator) basin(start world.Point, level, depth int) []world.Point {
	tiles, found := []world.Point{start}, map[world.Point]bool{start: true}
	for i := 0; i < len(tiles); i++ {
		p := tiles[i]
		if p.Y >= level+depth || !g.natural(p) || g.calm(p.Around(0)) || g.at(p) != g.air {
			return nil
		}
		for _, next := range [...]world.Point{p.Below(), p.Shift(-1, 0), p.Shift(1, 0), p.Above()} {
			if next.Y >= level && !found[next] && !g.solid(next) {
				tiles, found[next] = append(tiles, next), true
			}
		}
	}
	return tiles
}
