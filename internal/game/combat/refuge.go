package combat

import (
	"slices"

	"colony/ai/nav"
	"colony/world"
)

// Travel times, in milliseconds, that bound the search for a refuge.
const (
	maxFleeCost  nav.Cost = 6000            // how far the fighter will run
	maxChaseCost nav.Cost = 2 * maxFleeCost // a tile that takes the foe longer is out of its reach
	minLead      nav.Cost = 500             // how much sooner than the foe the fighter must arrive
)

// race is how soon a fighter and its foe could each be at the tiles around them.
type race struct {
	fleeing map[world.Point]nav.Cost
	chasing map[world.Point]nav.Cost // until the foe could strike at the tile
	beyond  map[world.Point]bool     // the way there leads through a foe
}

func newRace() race {
	return race{fleeing: map[world.Point]nav.Cost{}, chasing: map[world.Point]nav.Cost{}, beyond: map[world.Point]bool{}}
}

func (r race) chaseCost(p world.Point) nav.Cost {
	if cost, inReach := r.chasing[p]; inReach {
		return cost
	}
	return maxChaseCost
}

// loses reports whether the foe would be waiting on a route. A blow in passing does not count.
func (r race) loses(route []nav.Step) bool {
	return slices.ContainsFunc(route, func(step nav.Step) bool {
		return r.chaseCost(step.To)+2*minLead < r.fleeing[step.To]
	})
}

// startRace measures a fighter's flight as far as maxFleeCost, and lists the tiles of
// that. It measures its foe's chase as far as maxChaseCost.
func (c *Combat) startRace(id, foe world.ID) (r race, tiles []world.Point) {
	r = c.race
	clear(r.fleeing)
	clear(r.chasing)
	clear(r.beyond)
	view := c.fearlessView(id)
	for p, cost := range view.Explore(c.walkers.Whereabouts(id)) {
		if cost > maxFleeCost {
			break
		}
		r.fleeing[p] = cost
		tiles = append(tiles, p)
	}
	if c.orders.Commands(id) {
		c.markBeyondFoes(r, view)
	}
	for stand, cost := range c.walkers.View(foe).Explore(c.walkers.Whereabouts(foe)) {
		if cost > maxChaseCost {
			break
		}
		for p := range stand.Around(1).Points() {
			if _, known := r.chasing[p]; !known && clearLine(c.world, stand, p) {
				r.chasing[p] = cost
			}
		}
	}
	return r, tiles
}

// markBeyondFoes notes the tiles whose quickest route leads through a foe that is in sight.
func (c *Combat) markBeyondFoes(r race, view nav.View) {
	const maxFoes = 6
	var done []world.Point
	for _, s := range c.danger.sightings {
		toFoe := r.fleeing[s.at]
		if toFoe == 0 || !c.danger.isRecent(s) || len(done) == maxFoes || slices.Contains(done, s.at) {
			continue
		}
		done = append(done, s.at)
		for p, onward := range view.Explore(s.at) {
			if toFoe+onward > maxFleeCost {
				break
			}
			if toFoe+onward <= r.fleeing[p]+minLead {
				r.beyond[p] = true
			}
		}
	}
}

// findRefuge finds a tile that a fighter can get to well before its foe: one that is
// farther from the foe, or one where the foe cannot hurt it. It prefers the second kind,
// and then one that is far from the foe, and toward home.
func (c *Combat) findRefuge(id, foe world.ID) (best world.Point, found bool) {
	const minGain = 3 // tiles farther from the foe than it is now
	r, tiles := c.startRace(id, foe)
	view := c.fearlessView(id)
	here, foeTile := c.walkers.Whereabouts(id), c.world.Place(foe)
	shoots := c.shoots(foe)

	type candidate struct {
		at      world.Point
		score   int
		farther bool
	}
	var candidates []candidate
	for _, p := range tiles {
		farther := p.Distance(foeTile) >= here.Distance(foeTile)+minGain
		safe := r.chaseCost(p) == maxChaseCost
		if shoots {
			safe = !clearLine(c.world, foeTile, p)
		}
		if r.chaseCost(p) >= r.fleeing[p]+minLead && (farther || safe && p != here) {
			candidates = append(candidates, candidate{p, c.refugeScore(id, foe, p, r), farther})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return b.score - a.score })
	const maxRoutes = 8
	routes := 0
	for _, refuge := range candidates {
		if refuge.farther {
			return refuge.at, true
		}
		if routes < maxRoutes {
			routes++
			if route, _, _ := view.Route(here, refuge.at, nil); !r.loses(route) {
				return refuge.at, true
			}
		}
	}
	return world.Point{}, false
}

// refugeScore is in milliseconds of the foe's chase.
func (c *Combat) refugeScore(id, foe world.ID, p world.Point, r race) int {
	const (
		perTileFromFoe  = 100
		perTileFromHome = -50
		forNoWayBack    = -int(maxFleeCost)
		forOtherFoes    = -int(maxChaseCost)
	)
	score := int(r.chaseCost(p)) + perTileFromFoe*p.Distance(c.world.Place(foe))
	if !c.fearlessView(id).Reaches(p, c.walkers.Whereabouts(id)) {
		score += forNoWayBack
	}
	if !c.orders.Commands(id) {
		return score
	}
	if r.beyond[p] {
		score += forOtherFoes
	}
	if c.exposedToAnother(p, foe) {
		score += forOtherFoes
	}
	return score + perTileFromHome*p.Distance(c.orders.Homes()[0])
}

// findCover finds the nearest tile that is hidden from a foe that shoots, if the fighter's
// own is not. With no such tile, and no way to the foe, it finds the farthest from it.
func (c *Combat) findCover(id, foe world.ID) (cover world.Point, found bool) {
	here, there := c.walkers.Whereabouts(id), c.world.Place(foe)
	if !c.shoots(foe) || !clearLine(c.world, there, here) {
		return world.Point{}, false
	}
	view := c.fearlessView(id)
	farthest := here
	for p, cost := range view.Explore(here) {
		if cost > maxFleeCost {
			break
		}
		if !view.Reaches(p, here) {
			continue
		}
		if !clearLine(c.world, there, p) {
			return p, true
		}
		if p.Distance(there) > farthest.Distance(there) {
			farthest = p
		}
	}
	return farthest, farthest != here && !c.canAttack(id, foe)
}
