package life

import (
	"slices"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

const (
	pressing = 70 * fixed.One // from here a need weighs on the mood
	dire     = 85 * fixed.One // from here one that kills is warned of
)

type need struct {
	*NeedSpec
	level fixed.Num
}

func (n need) fatal() bool { return n.Kills != "" && n.level == full }

func (n need) dire() bool { return n.Kills != "" && n.level >= dire }

// pang returns how badly a need is felt, from 0 to 1.
func (n need) pang() fixed.Num { return max(n.level-pressing, 0).Div(full - pressing) }

func (b *being) needRefs() (refs []*need) {
	for i := range b.needs {
		refs = append(refs, &b.needs[i])
	}
	return refs
}

func (b *being) find(spec *NeedSpec) *need {
	for i := range b.needs {
		if b.needs[i].NeedSpec == spec {
			return &b.needs[i]
		}
	}
	return nil
}

// growth returns how much a need grows in some ticks.
func (b *being) growth(n *need, ticks int) fixed.Num {
	perDay := n.PerDay
	for _, e := range b.effects {
		perDay = perDay.Mul(factor(e.Needs, n.Name, fixed.One))
	}
	return min(max(perDay.Scale(fixed.Num(ticks), world.TicksPerDay), 0), full)
}

// growNeeds lets every need grow for one pulse.
func (l *Life) growNeeds(id world.ID, b *being) {
	const harm = fixed.One / 3 // so that it kills in a day
	for i := range b.needs {
		n := &b.needs[i]
		before := n.level
		n.level = min(n.level+b.growth(n, pulseTicks), full)
		if before < dire && n.dire() {
			l.report(id, world.Bad, "%s is very %s.", n.Word)
		}
		if n.fatal() {
			l.Hurt(id, harm.Scale(fixed.Num(b.Toughness), 100), n.Kills)
		}
	}
	b.weighed = false
	l.desire(id, b)
}

// desire gives a mind the actions of the needs that it feels, and no others. A
// need keeps them while one is running, so that the decision can be explained.
func (l *Life) desire(id world.ID, b *being) {
	doing := l.minds.Doing(id)
	for _, n := range b.needs {
		l.offer(id, n.Actions, l.Needs && n.level >= fixed.Int(n.From) || doing != nil && slices.Contains(n.Actions, doing.Name))
	}
}

func (l *Life) relieve(b *being, spec *NeedSpec, amount fixed.Num) (met bool) {
	n := b.find(spec)
	if n == nil || !l.Needs {
		return true
	}
	n.level, b.weighed = min(max(n.level-amount, 0), full), false
	return n.level == 0
}

// Need returns the level of one of a creature's needs, after relieving it by some
// amount. It is zero for a need that the creature does not have.
func (l *Life) Need(id world.ID, name string, relief fixed.Num) (fixed.Num, error) {
	spec, err := l.need(name)
	b := l.beings.Get(id)
	if err != nil || b == nil {
		return 0, err
	}
	l.relieve(b, spec, relief)
	return b.level(spec, 0), nil
}

// direNeed returns a need that is about to kill a creature, or nil.
func (l *Life) direNeed(id world.ID) *need {
	if b := l.beings.Get(id); b != nil && l.Needs {
		if i := slices.IndexFunc(b.needs, need.dire); i >= 0 {
			return &b.needs[i]
		}
	}
	return nil
}

// HasCriticalNeed reports whether a need is about to kill a creature.
func (l *Life) HasCriticalNeed(id world.ID) bool { return l.direNeed(id) != nil }

// Lure returns what would save a creature that is HasCriticalNeed, if that is only to be had
// where it could not get back from. Otherwise it returns zero.
func (l *Life) UnsafeRelief(id world.ID) world.ID {
	n := l.direNeed(id)
	return l.orders.Lure(id, func(item world.ID) bool { return factor(l.items[l.world.Kind(item).Index].Relieves, n.Name, 0) > 0 })
}

func (l *Life) bindNeed(b *ai.Binder) *NeedSpec {
	spec, err := l.need(b.Word("need", ""))
	b.Fail(err)
	return spec
}

func (l *Life) teachNeeds() {
	library := &l.minds.Library
	library.Inputs.Add("health", func(*ai.Binder) ai.Input {
		return l.gauge(func(_ *ai.Context, b *being) fixed.Num { return b.health })
	})
	library.Inputs.Add("need", func(args *ai.Binder) ai.Input {
		spec := l.bindNeed(args)
		return l.gauge(func(_ *ai.Context, b *being) fixed.Num { return b.level(spec, 0) })
	})
	// The level on arrival is what makes a distant miner set out in time.
	library.Inputs.Add("need_on_arrival", func(args *ai.Binder) ai.Input {
		spec, at := l.bindNeed(args), args.In("at")
		return l.gauge(func(c *ai.Context, b *being) fixed.Num { return b.level(spec, c.Get(at).Cost().Ticks()) })
	})
	// One who is not yet in need looks ahead less often in a crowd, where looking is dear.
	library.Inputs.Add("heeds", func(args *ai.Binder) ai.Input {
		const lookAheadTicks = 150
		spec, level := l.bindNeed(args), args.Number("from", full)
		return l.gauge(func(c *ai.Context, b *being) fixed.Num {
			return ai.Truth(!l.orders.Crowded() || l.world.Due(c.Self, lookAheadTicks) || b.level(spec, 0) >= level)
		})
	})
	library.Leaves.Add("relieve", func(args *ai.Binder) ai.Leaf {
		spec, perTick := l.bindNeed(args), args.Number("per_tick", fixed.One)
		return l.living(func(_ *ai.Context, b *being) ai.Status {
			if l.relieve(b, spec, perTick) {
				return ai.Success
			}
			return ai.Running
		})
	})
	library.Leaves.Add("consume", func(args *ai.Binder) ai.Leaf {
		item := args.In("item")
		return l.living(func(c *ai.Context, b *being) ai.Status { return ai.Outcome(l.consume(c.Self, b, c.Get(item).Entity())) })
	})
}

// level returns what a need will be in some ticks.
func (b *being) level(spec *NeedSpec, ticks int) fixed.Num {
	if n := b.find(spec); n != nil {
		return n.level + b.growth(n, ticks)
	}
	return 0
}

func (l *Life) consume(id world.ID, b *being, item world.ID) bool {
	if !l.world.Alive(item) || l.world.Holder(item) != id {
		return false
	}
	spec := l.items[l.world.Kind(item).Index]
	for _, n := range b.needs {
		l.relieve(b, n.NeedSpec, factor(spec.Relieves, n.Name, 0))
	}
	l.feel(b, spec.Thought)
	l.orders.Release(id, item)
	l.world.Emit(world.Event{Kind: Consumed, Who: id, Other: item, At: l.world.Place(id)})
	l.world.Consume(item, 1, "consumed")
	return true
}
