package worldgen

import "colony/world"

func (g *generator) placePlants() {
	for _, plant := range g.spec.Plants {
		g.plantNearCamp(plant)
	}
	for _, plant := range g.spec.Plants {
		g.plantAtRandom(plant)
	}
}

// canPlant reports whether a tile is a floor outside the camp and any site, with air above
// it and no plant or fluid beside it.
func (g *generator) canPlant(p world.Point) bool {
	t := g.terrain
	isAir := func(q world.Point) bool { return t.bounds().Contains(q) && t.at(q) == t.air }
	isAirOrWall := func(q world.Point) bool { return isAir(q) || t.bounds().Contains(q) && t.isSolid(q) }
	return isAir(p) && isAir(p.Above()) && isAirOrWall(p.Shift(-1, 0)) && isAirOrWall(p.Shift(1, 0)) &&
		t.isSolid(p.Below()) && !t.isReserved(p) && p.Distance(g.hearth) > campRadius
}

// plantNearCamp places the least number of a plant on the surface, working outward from
// the camp, on each side in turn.
func (g *generator) plantNearCamp(plant Plant) {
	t := g.terrain
	tile := g.tileID(plant.Tile)
	dice := g.dice("plant " + plant.Tile)
	planted := 0
	tryColumn := func(x int) {
		if p := t.onSurface(x); planted < plant.Least && g.canPlant(p) {
			t.set(p, tile)
			planted++
		}
	}
	distance := campRadius + 1
	for planted < plant.Least && distance < t.width()/2 {
		side := 2*(planted%2) - 1
		tryColumn(g.hearth.X + side*distance)
		distance += dice.Between(1, 2)
	}
	// A narrow world can end first, so the rest go wherever there is room.
	for x := range t.width() {
		tryColumn(x)
	}
}

// plantAtRandom gives each floor where a plant can grow its chance of having one.
func (g *generator) plantAtRandom(plant Plant) {
	t := g.terrain
	tile := g.tileID(plant.Tile)
	dice := g.dice("wild " + plant.Tile)
	anyLayer := plant.Layer == ""
	layer := g.layerIndex(plant.Layer)
	growsUnderground := plant.Underground || !anyLayer
	for p := range t.bounds().Points() {
		underground := t.depth(p) > 0
		suits := underground == growsUnderground && (anyLayer || t.layer(p) == layer)
		if !suits || !g.canPlant(p) {
			continue
		}
		grows := dice.Chance(plant.Chance)
		if grows {
			t.set(p, tile)
		}
	}
}
