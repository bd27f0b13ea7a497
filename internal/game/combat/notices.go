package combat

import (
	"slices"
	"strings"

	"colony/ai"
	"colony/world"
)

// attackTag is on the ways to fight that reports do not show as attackAction.
const attackTag = "attacks"

// notice tells the player that a colonist is not following an order: "Ada <what>, and
// <why>." It says nothing if the log has a recent line for the same colonist and what.
func (c *Combat) notice(id world.ID, what, why string) {
	const quietTicks = 30 * world.TicksPerSecond
	w := c.world
	opening := w.Subject(id) + " " + what
	saidRecently := slices.ContainsFunc(w.News(id), func(e world.Entry) bool {
		return w.Tick()-e.Tick < quietTicks && strings.HasPrefix(e.Text, opening)
	})
	if !saidRecently {
		w.LogAbout(id, world.Bad, w.Place(id), "%s, and %s.", what, why)
	}
}

func (c *Combat) noticeNoWay(id, foe world.ID) {
	c.notice(id, "cannot get at "+c.world.Title(foe), "will attack when there is a way")
}

// noticeIfOrderPostponed gives a notice when a colonist starts an action that outranks
// its order to attack or to go home.
func (c *Combat) noticeIfOrderPostponed(id world.ID, action *ai.Action) {
	if action.Rank <= ai.Order || !c.orders.Commands(id) || c.vitals.Downed(id) || id == c.leader() {
		return
	}
	f := c.fighters.get(id)
	if f == nil {
		return
	}
	if f.target != 0 {
		fighting := action.Shown == attackAction || action.Tagged(attackTag)
		if !fighting {
			c.notice(id, "puts off the order to attack", "is "+action.Doing)
		}
	} else if c.minds.Has(id, c.orderActions.shelter) && !c.nearHome(c.world.Place(id), homeRadius) {
		c.notice(id, "puts off going home", "is "+action.Doing)
	}
}
