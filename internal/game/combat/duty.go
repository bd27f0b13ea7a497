package combat

import (
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/world"
	"colony/world/fixed"
)

// Distances from the nearest hearth, in tiles.
const (
	homeRadius = 12 // during the alarm, a foe so near is fought
	safeRadius = 24 // and needs are met within this
)

// sleepTag is on the actions in which a creature sleeps.
const sleepTag = "asleep"

// watch is the colonists who take turns at sleeping: those of one post, or all the rest.
type watch struct{ size, asleep int }

// sheltering reports whether the alarm applies to a colonist. It does not to one with no way home.
func (c *Combat) sheltering(id world.ID, f *fighter) bool {
	return c.alarm && c.orders.Commands(id) && !c.orders.Stranded(id) && !c.OnGuard(id) && !c.withLeader(id, f)
}

// Sheltering reports whether the alarm keeps a creature near home.
func (c *Combat) Sheltering(id world.ID) bool {
	f := c.fighters.get(id)
	return f != nil && c.sheltering(id, f)
}

func (c *Combat) onDuty(id world.ID, f *fighter) bool { return c.sheltering(id, f) || c.OnGuard(id) }

func (c *Combat) nearHome(p world.Point, radius int) bool {
	return slices.ContainsFunc(c.orders.Homes(), func(home world.Point) bool { return home.Distance(p) <= radius })
}

// recalled reports whether an order calls a colonist away from any fight. No order stops a
// fight for its life. Nor does the alarm stop an ordered attack, or the defence of home.
func (c *Combat) recalled(id world.ID, f *fighter) bool {
	if c.orders.OrderedToMove(id) {
		return c.attacker(f) == 0 || c.isBold(id, f)
	}
	if !c.sheltering(id, f) || f.target != 0 || !c.isBold(id, f) || c.shaken(f) && c.attacker(f) != 0 {
		return false
	}
	foeAtHome := c.Foe(id) != 0 && c.nearHome(c.world.Place(f.foe), homeRadius)
	defends := foeAtHome || c.provoker(f) != 0 && f.provoked.atHome
	return !defends || !c.nearHome(c.world.Place(id), safeRadius)
}

// mayPursue reports whether a fighter may go after a foe. Any may strike one that is in
// reach, and answer an attack. Otherwise a guard keeps to its post, and one that has
// fled picks no fight.
func (c *Combat) mayPursue(id, foe world.ID) bool {
	const lureRange = 20 // no attack draws a guard farther from its post
	f := c.fighters.get(id)
	if !c.orders.Commands(id) || f.target == foe {
		return true
	}
	if c.givenUpOn(f, foe) {
		return false
	}
	post, onGuard := c.guardPostOf(id)
	switch {
	case c.inReach(id, foe):
		return true
	case c.provoker(f) == foe:
		return !onGuard || post.Grow(lureRange).Contains(c.world.Place(foe))
	case c.shaken(f):
		return false
	}
	return !onGuard || post.Grow(1).Contains(c.world.Place(foe))
}

// mayVisit reports whether a colonist may go to a tile for a need of its own. During the
// alarm it keeps to the safe area, and after fleeing it does not pass a foe.
func (c *Combat) mayVisit(id world.ID, goal world.Point) bool {
	f := c.fighters.get(id)
	if f == nil {
		return true
	}
	sheltering, shaken := c.sheltering(id, f), c.shaken(f)
	if !sheltering && !shaken {
		return true
	}
	outside := func(step nav.Step) bool { return !c.nearHome(step.To, safeRadius) }
	if sheltering && outside(nav.Step{To: goal}) {
		return false
	}
	route, _, _ := c.walkers.View(id).Route(c.walkers.Whereabouts(id), goal, nil)
	return !(sheltering && slices.ContainsFunc(route, outside)) && !c.passesFoe(id, route)
}

// dangerNear reports whether a colonist should stay awake: it has just fled, or the colony
// has a foe in sight that is up to something. Off duty, it heeds only those that are near.
func (c *Combat) dangerNear(id world.ID, f *fighter) bool {
	const near = 30
	if len(c.danger.sightings) == 0 {
		return false
	}
	onDuty := c.onDuty(id, f)
	return c.shaken(f) || slices.ContainsFunc(c.danger.sightings, func(s sighting) bool {
		return c.danger.isRecent(s) && (onDuty || c.distance(s.foe, id) <= near) && c.isAggressive(s.foe, id)
	})
}

// countWatches counts the members of each watch, and who of them is asleep.
func (c *Combat) countWatches() {
	clear(c.watches)
	if !c.alarm && len(c.guardPosts.all) == 0 && len(c.danger.sightings) == 0 {
		return
	}
	var offGuard watch // most of a crowd, so it is spared the map
	for id := range c.orders.Colonists() {
		if post, onGuard := c.guardPostOf(id); onGuard {
			c.watches[post] = c.watches[post].with(c.minds.Doing(id))
		} else {
			offGuard = offGuard.with(c.minds.Doing(id))
		}
	}
	rest := c.watches[world.Rect{}]
	c.watches[world.Rect{}] = watch{size: rest.size + offGuard.size, asleep: rest.asleep + offGuard.asleep}
}

// with returns a watch with one more member, who is doing something.
func (w watch) with(action *ai.Action) watch {
	w.size++
	if action != nil && action.Tagged(sleepTag) {
		w.asleep++
	}
	return w
}

// countSleeper keeps two colonists who decide in one tick from taking the same turn.
func (c *Combat) countSleeper(id world.ID, action *ai.Action) {
	if len(c.watches) > 0 && action.Tagged(sleepTag) && c.orders.Commands(id) {
		post, _ := c.guardPostOf(id)
		w := c.watches[post]
		w.asleep++
		c.watches[post] = w
	}
}

// shareAsleep returns how much of a colonist's watch would be asleep if it slept too.
// The first to sleep counts as none, so that a small watch gets its rest.
func (c *Combat) shareAsleep(id world.ID) fixed.Num {
	post, _ := c.guardPostOf(id)
	if w := c.watches[post]; w.asleep > 0 {
		return fixed.Ratio(w.asleep+1, max(w.size, 1))
	}
	return 0
}

func (c *Combat) registerDutyWords(library *ai.Library) {
	library.Inputs.Add("on_duty", c.fighters.pureTest(c.onDuty))
	library.Inputs.Add("recalled", c.fighters.condition(c.recalled))
	library.Inputs.Add("danger_near", c.fighters.pureTest(c.dangerNear))
	library.Inputs.Add("in_safe_area", c.fighters.condition(func(id world.ID, _ *fighter) bool {
		return c.nearHome(c.world.Place(id), safeRadius)
	}))
	library.Inputs.Add("watch_asleep", func(args *ai.Binder) ai.Input {
		args.Pure()
		offDutyToo := args.Flag("off_duty_too")
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
			if f := c.fighters.get(ctx.Self); f != nil && (offDutyToo || c.onDuty(ctx.Self, f)) {
				return c.shareAsleep(ctx.Self)
			}
			return 0
		})
	})
}
