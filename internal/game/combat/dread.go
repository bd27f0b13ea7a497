package combat

import (
	"cmp"
	"slices"

	"colony/world"
)

// The colony keeps its unarmed out of sight of where it last saw a foe, within
// dreadRange tiles, for up to dreadLasts ticks. It thinks again every dreadTicks.
const (
	dreadTicks = 20
	dreadRange = 8
	dreadLasts = 2 * world.TicksPerDay
)

// sighting is where the colony last saw a dangerous creature.
type sighting struct {
	foe  world.ID
	at   world.Point
	tick int
}

func (c *Combat) noteSighting(foe, witness world.ID) {
	w := c.world
	if weapon, _ := c.weapon(foe); weapon == nil || !c.hostile(w.Kind(foe), w.Kind(witness)) {
		return
	}
	i, known := slices.BinarySearchFunc(c.sightings, foe, func(s sighting, id world.ID) int { return cmp.Compare(s.foe, id) })
	if !known {
		c.sightings = slices.Insert(c.sightings, i, sighting{})
		w.Logf(world.Bad, w.Place(foe), "%s has been seen.", w.Subject(foe))
	}
	c.sightings[i] = sighting{foe, w.Place(foe), w.Tick()}
}

// Threats lists the foes that the colony has seen in the last few seconds.
func (c *Combat) Threats() (foes []world.ID) {
	const fresh = 5 * world.TicksPerSecond
	for _, s := range c.sightings {
		if c.world.Alive(s.foe) && s.tick+fresh > c.world.Tick() {
			foes = append(foes, s.foe)
		}
	}
	return foes
}

// reviewDread forgets foes that are dead, long unseen or seen to have gone, and
// closes the ground around the rest to the timid.
func (c *Combat) reviewDread() {
	w := c.world
	c.sightings = slices.DeleteFunc(c.sightings, func(s sighting) bool {
		return !w.Alive(s.foe) || s.tick+dreadLasts < w.Tick() || s.tick+trailTicks/3 < w.Tick() && w.Place(s.foe).Distance(s.at) > world.SightRange
	})
	var dreaded []world.Point
	for _, s := range c.sightings {
		for p := range s.at.Around(dreadRange).Points() {
			if !w.Shape(p).Has(world.Solid) && world.ClearLine(opaque{w}, s.at, p) {
				dreaded = append(dreaded, p)
			}
		}
	}
	slices.SortFunc(dreaded, world.Point.Compare)
	c.setDreaded(slices.Compact(dreaded))
}

func (c *Combat) setDreaded(tiles []world.Point) {
	for _, p := range c.dreaded {
		if _, still := slices.BinarySearchFunc(tiles, p, world.Point.Compare); !still {
			c.world.Dread(p, false)
		}
	}
	for _, p := range tiles {
		c.world.Dread(p, true)
	}
	c.dreaded = tiles
}

// spreadNews has colonists reconsider where they may go. In a crowd, those who are far
// from every sighting can wait for their roll call.
func (c *Combat) spreadNews() {
	for id := range c.orders.Colonists() {
		near := func(s sighting) bool { return s.at.Distance(c.world.Place(id)) <= 3*world.SightRange }
		if !c.orders.Crowded() || slices.ContainsFunc(c.sightings, near) {
			c.orders.CallRoll(id)
		}
	}
}
