package orders

import (
	"slices"

	"colony/internal/text"
	"colony/world"
)

// tileChanged drops the work that a tile turns out not to need, or not to allow.
func (o *Orders) tileChanged(event world.Event) {
	p := event.At
	o.noteCrop(p)
	o.undermine(p)
	var replan []world.Point
	for _, m := range [...]*mark{o.marks.tiles.get(p), o.marks.tiles.get(p.Above())} {
		if m != nil && m.joins && event.Kind == world.Revealed && (!o.clearable(p, Dig) || m.at == p && o.feelsHazardous(p)) {
			replan = append(replan, m.goal)
		}
	}
	o.reviewClearing(p)
	o.review(p)
	for _, goal := range slices.Compact(replan) {
		o.reconnect(goal)
	}
}

// spawned drops the work that a building is in the way of, if it came unplanned.
func (o *Orders) spawned(event world.Event) {
	if f := o.fixtures.Get(event.Who); f != nil {
		for p := range o.world.Kind(event.Who).Footprint(f.at).Points() {
			o.reviewClearing(p)
			o.review(p)
		}
	}
}

func (o *Orders) removed(event world.Event) {
	o.evict(target{entity: event.Who}, everyone)
	if o.fixtures.Get(event.Who) != nil {
		o.unfix(event.Who)
	}
}

func (o *Orders) reviewClearing(p world.Point) {
	if m := o.marks.tiles.get(p); m != nil && m.clear != "" && !o.clearable(p, m.clear) {
		o.evict(target{kind: siteTarget, at: p}, everyone)
		o.marks.edit(p, func(m *mark) { m.endClearing() })
	}
}

// review drops the plans for a tile, and for the one over it, that have no room.
func (o *Orders) review(p world.Point) {
	for _, site := range [...]*mark{o.marks.sites.get(p), o.marks.sites.get(p.Above())} {
		if site == nil || site.build == nil {
			continue
		}
		if why := o.room(site.build, site.at); why != nil {
			// The player needs no telling who has just caused it, or has been spared the work.
			if o.revision == nil && o.world.Tile(site.at) != site.build.tile {
				o.world.Logf(world.Bad, site.at, "The plan for %s is given up: %v.", text.Indefinite(site.build.Look.Label), why)
			}
			o.dropPlan(site)
		}
	}
}

func (o *Orders) dropPlan(m *mark) {
	if m.clear == "" {
		o.unmark(m)
		return
	}
	o.marks.edit(m.at, func(m *mark) { m.build, m.forceBuild = nil, false })
}
