package combat

import (
	"cmp"
	"slices"

	"colony/world"
)

const (
	dangerRadius      = 8                     // tiles around a sighting
	sightingTicks     = 2 * world.TicksPerDay // the longest that a sighting is remembered
	dangerUpdateTicks = 20
)

// dangerMap remembers where the colony last saw each dangerous creature, and marks the
// tiles in sight of those places as dreaded. Timid colonists keep out of dreaded tiles.
type dangerMap struct {
	world     *world.World
	sightings []sighting    // sorted by foe
	dreaded   []world.Point // sorted
}

// sighting is where and when the colony last saw a foe.
type sighting struct {
	foe  world.ID
	at   world.Point
	tick int
}

// addSighting records that a foe is in sight, and logs it if the foe was not known.
func (d *dangerMap) addSighting(foe world.ID) {
	w := d.world
	i, known := slices.BinarySearchFunc(d.sightings, foe, func(s sighting, id world.ID) int {
		return cmp.Compare(s.foe, id)
	})
	if !known {
		d.sightings = slices.Insert(d.sightings, i, sighting{})
		w.LogAbout(foe, world.Bad, w.Place(foe), "has been seen.")
	}
	d.sightings[i] = sighting{foe: foe, at: w.Place(foe), tick: w.Tick()}
}

// isStale reports whether a sighting's foe is dead, has long been unseen, or has been
// unseen for a while and has left the area.
func (d *dangerMap) isStale(s sighting) bool {
	const unseenTicks = 30 * world.TicksPerSecond
	age := d.world.Tick() - s.tick
	if !d.world.Alive(s.foe) || age > sightingTicks {
		return true
	}
	return age > unseenTicks && d.world.Place(s.foe).Distance(s.at) > world.SightRange
}

// update forgets stale sightings, and marks the tiles around the rest.
func (d *dangerMap) update() {
	d.sightings = slices.DeleteFunc(d.sightings, d.isStale)
	var dreaded []world.Point
	// Foes come in groups, which share places and most of what is in sight of them.
	looked, found := map[world.Point]bool{}, map[world.Point]bool{}
	for _, s := range d.sightings {
		if looked[s.at] {
			continue
		}
		looked[s.at] = true
		for p := range s.at.Around(dangerRadius).Points() {
			if !d.world.Shape(p).Has(world.Solid) && !found[p] && clearLine(d.world, s.at, p) {
				found[p] = true
				dreaded = append(dreaded, p)
			}
		}
	}
	slices.SortFunc(dreaded, world.Point.Compare)
	d.setDreaded(dreaded)
}

// setDreaded replaces the dreaded tiles with a sorted list.
func (d *dangerMap) setDreaded(tiles []world.Point) {
	for _, p := range d.dreaded {
		if _, kept := slices.BinarySearchFunc(tiles, p, world.Point.Compare); !kept {
			d.world.Dread(p, false)
		}
	}
	for _, p := range tiles {
		d.world.Dread(p, true)
	}
	d.dreaded = tiles
}

// nearSighting reports whether a tile is within a distance of any sighting.
func (d *dangerMap) nearSighting(p world.Point, distance int) bool {
	return slices.ContainsFunc(d.sightings, func(s sighting) bool { return s.at.Distance(p) <= distance })
}

// isRecent reports whether a sighting's foe is alive, and was seen in the last few seconds.
func (d *dangerMap) isRecent(s sighting) bool {
	const recentTicks = 5 * world.TicksPerSecond
	return d.world.Alive(s.foe) && s.tick+recentTicks > d.world.Tick()
}

// Threats lists the foes that the colony has seen in the last few seconds.
func (c *Combat) Threats() (foes []world.ID) {
	for _, s := range c.danger.sightings {
		if c.danger.isRecent(s) {
			foes = append(foes, s.foe)
		}
	}
	return foes
}

// warnColonists updates where colonists may go, after a new foe has been seen. It updates
// everyone near a sighting, and a limited number of the rest. Any others learn of the foe
// at their regular update, within a few seconds.
func (c *Combat) warnColonists() {
	const (
		nearby        = 3 * world.SightRange
		distantBudget = 64
	)
	distant := 0
	for id := range c.orders.Colonists() {
		if c.danger.nearSighting(c.world.Place(id), nearby) {
			c.orders.CallRoll(id)
		} else if distant < distantBudget {
			c.orders.CallRoll(id)
			distant++
		}
	}
}
