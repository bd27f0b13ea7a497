package combat

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/world"
)

// fitHealth is the least health, as a percentage, with which anyone looks for a fight.
const fitHealth = 40

// bold reports whether a fighter would rather fight than run.
func (c *Combat) bold(id world.ID, f *fighter) bool {
	weapon, worn := c.weapon(id)
	if weapon == nil || c.vitals.Health(id) < fitHealth || f.shakenUntil > c.world.Tick() {
		return false
	}
	return worn || f.mark != 0 || !c.orders.Commands(id)
}

// timid reports whether a colonist keeps away from where foes have been seen.
func (c *Combat) timid(id world.ID) bool {
	f := c.fighters.Get(id)
	return len(c.dreaded) > 0 && f != nil && !c.bold(id, f) && c.vitals.Distress(id) == ""
}

// refuge finds where a fighter can get to well before its foe: somewhere that the
// foe cannot follow if there is such a place, and then toward home.
func (c *Combat) refuge(id, foe world.ID) (best world.Point, found bool) {
	const run, lead, never nav.Cost = 6000, 500, 1 << 20 // milliseconds
	pursuit := c.pursuit
	clear(pursuit)
	for p, cost := range c.walkers.View(foe).Explore(c.walkers.Whereabouts(foe)) {
		if cost > 2*run {
			break
		}
		pursuit[p] = cost
	}
	view, here, there := c.walkers.View(id), c.walkers.Whereabouts(id), c.world.Place(foe)
	home, merit := c.orders.Homes()[0], 0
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
		if c.orders.Commands(id) {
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

func (c *Combat) teachFlight() {
	c.fact("bold", c.bold)
	c.minds.Sensors.Add("refuge", func(*ai.Binder) ai.Sensor {
		return c.sensing(func(id world.ID, _ *fighter) ai.Value {
			if foe := c.Foe(id); foe != 0 && c.walkers.Walks(id) {
				if p, found := c.refuge(id, foe); found {
					return ai.Tile(p)
				}
			}
			return ai.Value{}
		})
	})
	c.minds.Leaves.Add("take_fright", func(b *ai.Binder) ai.Leaf {
		ticks := b.Int("ticks", 300, 0)
		return c.fighting(func(ctx *ai.Context, f *fighter) ai.Status {
			// Only a wound shakes: one who ran for want of a weapon is bold once it has one.
			if c.vitals.Health(ctx.Self) < fitHealth {
				c.breakOff(ctx.Self, f)
				f.shakenUntil, f.trailUntil = c.world.Tick()+ticks, 0
			}
			return ai.Success
		})
	})
}
