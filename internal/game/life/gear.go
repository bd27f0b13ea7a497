package life

import (
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/orders"
	"colony/world"
)

// hasUseFor reports whether gear would do anything for a creature. A mere tool
// would not, if all the work that it speeds is switched off.
func (l *Life) hasUseFor(id world.ID, gear *GearSpec) bool {
	if len(gear.Work) == 0 || gear.Move != (Agility{}) || gear.Mood != 0 || len(gear.Needs) > 0 {
		return true
	}
	duties := l.orders.Duties(id)
	return slices.ContainsFunc(gear.Work, func(labour Factor) bool {
		return !slices.ContainsFunc(duties, func(d orders.Duty) bool { return d.Action.Name == labour.Name && !d.On })
	})
}

// handOver has a creature take off the tools that it has no use for. It puts them
// down at the next floor, for those who have.
func (l *Life) handOver(id world.ID, b *being) {
	for _, kind := range b.gear {
		if gear := l.items[kind.Index].Gear; !l.hasUseFor(id, gear) {
			if tool, _ := l.wearing(id, gear.Slot); tool != 0 && l.world.Kind(tool) == kind {
				l.world.Give(tool, id)
			}
		}
	}
}

// wearing returns what a creature wears in a slot, and its worth.
func (l *Life) wearing(id world.ID, slot string) (item world.ID, worth int) {
	for _, held := range l.world.Held(id) {
		if gear := l.items[l.world.Kind(held).Index].Gear; l.world.Worn(held) && gear != nil && gear.Slot == slot {
			return held, gear.Worth
		}
	}
	return 0, 0
}

// covets reports whether a kind of gear is worth more to a creature than what it has.
func (l *Life) covets(id world.ID, kind *world.Kind) bool {
	gear := l.items[kind.Index].Gear
	_, worth := l.wearing(id, gear.Slot)
	return gear.Worth > worth && l.hasUseFor(id, gear)
}

func (l *Life) lies(item world.ID) bool {
	return l.world.Holder(item) == 0 && l.orders.Available(item, false) > 0
}

// gearSensor finds the nearest gear that lies unworn, and that a creature covets.
type gearSensor struct {
	*Life
	within nav.Cost
	kinds  []*world.Kind
	calls  []orders.Call // for each of kinds
	better []*world.Kind
}

func (s *gearSensor) Sense(c *ai.Context) ai.Value {
	s.better = s.better[:0]
	for i, kind := range s.kinds {
		if s.world.Stock(kind) == s.worn[kind.Index] || !s.covets(c.Self, kind) {
			continue
		}
		lying := func(yield func(world.ID) bool) {
			for item := range s.world.All(world.Item) {
				if s.world.Kind(item) == kind && s.lies(item) && !yield(item) {
					return
				}
			}
		}
		if s.orders.Hears(&s.calls[i], c.Self, lying, func(id world.ID) bool { return s.covets(id, kind) }) {
			s.better = append(s.better, kind)
		}
	}
	if len(s.better) == 0 {
		return ai.Value{}
	}
	return s.orders.Nearest(c.Self, s.within, func(item world.ID) bool { return slices.Contains(s.better, s.world.Kind(item)) && s.lies(item) })
}

func (l *Life) teachGear() {
	library := &l.minds.Library
	library.Sensors.Add("better_gear", func(args *ai.Binder) ai.Sensor {
		gear := slices.DeleteFunc(slices.Clone(l.world.Catalog().Kinds()), func(k *world.Kind) bool { return l.items[k.Index].Gear == nil })
		return &gearSensor{Life: l, within: orders.Within(args), kinds: gear, calls: make([]orders.Call, len(gear))}
	})
	library.Leaves.Add("wear", func(args *ai.Binder) ai.Leaf {
		port := args.In("item")
		return l.living(func(c *ai.Context, _ *being) ai.Status { return ai.Outcome(l.wear(c.Self, c.Get(port).Entity())) })
	})
}

// wear puts on a held item, and takes off whatever was in its slot.
func (l *Life) wear(id, item world.ID) bool {
	w := l.world
	if !w.Alive(item) || w.Holder(item) != id || l.items[w.Kind(item).Index].Gear == nil {
		return false
	}
	if old, _ := l.wearing(id, l.items[w.Kind(item).Index].Gear.Slot); old != 0 {
		w.Give(old, id)
	}
	l.orders.Release(id, item)
	w.Wear(w.Split(item, 1), id)
	return true
}
