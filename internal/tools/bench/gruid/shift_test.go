package gruid

import (
	"colony/ai/nav"
	"colony/internal/tools/testworld"
	"colony/world"
)

const (
	faces        = 12 // being dug at once
	cutsPerQuery = 3
)

// query is some digging, and then a route to find.
type query struct {
	cuts     []cut
	from, to world.Point
}

// shift is a run of queries, planned ahead so that both searches get the same.
type shift struct {
	width, height int
	queries       []query
	standable     int // tiles, at the start
	rates         rates
}

// planShift picks pairs of tiles that have a route, and are at least a quarter
// of the mine's width apart. The digging drives new galleries and ladders,
// which break through into old ones.
func planShift(width, height, queries int) shift {
	m, dice := newMine(width, height), world.NewDice(1, "shift")
	tiles := testworld.RestingTiles(m.World, m.view())
	s, seen := shift{width: width, height: height, standable: len(tiles)}, map[stride]bool{}
	noteStrides := func(view nav.View, area world.Rect) {
		for p := range area.Clip(m.Bounds()).Points() {
			for step, cost := range view.Steps(p) {
				seen[stride{step.To.X - p.X, step.To.Y - p.Y, int(cost)}] = true
			}
		}
	}
	noteStrides(m.view(), m.Bounds())
	var plans [faces][]cut
	for range queries {
		var q query
		for range cutsPerQuery {
			plan := &plans[dice.Below(faces)]
			for len(*plan) == 0 {
				if p := testworld.Pick(dice, tiles...); dice.Chance(50) {
					*plan = m.shaft(p, 'H')
				} else {
					*plan = m.inRock(gallery(dice, p, testworld.Pick(dice, -1, 1), dice.Between(10, 60)))
				}
			}
			q.cuts, *plan = append(q.cuts, (*plan)[0]), (*plan)[1:]
		}
		m.dig(q.cuts)
		view := m.view()
		for _, c := range q.cuts {
			noteStrides(view, c.at.Around(cutReach))
		}
		for q.from.Distance(q.to) < width/4 || !view.Reaches(q.from, q.to) {
			q.from, q.to = testworld.Pick(dice, tiles...), testworld.Pick(dice, tiles...)
		}
		s.queries = append(s.queries, q)
	}
	s.rates = ratesOf(seen)
	return s
}

// inRock keeps the cuts that have something to dig.
func (m mine) inRock(cuts []cut) (kept []cut) {
	for _, c := range cuts {
		if m.Contains(c.at) && m.Tile(c.at).Solid {
			kept = append(kept, c)
		}
	}
	return kept
}
