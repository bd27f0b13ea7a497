package explain

import (
	"fmt"

	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/world"
)

// WhyMachine says who works a machine that is calling, or why nobody does.
func (g *Goods) WhyMachine(id world.ID) string {
	c, d := g.colony, g.diagnosis
	subject := c.World.Subject(id)
	switch worker := c.Calls.Worker(id); {
	case c.Calls.Running(id):
		return fmt.Sprintf("%s is being worked by %s.", subject, c.World.Title(worker))
	case worker != 0:
		return fmt.Sprintf("%s waits for %s, who is on the way.", subject, c.World.Title(worker))
	case !d.anyoneDoes(rules.Craft):
		return subject + " needs a worker, and nobody is set to craft."
	}
	stand, found := d.standFor(id)
	if !found {
		inTheWay := d.obstacleTo(c.Buildings.UseTile(id), rules.Craft)
		return fmt.Sprintf("Nobody can get to a dry place within %d tiles of %s, and home again%s.",
			worksite.Reach, c.World.Title(id), inTheWay.asReason())
	}
	return fmt.Sprintf("%s waits for %s to work it, at priority %d.", subject, d.awaitedWorker(rules.Craft, stand), c.Calls.Get(id).Priority)
}

// standFor returns a tile from which some colonist would work a machine.
func (d *Diagnosis) standFor(id world.ID) (stand world.Point, found bool) {
	c := d.colony
	for _, g := range d.Groups {
		if !c.Rules.Includes(g.Labours, rules.Craft) {
			continue
		}
		view := d.safety.View(g.class)
		for p := range c.Calls.Stands(id) {
			getsHome := g.stranded || view.ReachesAny(p, d.safety.Homes())
			if getsHome && view.Reaches(g.here, p) && !worksite.OffLimits(c.World, &g.class.Profile, p) {
				return p, true
			}
		}
	}
	return stand, false
}
