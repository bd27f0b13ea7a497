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
	tiles []raceTile          // that the fighter can get to, the nearest first
	index map[world.Point]int // of each of tiles
	area  world.Rect          // that holds them all
}

type raceTile struct {
	at      world.Point
	fleeing nav.Cost
	chasing nav.Cost // until the foe could strike at it
	beyond  bool     // the way there leads through a foe
}

// at returns nil for a tile that the fighter cannot get to in time.
func (r *race) at(p world.Point) *raceTile {
	if !r.area.Contains(p) {
		return nil
	}
	if i, found := r.index[p]; found {
		return &r.tiles[i]
	}
	return nil
}

// loses reports whether the foe would be waiting on a route. A blow in passing does not count.
func (r *race) loses(route []nav.Step) bool {
	return slices.ContainsFunc(route, func(step nav.Step) bool {
		t := r.at(step.To)
		return t != nil && t.chasing+2*minLead < t.fleeing
	})
}

// startRace measures a fighter's flight as far as maxFleeCost, and its foe's chase to
// those tiles as far as maxChaseCost.
func (c *Combat) startRace(id, foe world.ID) *race {
	r := c.race
	here := c.walkers.Whereabouts(id)
	if r.index == nil {
		r.index = map[world.Point]int{}
	}
	clear(r.index)
	r.tiles = r.tiles[:0]
	r.area = here.Around(0)
	view := c.fearlessView(id)
	for p, cost := range view.Explore(here) {
		if cost > maxFleeCost {
			break
		}
		r.index[p] = len(r.tiles)
		r.tiles = append(r.tiles, raceTile{at: p, fleeing: cost, chasing: maxChaseCost})
		r.area = r.area.Union(p.Around(0))
	}
	if c.orders.Commands(id) {
		c.markBeyondFoes(r, view)
	}
	c.measureChase(r, view, foe)
	return r
}

func (c *Combat) measureChase(r *race, fleeing nav.View, foe world.ID) {
	unreached := len(r.tiles)
	for stand, cost := range c.walkers.View(foe).Explore(c.walkers.Whereabouts(foe)) {
		if cost >= maxChaseCost || unreached == 0 {
			break
		}
		for p := range fleeing.Resting(stand.Around(1).Clip(r.area)) {
			if t := r.at(p); t != nil && t.chasing == maxChaseCost && clearLine(c.world, stand, p) {
				t.chasing = cost
				unreached--
			}
		}
	}
}

// markBeyondFoes notes the tiles whose quickest route leads through a foe that is in sight.
func (c *Combat) markBeyondFoes(r *race, view nav.View) {
	const maxFoes = 6
	var done []world.Point
	for _, s := range c.danger.sightings {
		foeTile := r.at(s.at)
		if foeTile == nil || foeTile.fleeing == 0 || !c.danger.isRecent(s) || len(done) == maxFoes || slices.Contains(done, s.at) {
			continue
		}
		done = append(done, s.at)
		toFoe := foeTile.fleeing
		for p, onward := range view.Explore(s.at) {
			if toFoe+onward > maxFleeCost {
				break
			}
			if t := r.at(p); t != nil && toFoe+onward <= t.fleeing+minLead {
				t.beyond = true
			}
		}
	}
}

// findRefuge finds a tile that a fighter can get to well before its foe: one that is
// farther from the foe, or one where the foe cannot hurt it. It prefers the second kind,
// and then one that is far from the foe, and toward home.
func (c *Combat) findRefuge(id, foe world.ID) (best world.Point, found bool) {
	const minGain = 3 // tiles farther from the foe than it is now
	r := c.startRace(id, foe)
	view := c.fearlessView(id)
	here, foeTile := c.walkers.Whereabouts(id), c.world.Place(foe)
	shoots := c.shoots(foe)

	type candidate struct {
		at      world.Point
		score   int
		farther bool
	}
	var candidates []candidate
	for _, t := range r.tiles {
		p := t.at
		farther := p.Distance(foeTile) >= here.Distance(foeTile)+minGain
		safe := t.chasing == maxChaseCost
		if shoots {
			safe = !clearLine(c.world, foeTile, p)
		}
		if t.chasing >= t.fleeing+minLead && (farther || safe && p != here) {
			candidates = append(candidates, candidate{p, c.refugeScore(id, foe, t), farther})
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
func (c *Combat) refugeScore(id, foe world.ID, t raceTile) int {
	const (
		perTileFromFoe  = 100
		perTileFromHome = -50
		forNoWayBack    = -int(maxFleeCost)
		forOtherFoes    = -int(maxChaseCost)
	)
	p := t.at
	score := int(t.chasing) + perTileFromFoe*p.Distance(c.world.Place(foe))
	if !c.fearlessView(id).Reaches(p, c.walkers.Whereabouts(id)) {
		score += forNoWayBack
	}
	if !c.orders.Commands(id) {
		return score
	}
	if t.beyond {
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
