package life

import (
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/orders"
	"colony/world"
)

// gearSpec returns nil for a kind that is not gear.
func (l *Life) gearSpec(kind *world.Kind) *GearSpec { return l.items[kind.Index].Gear }

// isTool reports whether changing the rate of some work is all that the gear's effect does.
func (g *GearSpec) isTool() bool {
	return len(g.Work) > 0 && g.Move == (MoveModifier{}) && g.Mood == 0 && len(g.Needs) == 0
}

// hasUseFor reports whether gear would do anything for a creature. A tool would not if
// every labour that it speeds is switched off.
func (l *Life) hasUseFor(id world.ID, gear *GearSpec) bool {
	if !gear.isTool() {
		return true
	}
	duties := l.orders.Duties(id)
	for _, labour := range gear.Work {
		switchedOff := slices.ContainsFunc(duties, func(d orders.Duty) bool {
			return d.Action.Name == labour.Name && !d.On
		})
		if !switchedOff {
			return true
		}
	}
	return false
}

// takeOffUnusedTools turns the tools that a creature has no use for into an ordinary
// load. It then puts them down at the next floor, where others can fetch them.
func (l *Life) takeOffUnusedTools(id world.ID, c *creature) {
	for _, kind := range c.gear {
		gear := l.gearSpec(kind)
		if l.hasUseFor(id, gear) {
			continue
		}
		if tool, _ := l.wornInSlot(id, gear.Slot); tool != 0 && l.world.Kind(tool) == kind {
			l.world.Give(tool, id)
		}
	}
}

// wornInSlot returns the item that a creature wears in a slot and its worth, or zeros.
func (l *Life) wornInSlot(id world.ID, slot string) (item world.ID, worth int) {
	for _, held := range l.world.Held(id) {
		if gear := l.gearSpec(l.world.Kind(held)); l.world.Worn(held) && gear != nil && gear.Slot == slot {
			return held, gear.Worth
		}
	}
	return 0, 0
}

// isUpgrade reports whether a kind of gear is worth more to a creature than what it wears.
func (l *Life) isUpgrade(id world.ID, kind *world.Kind) bool {
	gear := l.gearSpec(kind)
	_, worth := l.wornInSlot(id, gear.Slot)
	return gear.Worth > worth && l.hasUseFor(id, gear)
}

// wear puts on a held item, and takes off whatever was in its slot.
func (l *Life) wear(id, item world.ID) (ok bool) {
	w := l.world
	if !w.Alive(item) || w.Holder(item) != id {
		return false
	}
	gear := l.gearSpec(w.Kind(item))
	if gear == nil {
		return false
	}
	if old, _ := l.wornInSlot(id, gear.Slot); old != 0 {
		w.Give(old, id)
	}
	l.orders.Release(id, item)
	w.Wear(w.Split(item, 1), id)
	return true
}

// upgradeSensor finds the nearest loose piece of gear that is an upgrade for a creature.
type upgradeSensor struct {
	life   *Life
	within nav.Cost
	kinds  []*world.Kind // every kind of gear
	calls  []orders.Call // one for each of kinds
	wanted []*world.Kind // scratch: the kinds to search for
}

func (l *Life) newUpgradeSensor(within nav.Cost) *upgradeSensor {
	s := &upgradeSensor{life: l, within: within}
	for _, kind := range l.world.Catalog().Kinds() {
		if l.gearSpec(kind) != nil {
			s.kinds = append(s.kinds, kind)
		}
	}
	s.calls = make([]orders.Call, len(s.kinds))
	return s
}

// Sense implements [ai.Sensor].
func (s *upgradeSensor) Sense(ctx *ai.Context) ai.Value {
	l := s.life
	s.wanted = s.wanted[:0]
	for i, kind := range s.kinds {
		allWorn := l.world.Stock(kind) == l.wornCount[kind.Index]
		if allWorn || !l.isUpgrade(ctx.Self, kind) {
			continue
		}
		looseItems := func(yield func(world.ID) bool) {
			for item := range l.world.All(world.Item) {
				if l.world.Kind(item) == kind && s.isLoose(item) && !yield(item) {
					return
				}
			}
		}
		wants := func(id world.ID) bool { return l.isUpgrade(id, kind) }
		called := l.orders.Hears(&s.calls[i], ctx.Self, looseItems, wants)
		if called {
			s.wanted = append(s.wanted, kind)
		}
	}
	if len(s.wanted) == 0 {
		return ai.Value{}
	}
	return l.orders.Nearest(ctx.Self, s.within, func(item world.ID) bool {
		return slices.Contains(s.wanted, l.world.Kind(item)) && s.isLoose(item)
	})
}

// isLoose reports whether an item is neither held nor wholly claimed.
func (s *upgradeSensor) isLoose(item world.ID) bool {
	return s.life.world.Holder(item) == 0 && s.life.orders.Available(item, false) > 0
}

func (l *Life) registerGearWords(library *ai.Library) {
	library.Sensors.Add("better_gear", func(args *ai.Binder) ai.Sensor {
		return l.newUpgradeSensor(orders.Within(args))
	})
	library.Leaves.Add("wear", func(args *ai.Binder) ai.Leaf {
		item := args.In("item")
		return l.creatureLeaf(func(ctx *ai.Context, _ *creature) ai.Status {
			return ai.Outcome(l.wear(ctx.Self, ctx.Get(item).Entity()))
		})
	})
}
