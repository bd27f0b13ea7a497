package combat

import (
	"slices"
	"strings"

	"colony/ai"
	"colony/world"
)

// excuse logs that a colonist does not do as it was ordered, and why, unless it
// has said so lately.
func (c *Combat) excuse(id world.ID, what, why string) {
	const lately = 30 * world.TicksPerSecond
	w, opening := c.world, c.world.Subject(id)+" "+what
	if !slices.ContainsFunc(w.Log(), func(e world.Entry) bool { return w.Tick()-e.Tick < lately && strings.HasPrefix(e.Text, opening) }) {
		w.Logf(world.Bad, w.Place(id), "%s, and %s.", opening, why)
	}
}

// excuseAction speaks up when something that outranks an order is begun in its place.
func (c *Combat) excuseAction(id world.ID, action *ai.Action) {
	if action.Rank <= ai.Order || !c.orders.Commands(id) || c.vitals.Downed(id) {
		return
	}
	fights := action.Shown == attackAction || action.Shown == lungeAction
	switch f := c.fighters.Get(id); {
	case f == nil || f.mark != 0 && fights:
	case f.mark != 0:
		c.excuse(id, "puts off the order to attack", "is "+action.Doing)
	case c.minds.Has(id, c.commands.shelter) && !c.atHome(id):
		c.excuse(id, "puts off going home", "is "+action.Doing)
	}
}

// atHome reports whether a colonist is about as near to a hearth as the alarm brings it.
func (c *Combat) atHome(id world.ID) bool {
	const near = 10
	return slices.ContainsFunc(c.orders.Homes(), func(home world.Point) bool { return home.Distance(c.world.Place(id)) <= near })
}

func (c *Combat) excuseNoWay(id, foe world.ID) {
	c.excuse(id, "cannot get at "+c.world.Title(foe), "will attack when there is a way")
}

// breakOff takes a fighter that is badly hurt out of an ordered attack.
func (c *Combat) breakOff(id world.ID, f *fighter) {
	if c.world.Alive(f.mark) && !c.vitals.Downed(id) {
		c.excuse(id, "breaks off the attack", "is badly hurt")
	}
	f.mark = 0
}
