package life

import (
	"slices"

	"colony/ai"
	"colony/orders"
	"colony/world"
)

// hasUseFor reports whether gear would do anything for a creature. A mere tool
// would not, if all the work that it speeds is switched off.
func (l *Life) hasUseFor(id world.ID, gear *GearSpec) bool {
	if len(gear.Work) == 0 || gear.Move != (Agility{}) || gear.Mood != 0 || len(gear.Needs) > 0 {
		return true
	}
	duties := l.Orders.Duties(id)
	return slices.ContainsFunc(gear.Work, func(labour Factor) bool {
		return !slices.ContainsFunc(duties, func(d orders.Duty) bool { return d.Action.Name == labour.Name && !d.On })
	})
}

// handOver has a creature take off the tools that it has no use for. It puts them
// down at the next floor, for those who have.
func (l *Life) handOver(id world.ID, b *being) {
	for _, kind := range b.gear {
		if gear := l.Rules.Items[kind.Name].Gear; !l.hasUseFor(id, gear) {
			if tool, _ := l.wearing(id, gear.Slot); tool != 0 && l.World.Kind(tool) == kind {
				l.World.Give(tool, id)
			}
		}
	}
}

// wearing returns what a creature wears in a slot, and its worth.
func (l *Life) wearing(id world.ID, slot string) (item world.ID, worth int) {
	for _, held := range l.World.Held(id) {
		if gear := l.Rules.Items[l.World.Kind(held).Name].Gear; l.World.Worn(held) && gear != nil && gear.Slot == slot {
			return held, gear.Worth
		}
	}
	return 0, 0
}

// betterGear lists the gear that lies unworn, and is worth more to a creature than
// what it has.
func (l *Life) betterGear(id world.ID, candidates []*world.Kind) (better []*world.Kind) {
	for _, kind := range candidates {
		if l.World.Stock(kind) == l.worn[kind.Index] {
			continue
		}
		gear := l.Rules.Items[kind.Name].Gear
		if _, worth := l.wearing(id, gear.Slot); gear.Worth > worth && l.hasUseFor(id, gear) {
			better = append(better, kind)
		}
	}
	return better
}

func (l *Life) teachGear() {
	library := &l.Minds.Library
	library.Sensors.Add("better_gear", func(args *ai.Binder) ai.Sensor {
		within := orders.Within(args)
		gear := slices.DeleteFunc(slices.Clone(l.World.Catalog().Kinds()), func(k *world.Kind) bool { return l.Rules.Items[k.Name].Gear == nil })
		return ai.SensorFunc(func(c *ai.Context) ai.Value {
			better := l.betterGear(c.Self, gear)
			if len(better) == 0 {
				return ai.Value{}
			}
			return l.Orders.Handy(c.Self, within, func(item world.ID) bool {
				return slices.Contains(better, l.World.Kind(item)) && l.World.Holder(item) == 0 && l.Orders.Available(item, false) > 0
			})
		})
	})
	library.Leaves.Add("wear", func(args *ai.Binder) ai.Leaf {
		port := args.In("item")
		return l.living(func(c *ai.Context, _ *being) ai.Status { return ai.Outcome(l.wear(c.Self, c.Get(port).Entity())) })
	})
}

// wear puts on a held item, and takes off whatever was in its slot.
func (l *Life) wear(id, item world.ID) bool {
	w := l.World
	if !w.Alive(item) || w.Holder(item) != id || l.Rules.Items[w.Kind(item).Name].Gear == nil {
		return false
	}
	if old, _ := l.wearing(id, l.Rules.Items[w.Kind(item).Name].Gear.Slot); old != 0 {
		w.Give(old, id)
	}
	l.Orders.Release(id, item)
	w.Wear(w.Split(item, 1), id)
	return true
}
