package life

import (
	"slices"

	"colony/ai"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

// skill counts the jobs of one labour that a person has done.
type skill struct {
	labour string
	jobs   int
}

// level rises ever more slowly, to 10 after 500 jobs.
func (s skill) level() int {
	const mastery = 500
	return fixed.Ratio(min(s.jobs, mastery), 5).Sqrt().Floor()
}

func (l *Life) practise(e world.Event) {
	const notable = 5
	b := l.beings.Get(e.Who)
	if b == nil || b.Names == nil {
		return
	}
	i := slices.IndexFunc(b.skills, func(s skill) bool { return s.labour == e.Word })
	if i < 0 {
		i, b.skills = len(b.skills), append(b.skills, skill{labour: e.Word})
	}
	before := b.skills[i].level()
	b.skills[i].jobs++
	if level := b.skills[i].level(); level > before && level%notable == 0 {
		l.report(e.Who, world.Good, "%s has reached %s skill %d.", e.Word, level)
		l.remember(b, "Reached %s skill %d.", e.Word, level)
		l.feel(b, "pride")
	}
}

// rate returns how fast a creature works. One is an unskilled dwarf with no tool.
func (l *Life) rate(id world.ID, labour orders.Labour) fixed.Num {
	const perLevel, slacking, slowest = fixed.One * 2 / 25, fixed.One * 2 / 3, fixed.One / 10
	b, rate := l.beings.Get(id), fixed.One
	if b == nil {
		return rate
	}
	for _, s := range b.skills {
		if s.labour == string(labour) {
			rate += perLevel * fixed.Num(s.level())
		}
	}
	for _, e := range b.effects {
		rate = rate.Mul(factor(e.Work, string(labour), fixed.One))
	}
	if l.mood(b) < slackMood {
		rate = rate.Mul(slacking)
	}
	return min(max(rate, slowest), full)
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

// betterGear finds the nearest gear that is worth more than what a creature has.
func (l *Life) betterGear(id world.ID, candidates []*world.Kind) (better []*world.Kind) {
	for _, kind := range candidates {
		if l.World.Stock(kind) == l.worn[kind.Index] {
			continue
		}
		gear := l.Rules.Items[kind.Name].Gear
		if _, worth := l.wearing(id, gear.Slot); gear.Worth > worth {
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
			return l.Orders.Nearest(c.Self, within, func(item world.ID) bool {
				return slices.Contains(better, l.World.Kind(item)) && l.World.Holder(item) == 0 && l.Orders.Available(item, false) > 0
			})
		})
	})
	library.Leaves.Add("wear", func(args *ai.Binder) ai.Leaf {
		port := args.In("item")
		return l.living(func(c *ai.Context, _ *being) ai.Status { return ai.Outcome(l.wear(c.Self, c.Get(port).Entity())) })
	})
}

// wear puts on a held item, and lets fall whatever was in its slot.
func (l *Life) wear(id, item world.ID) bool {
	w := l.World
	if !w.Alive(item) || w.Holder(item) != id || l.Rules.Items[w.Kind(item).Name].Gear == nil {
		return false
	}
	if old, _ := l.wearing(id, l.Rules.Items[w.Kind(item).Name].Gear.Slot); old != 0 {
		w.Drop(old, w.Pos(id))
	}
	l.Orders.Release(id, item)
	w.Wear(w.Split(item, 1), id)
	return true
}
