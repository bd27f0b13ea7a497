// Package freight decides whether a load is quicker by conveyor, and loads it.
//
// That is asked once a job has been taken, so matching pays nothing for conveyors. Each ride
// must bring goods nearer to where they are going, by one measure, so they cannot go in a circle.
package freight

import (
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/orders/internal/claims"
	"colony/orders/internal/conveyors"
	"colony/orders/internal/worksite"
	"colony/world"
)

// The measure is a hauler's time. These are what a ride adds to it.
const (
	maxLoadings  = 3  // by hand, on one journey
	loadingTicks = 10 // for the trouble
	pickingTicks = 10 // for taking goods up again at an outlet
	rideDivisor  = 4  // the time that goods spend alone counts for this much less
)

// Planner has the leaves that send goods. It has no state of its own.
type Planner struct {
	*conveyors.Network
	Walkers *ai.Walkers
}

// way is how goods get from the inlet of a lane to the end of their journey.
type way struct {
	legs   []conveyors.Leg // that need no hands between them
	cost   nav.Cost
	direct bool // they end where the goods are wanted
}

// journey is the search for one worker's best way, backward from its end.
type journey struct {
	*Planner
	view    nav.View
	profile nav.Profile
	from    world.Point
	byExit  map[world.Point][]conveyors.Lane
	legs    []conveyors.Leg // every lane, with each of its exits
	ways    map[conveyors.Lane]way
	byStand map[world.Point]way
	goals   []nav.Approach // the end, and the stands of the lanes that have a way
}

// plan returns the tile at which a worker should load goods that lie in one tile and are wanted in
// another, and the way that they then take. That has no legs if it is quicker to carry them.
func (p *Planner) plan(worker world.ID, from, to world.Point) (stand world.Point, best way) {
	j := journey{
		Planner: p,
		view:    p.Walkers.View(worker),
		profile: p.Walkers.Profile(worker),
		from:    from,
		byExit:  map[world.Point][]conveyors.Lane{},
		ways:    map[conveyors.Lane]way{},
		byStand: map[world.Point]way{},
		goals:   []nav.Approach{{Goal: to}},
	}
	if !j.view.Reaches(from, to) {
		return stand, way{}
	}
	for lane := range p.Lanes() {
		if !p.isWorthALook(lane, from, to) {
			continue
		}
		for _, exit := range p.Exits(lane) {
			j.byExit[exit] = append(j.byExit[exit], lane)
			j.legs = append(j.legs, conveyors.Leg{Lane: lane, Exit: exit})
		}
	}
	if len(j.legs) == 0 {
		return stand, way{}
	}
	for _, leg := range j.legs {
		if j.delivers(worker, leg.Exit) {
			j.offer(leg, way{direct: true})
		}
	}
	for range maxLoadings + 1 {
		known := len(j.goals)
		stand = j.search()
		if len(j.goals) == known {
			break
		}
	}
	if stand == to {
		return stand, way{}
	}
	return stand, j.byStand[stand]
}

// isWorthALook reports whether a lane may help a haul. A crowd leaves out those that are
// much farther off than the goods have to go, or each haul would cost as much as there are conveyors.
func (p *Planner) isWorthALook(lane conveyors.Lane, from, to world.Point) bool {
	const margin = 16
	return !p.Colonists.Crowded() || p.World.Place(lane.Conveyor).Distance(from) <= from.Distance(to)+margin
}

// delivers reports whether an exit leaves all of a worker's load where it is wanted.
func (j *journey) delivers(worker world.ID, exit world.Point) (all bool) {
	for _, c := range j.Claims.Of(worker) {
		switch c.Target.Kind {
		case claims.Stockpile:
			if _, found := j.ShelfFor(c, exit); !found {
				return false
			}
			all = true
		case claims.Delivery:
			return j.Feeds(exit, c.Target.Entity)
		case claims.Entity, claims.Site:
		}
	}
	return all
}

// search returns the goal that is nearest to the goods. It offers a way to each lane whose exit is nearer still.
func (j *journey) search() world.Point {
	for approach := range j.view.Toward(slices.Clone(j.goals)...) {
		if approach.From == j.from {
			return approach.Goal
		}
		for _, lane := range j.byExit[approach.From] {
			j.offer(conveyors.Leg{Lane: lane, Exit: approach.From}, way{cost: approach.Cost + nav.CostOf(pickingTicks)})
		}
	}
	return j.goals[0].Goal
}

// offer notes a way that starts with a leg, if it is the best for its lane, and can be used.
func (j *journey) offer(leg conveyors.Leg, onward way) {
	w := way{
		legs:   append([]conveyors.Leg{leg}, onward.legs...),
		cost:   onward.cost + nav.CostOf(1+j.Ticks(leg.Lane)/rideDivisor),
		direct: onward.direct,
	}
	if old, known := j.ways[leg.Lane]; known && old.cost <= w.cost || !j.mayVisit(leg.Exit) || !j.Runs(leg.Conveyor) {
		return
	}
	j.ways[leg.Lane] = w
	for _, stand := range j.Stands(leg.Lane, j.view) {
		if old, known := j.byStand[stand]; (!known || w.cost < old.cost) && j.mayVisit(stand) {
			j.byStand[stand] = w
			j.goals = append(j.goals, nav.Approach{Goal: stand, Cost: w.cost + nav.CostOf(loadingTicks)})
		}
	}
	for _, earlier := range j.legs {
		if j.HandsOn(earlier.Lane, leg.Lane) {
			j.offer(earlier, w)
		}
	}
}

// mayVisit reports whether the worker may go to a tile, and can get back.
func (j *journey) mayVisit(p world.Point) bool {
	return !worksite.OffLimits(j.World, &j.profile, p) && !worksite.Flooded(j.World, p) && j.view.Joined(j.from, p)
}
