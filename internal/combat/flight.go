package combat

import (
	"cmp"
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/world"
)

const (
	// fitHealth is the least health, as a percentage, with which anyone looks for a fight.
	fitHealth = 40
	// The colony keeps its unarmed out of sight of where it last saw a foe, within
	// dreadRange tiles, for up to dreadLasts ticks.
	dreadTicks = 20
	dreadRange = 8
	dreadLasts = 2 * world.TicksPerDay
)

// bold reports whether a fighter would rather fight than run.
func (c *Combat) bold(id world.ID, f *fighter) bool {
	weapon, worn := c.weapon(id)
	if weapon == nil || c.Bodies.Health(id) < fitHealth || f.shakenUntil > c.World.Tick() {
		return false
	}
	return worn || f.mark != 0 || !c.Orders.Commands(id)
}

// timid reports whether a colonist keeps away from where foes have been seen.
func (c *Combat) timid(id world.ID) bool {
	f := c.fighters.Get(id)
	return len(c.dreaded) > 0 && f != nil && !c.bold(id, f) && c.Bodies.Plight(id) == ""
}

// refuge finds where a fighter can get to well before its foe: somewhere that the
// foe cannot follow if there is such a place, and then toward home.
func (c *Combat) refuge(id, foe world.ID) (best world.Point, found bool) {
	const run, lead, never nav.Cost = 6000, 500, 1 << 20 // milliseconds
	pursuit := c.pursuit
	clear(pursuit)
	for p, cost := range c.Walkers.View(foe).Explore(c.Walkers.Whereabouts(foe)) {
		if cost > 2*run {
			break
		}
		pursuit[p] = cost
	}
	view, here, there := c.Walkers.View(id), c.Walkers.Whereabouts(id), c.World.Place(foe)
	home, merit := c.Orders.Homes()[0], 0
	for p, cost := range view.Explore(here) {
		if cost > run {
			break
		}
		chase, follows := pursuit[p]
		if !follows {
			chase = never
		}
		if chase < cost+lead || p.Distance(there) < here.Distance(there)+3 {
			continue
		}
		worth := int(min(chase, 2*run)) + 100*p.Distance(there)
		if c.Orders.Commands(id) {
			worth -= 50 * p.Distance(home)
		}
		if !view.Reaches(p, here) {
			worth -= int(run)
		}
		if !found || worth > merit {
			best, merit, found = p, worth, true
		}
	}
	return best, found
}

// sighting is where the colony last saw a dangerous creature.
type sighting struct {
	foe  world.ID
	at   world.Point
	tick int
}

func (c *Combat) noteSighting(foe, witness world.ID) {
	w := c.World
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
		if c.World.Alive(s.foe) && s.tick+fresh > c.World.Tick() {
			foes = append(foes, s.foe)
		}
	}
	return foes
}

// reviewDread forgets foes that are dead, long unseen or seen to have gone, and
// closes the ground around the rest to the timid.
func (c *Combat) reviewDread() {
	w := c.World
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
			c.World.Dread(p, false)
		}
	}
	for _, p := range tiles {
		c.World.Dread(p, true)
	}
	c.dreaded = tiles
}

func (c *Combat) teachFlight() {
	c.fact("bold", c.bold)
	c.Minds.Sensors.Add("refuge", func(*ai.Binder) ai.Sensor {
		return c.sensing(func(id world.ID, _ *fighter) ai.Value {
			if foe := c.Foe(id); foe != 0 && c.Walkers.Walks(id) {
				if p, found := c.refuge(id, foe); found {
					return ai.Tile(p)
				}
			}
			return ai.Value{}
		})
	})
	c.Minds.Leaves.Add("take_fright", func(b *ai.Binder) ai.Leaf {
		ticks := b.Int("ticks", 300, 0)
		return c.fighting(func(ctx *ai.Context, f *fighter) ai.Status {
			// Only a wound shakes: one who ran for want of a weapon is bold once it has one.
			if c.Bodies.Health(ctx.Self) < fitHealth {
				f.shakenUntil, f.mark, f.trailUntil = c.World.Tick()+ticks, 0, 0
			}
			return ai.Success
		})
	})
}
