package flood

import (
	"slices"

	"colony/ai/nav"
	"colony/world"
)

// A machine asks at every turn, so it looks less far ahead than the watch does.
const (
	pourTicks  = 60 * world.TicksPerSecond
	pourBudget = 10_000
)

// Pour is what would come of filling a tile from a pool.
type Pour struct {
	Harm    string // completes "It would ...", or is empty
	Returns bool   // nearly all of it would run back into the pool
	Visits  int    // the tiles that it took to find out
}

// ForeseePour works out what would follow if one tile were filled with the fluid of another.
// It leaves out the harm that fluid is going to do anyway.
func (w *Watch) ForeseePour(from, to world.Point) (pour Pour) {
	fluid, there := w.world.Fill(from).Fluid, w.world.Fill(to)
	room := world.FullLevel - there.Level
	if fluid == nil || room == 0 || there.Level > 0 && there.Fluid != fluid || w.world.Shape(to).Has(world.Watertight) {
		return pour
	}
	floods, visits := w.forecaster.FloodsAfter(w.world, []world.Replacement{{At: to, With: fluid}}, pourTicks, pourBudget)
	pour.Visits = visits
	floods = append(floods, w.forecaster.Splashes()...)
	if there.Level > world.FullLevel/2 {
		floods = append(floods, world.Flooding{At: to})
	}
	harms := w.harms(floods)
	with, without := w.forecaster.PoolVolume(w.world, from), w.world.PoolVolume(from)
	if len(harms) > 0 || with > without {
		floods, visits = w.forecaster.Floods(w.world, pourTicks, pourBudget)
		pour.Visits += visits
		if visits > 0 {
			anyway := w.harms(floods)
			harms = slices.DeleteFunc(harms, func(harm string) bool { return slices.Contains(anyway, harm) })
			without = w.forecaster.PoolVolume(w.world, from)
		}
	}
	pour.Returns = 4*(with-without) >= 3*room
	if len(harms) > 0 {
		pour.Harm = harms[0]
	}
	return pour
}

// harms lists what some floods would do to home and to the colonists, both where they are
// and where they are going.
func (w *Watch) harms(floods []world.Flooding) (harms []string) {
	if len(floods) == 0 {
		return nil
	}
	flooded := map[world.Point]bool{}
	var tiles []world.Point
	for _, flooding := range floods {
		flooded[flooding.At] = true
		if w.hasFooting(flooding.At) {
			tiles = append(tiles, flooding.At)
		}
	}
	isFlooded := func(p world.Point) bool { return flooded[p] }
	if slices.ContainsFunc(w.orders.Homes(), isFlooded) {
		harms = append(harms, "flood home")
	}
	for id := range w.orders.Colonists() {
		places := []world.Point{w.walkers.Whereabouts(id)}
		if ahead := w.walkers.Ahead(id); len(ahead) > 0 {
			places = append(places, ahead[len(ahead)-1].To)
		}
		view := w.walkers.View(id)
		cutOff := func(p world.Point) bool { return view.ReachesAny(p, tiles) && w.losesWayHome(view, p, flooded) }
		if w.orders.MachineWork(id) != "" {
			places = slices.DeleteFunc(places, isFlooded) // it leaves its machine while it can still wade
		}
		if slices.ContainsFunc(places, isFlooded) {
			harms = append(harms, "drown "+w.world.Title(id))
		} else if slices.ContainsFunc(places, cutOff) {
			harms = append(harms, "cut "+w.world.Title(id)+" off from home")
		}
	}
	return harms
}

// losesWayHome reports whether a tile has a way home, and none that keeps out of some
// others. It gives up a long search for another way, as if there were none.
func (w *Watch) losesWayHome(view nav.View, from world.Point, flooded map[world.Point]bool) bool {
	const maxTiles = 4096
	if !slices.ContainsFunc(w.routeHome(view, from), func(step nav.Step) bool { return flooded[step.To] }) {
		return false
	}
	reached := map[world.Point]bool{from: true}
	for pending := []world.Point{from}; len(pending) > 0 && len(reached) < maxTiles; pending = pending[1:] {
		if slices.Contains(w.orders.Homes(), pending[0]) {
			return false
		}
		for step := range view.Steps(pending[0]) {
			if !reached[step.To] && !flooded[step.To] {
				reached[step.To] = true
				pending = append(pending, step.To)
			}
		}
	}
	return true
}
