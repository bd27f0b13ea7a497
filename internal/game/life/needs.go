package life

import (
	"fmt"
	"slices"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

const (
	pressingLevel = 70 * fixed.One // above this, a need lowers the mood
	criticalLevel = 85 * fixed.One // from here, the player is warned of a need that kills
)

// need is one of a creature's needs.
type need struct {
	*NeedSpec
	level fixed.Num // from 0 to full
}

// isCritical reports whether the need is killing the creature, or soon will be.
func (n need) isCritical() bool { return n.Kills != "" && n.level >= criticalLevel }

// isFatal reports whether the need is killing the creature.
func (n need) isFatal() bool { return n.Kills != "" && n.level == full }

// moodPenalty runs from 0 at pressingLevel to the spec's Mood, which is negative, at full.
func (n need) moodPenalty() int {
	severity := max(n.level-pressingLevel, 0).Div(full - pressingLevel)
	return -severity.Of(-n.Mood)
}

func (c *creature) hasFatalNeed() bool { return slices.ContainsFunc(c.needs, need.isFatal) }

// findNeed returns nil if the creature does not have the need.
func (c *creature) findNeed(spec *NeedSpec) *need {
	for i := range c.needs {
		if c.needs[i].NeedSpec == spec {
			return &c.needs[i]
		}
	}
	return nil
}

func (c *creature) setNeed(name string, level fixed.Num) error {
	n, err := findByName("need", name, c.needs, func(n *need) string { return n.Name })
	if err != nil {
		return err
	}
	if level < 0 || level > full {
		return fmt.Errorf("%s is %v; a need runs from 0 to 100", name, level)
	}
	n.level = level
	return nil
}

// needGrowth returns how much a need grows in some ticks.
func (c *creature) needGrowth(n *need, ticks int) fixed.Num {
	perDay := n.PerDay
	for _, e := range c.effects {
		perDay = perDay.Mul(factorOr(e.Needs, n.Name, fixed.One))
	}
	return clamp(perDay.Scale(fixed.Num(ticks), world.TicksPerDay), 0, full)
}

// needLevelAfter predicts the level of a need in some ticks. It may be above full, and
// is zero for a need that the creature does not have.
func (c *creature) needLevelAfter(spec *NeedSpec, ticks int) fixed.Num {
	if n := c.findNeed(spec); n != nil {
		return n.level + c.needGrowth(n, ticks)
	}
	return 0
}

func (c *creature) needLevel(spec *NeedSpec) fixed.Num { return c.needLevelAfter(spec, 0) }

// growNeeds raises every need of a creature for one update.
func (l *Life) growNeeds(id world.ID, c *creature) {
	const healthPerUpdate = fixed.One / 3 // so that a fatal need kills in a day
	for i := range c.needs {
		n := &c.needs[i]
		wasCritical := n.isCritical()
		n.level = min(n.level+c.needGrowth(n, updateTicks), full)
		if n.isCritical() && !wasCritical {
			l.logColonist(id, world.Bad, "is very %s.", n.Word)
		}
		if n.isFatal() {
			l.Hurt(id, c.damageFor(healthPerUpdate), n.Kills)
		}
	}
	c.invalidateMood()
	l.updateNeedActions(id, c)
}

// updateNeedActions grants the actions of the needs that a creature feels, and revokes
// those of the rest. A need's actions stay while one of them is running, so that the
// decision can still be explained.
func (l *Life) updateNeedActions(id world.ID, c *creature) {
	doing := l.minds.Doing(id)
	for _, n := range c.needs {
		felt := l.NeedsEnabled && n.level >= fixed.Int(n.From)
		granted := felt || doing != nil && slices.Contains(n.Actions, doing.Name)
		l.setActionsGranted(id, n.Actions, granted)
	}
}

// relieve lowers a need, and reports whether none of it is left.
func (l *Life) relieve(c *creature, spec *NeedSpec, amount fixed.Num) (met bool) {
	n := c.findNeed(spec)
	if n == nil || !l.NeedsEnabled {
		return true
	}
	n.level = clamp(n.level-amount, 0, full)
	c.invalidateMood()
	return n.level == 0
}

// Need returns the level of one of a creature's needs, after relieving it by some
// amount. It is zero for a need that the creature does not have.
func (l *Life) Need(id world.ID, name string, relief fixed.Num) (fixed.Num, error) {
	spec, err := l.rules.findNeed(name)
	c := l.creatures.Get(id)
	if err != nil || c == nil {
		return 0, err
	}
	l.relieve(c, spec, relief)
	return c.needLevel(spec), nil
}

// consume has a creature eat or drink one of an item that it holds.
func (l *Life) consume(id world.ID, c *creature, item world.ID) (ok bool) {
	if !l.world.Alive(item) || l.world.Holder(item) != id {
		return false
	}
	spec := l.items[l.world.Kind(item).Index]
	for _, n := range c.needs {
		l.relieve(c, n.NeedSpec, factorOr(spec.Relieves, n.Name, 0))
	}
	l.addThought(id, spec.Thought)
	l.orders.Release(id, item)
	l.world.Emit(world.Event{Kind: Consumed, Who: id, Other: item, At: l.world.Place(id)})
	l.world.Consume(item, 1, "consumed")
	return true
}

// criticalNeed returns a need that is about to kill a creature, or nil.
func (l *Life) criticalNeed(id world.ID) *need {
	c := l.creatures.Get(id)
	if c == nil || !l.NeedsEnabled {
		return nil
	}
	if i := slices.IndexFunc(c.needs, need.isCritical); i >= 0 {
		return &c.needs[i]
	}
	return nil
}

// HasCriticalNeed reports whether a need is about to kill a creature.
func (l *Life) HasCriticalNeed(id world.ID) bool { return l.criticalNeed(id) != nil }

// UnsafeRelief returns an item that would relieve a creature's critical need, if such
// items lie only where it could not get back from. Otherwise it returns zero. The
// creature must have a critical need.
func (l *Life) UnsafeRelief(id world.ID) world.ID {
	n := l.criticalNeed(id)
	return l.orders.Lure(id, func(item world.ID) bool {
		spec := &l.items[l.world.Kind(item).Index]
		return factorOr(spec.Relieves, n.Name, 0) > 0
	})
}

// lookAheadInterval returns how often a creature that is not yet in need may look ahead to
// the walk to its food, given how many of its kind there are. Each look costs a search, so
// the interval grows with the population. Until it reaches its limit, that holds the
// searches for each need to at most about four a tick.
func lookAheadInterval(population int) (ticks int) {
	const (
		groupSize = 64
		// This is a multiple of the interval between a mind's decisions. Otherwise most
		// turns would come in ticks when the mind does not ask.
		ticksPerGroup = 30
		maxTicks      = 150
	)
	return clamp(population/groupSize*ticksPerGroup, 1, maxTicks)
}

// needArgument reads a word's "need" argument.
func (l *Life) needArgument(args *ai.Binder) *NeedSpec {
	spec, err := l.rules.findNeed(args.Word("need", ""))
	args.Fail(err)
	return spec
}

func (l *Life) registerNeedWords(library *ai.Library) {
	library.Inputs.Add("need", func(args *ai.Binder) ai.Input {
		args.Pure()
		spec := l.needArgument(args)
		return l.creatureInput(func(_ *ai.Context, c *creature) fixed.Num { return c.needLevel(spec) })
	})
	// The level on arrival is what makes a distant miner set out in time.
	library.Inputs.Add("need_on_arrival", func(args *ai.Binder) ai.Input {
		spec := l.needArgument(args)
		at := args.In("at")
		return l.creatureInput(func(ctx *ai.Context, c *creature) fixed.Num {
			return c.needLevelAfter(spec, ctx.Get(at).Cost().Ticks())
		})
	})
	library.Inputs.Add("heeds", func(args *ai.Binder) ai.Input {
		args.Pure()
		spec := l.needArgument(args)
		from := args.Number("from", full)
		return l.creatureInput(func(ctx *ai.Context, c *creature) fixed.Num {
			interval := lookAheadInterval(l.world.Census(c.kind))
			return ai.Truth(l.world.Due(ctx.Self, interval) || c.needLevel(spec) >= from)
		})
	})
	library.Leaves.Add("relieve", func(args *ai.Binder) ai.Leaf {
		spec := l.needArgument(args)
		perTick := args.Number("per_tick", fixed.One)
		return l.creatureLeaf(func(_ *ai.Context, c *creature) ai.Status {
			met := l.relieve(c, spec, perTick)
			if met {
				return ai.Success
			}
			return ai.Running
		})
	})
	library.Leaves.Add("consume", func(args *ai.Binder) ai.Leaf {
		item := args.In("item")
		return l.creatureLeaf(func(ctx *ai.Context, c *creature) ai.Status {
			return ai.Outcome(l.consume(ctx.Self, c, ctx.Get(item).Entity()))
		})
	})
}
