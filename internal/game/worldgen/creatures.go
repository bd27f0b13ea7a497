package worldgen

// placeHerds puts animals on the surface, each herd in one place outside the safe zone.
func (g *generator) placeHerds() {
	for i, herd := range g.spec.Herds {
		minDistance := max(herd.Beyond, safeRadius+1)
		maxDistance := g.terrain.width()/2 - 1 - herd.Count
		if maxDistance < minDistance {
			continue
		}
		dice := g.dice("herd", i)
		side := randomSign(dice)
		distance := dice.Between(minDistance, maxDistance)
		for distance < maxDistance && g.inDip(g.hearth.X+side*distance) {
			distance++
		}
		for n := range herd.Count {
			if g.inDip(g.hearth.X + side*(distance+n)) {
				continue
			}
			animal := Creature{Kind: herd.Kind, At: g.terrain.onSurface(g.hearth.X + side*(distance+n))}
			if herd.Harmless {
				g.plan.Creatures = append(g.plan.Creatures, animal)
			} else {
				g.addFoe(animal)
			}
		}
	}
}

// addFoe places none, one or several of a foe, so that the total stays at foePercent of the
// number of calls.
func (g *generator) addFoe(foe Creature) {
	g.foeCredit += g.foePercent
	for g.foeCredit >= 100 {
		g.plan.Creatures = append(g.plan.Creatures, foe)
		g.foeCredit -= 100
	}
}

// addSingleFoe places a foe once, unless the world is to have none.
func (g *generator) addSingleFoe(foe Creature) {
	if g.foePercent > 0 {
		g.plan.Creatures = append(g.plan.Creatures, foe)
	}
}
