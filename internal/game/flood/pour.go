package flood

import (
	"slices"

	"colony/ai/nav"
	"colony/world"
)

// A pump asks before each stroke, so it looks less far ahead than the watch does.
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
	var flooded []world.Point
	for _, flooding := range floods {
		flooded = append(flooded, flooding.At)
	}
	if len(flooded) == 0 {
		return nil
	}
	isFlooded := func(p world.Point) bool { return slices.Contains(flooded, p) }
	if slices.ContainsFunc(w.orders.Homes(), isFlooded) {
		harms = append(harms, "flood home")
	}
	var dry []world.ID
	for id := range w.orders.Colonists() {
		places := w.places(id)
		switch i := slices.IndexFunc(places, isFlooded); {
		case i < 0:
			dry = append(dry, id)
		case w.orders.Machines().WorkOf(id) == "":
			harms = append(harms, "drown "+w.world.Title(id))
		default: // a worker leaves its machine while it can still wade the row that it is in
			harms = append(harms, w.cutOff([]world.ID{id}, withoutRow(flooded, places[i]))...)
		}
	}
	return append(harms, w.cutOff(dry, flooded)...)
}

// places lists where a colonist is, and where it is going.
func (w *Watch) places(id world.ID) []world.Point {
	places := []world.Point{w.walkers.Whereabouts(id)}
	if ahead := w.walkers.Ahead(id); len(ahead) > 0 {
		places = append(places, ahead[len(ahead)-1].To)
	}
	return places
}

// withoutRow returns some tiles, less the unbroken row of them through one.
func withoutRow(tiles []world.Point, through world.Point) []world.Point {
	row := through.Around(0)
	for slices.Contains(tiles, row.Min.Shift(-1, 0)) {
		row.Min.X--
	}
	for slices.Contains(tiles, row.Max.Shift(1, 0)) {
		row.Max.X++
	}
	return slices.DeleteFunc(slices.Clone(tiles), row.Contains)
}

// cutOff names the harm to each of some colonists who would lose the way home if some tiles
// were under water. It supposes that once for all who move alike.
func (w *Watch) cutOff(colonists []world.ID, flooded []world.Point) (harms []string) {
	var changes []world.Change
	for _, p := range flooded {
		changes = append(changes, world.Change{At: p, To: w.world.Tile(p).Shape | world.Deep})
	}
	// No forbidden or dreaded area keeps a colonist from its only way home.
	profileOf := func(id world.ID) nav.Profile {
		profile := w.walkers.Profile(id)
		profile.Obeys, profile.Wary = false, false
		return profile
	}
	homes := w.orders.Homes()
	for len(colonists) > 0 && len(changes) > 0 {
		profile := profileOf(colonists[0])
		before := w.walkers.Graph().For(profile)
		after := before.SupposeAll(changes, nil)
		losesWay := func(p world.Point) bool { return before.ReachesAny(p, homes) && !after.ReachesAny(p, homes) }
		var others []world.ID
		for _, id := range colonists {
			if profileOf(id).Class() != profile.Class() {
				others = append(others, id)
			} else if slices.ContainsFunc(w.places(id), losesWay) {
				harms = append(harms, "cut "+w.world.Title(id)+" off from home")
			}
		}
		colonists = others
	}
	return harms
}
