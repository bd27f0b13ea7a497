package combat

import (
	"slices"

	"colony/ai"
	"colony/world"
)

// excuse logs why a colonist does not do as it was ordered, unless it has said
// the same lately.
func (c *Combat) excuse(id world.ID, words string) {
	const lately = 30 * world.TicksPerSecond
	sentence := c.World.Subject(id) + " " + words + "."
	if !slices.ContainsFunc(c.World.Log(), func(e world.Entry) bool { return c.World.Tick()-e.Tick < lately && e.Text == sentence }) {
		c.World.Logf(world.Bad, c.World.Place(id), "%s", sentence)
	}
}

// excuseAction speaks up when something that outranks an order is begun in its place.
func (c *Combat) excuseAction(id world.ID, action *ai.Action) {
	if action.Rank <= ai.Order || !c.Orders.Commands(id) || c.Bodies.Downed(id) {
		return
	}
	fights := action.Shown == attackAction || action.Shown == lungeAction
	switch f := c.fighters.Get(id); {
	case f == nil || f.mark != 0 && fights:
	case f.mark != 0:
		c.excuse(id, "puts off the order to attack, and is "+action.Doing)
	case c.Minds.Has(id, c.commands.shelter):
		c.excuse(id, "puts off going home, and is "+action.Doing)
	}
}

func (c *Combat) excuseNoWay(id, foe world.ID) {
	c.excuse(id, "cannot get at "+c.World.Title(foe)+", and will attack when there is a way")
}

// breakOff takes a fighter that is badly hurt out of an ordered attack.
func (c *Combat) breakOff(id world.ID, f *fighter) {
	if c.World.Alive(f.mark) && !c.Bodies.Downed(id) {
		c.excuse(id, "is too hurt to go on with the attack")
	}
	f.mark = 0
}
