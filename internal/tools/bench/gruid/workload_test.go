package gruid

import (
	"colony/ai/nav"
	"colony/internal/tools/testworld"
	"colony/world"
)

const (
	digSites     = 12 // how many tunnels and shafts are being dug at once
	digsPerQuery = 3
)

// query is some digging, and then a route to find.
type query struct {
	digs     []dig
	from, to world.Point
}

// workload is a run of queries, planned ahead so that both searches get the same.
type workload struct {
	width, height int
	queries       []query
	standable     int // tiles, at the start
	rates         rates
}

// planWorkload picks pairs of tiles that have a route, and are at least a quarter
// of the mine's width apart. The digging makes new tunnels and ladders,
// which break through into old ones.
func planWorkload(width, height, queries int) workload {
	m := newMine(width, height)
	dice := world.NewDice(1, "shift")
	tiles := testworld.RestingTiles(m.World, m.view())
	load := workload{width: width, height: height, standable: len(tiles)}
	seen := map[move]bool{}
	noteMoves := func(view nav.View, area world.Rect) {
		for p := range area.Clip(m.Bounds()).Points() {
			for step, cost := range view.Steps(p) {
				seen[move{step.To.X - p.X, step.To.Y - p.Y, int(cost)}] = true
			}
		}
	}
	noteMoves(m.view(), m.Bounds())
	var plans [digSites][]dig
	for range queries {
		var q query
		for range digsPerQuery {
			plan := &plans[dice.Below(digSites)]
			for len(*plan) == 0 {
				p := testworld.Pick(dice, tiles...)
				if dice.Chance(50) {
					*plan = m.shaft(p, 'H')
				} else {
					*plan = m.inRock(tunnel(dice, p, testworld.Pick(dice, -1, 1), dice.Between(10, 60)))
				}
			}
			q.digs = append(q.digs, (*plan)[0])
			*plan = (*plan)[1:]
		}
		m.apply(q.digs)
		view := m.view()
		for _, d := range q.digs {
			noteMoves(view, d.at.Around(digReach))
		}
		for q.from.Distance(q.to) < width/4 || !view.Reaches(q.from, q.to) {
			q.from, q.to = testworld.Pick(dice, tiles...), testworld.Pick(dice, tiles...)
		}
		load.queries = append(load.queries, q)
	}
	load.rates = ratesOf(seen)
	return load
}

// inRock keeps the digs that are in rock.
func (m mine) inRock(digs []dig) (kept []dig) {
	for _, d := range digs {
		if m.Contains(d.at) && m.Tile(d.at).Solid {
			kept = append(kept, d)
		}
	}
	return kept
}
