package life

import (
	"cmp"
	"fmt"
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/orders"
	"colony/world"
	"colony/world/fixed"
)

// equipment decides which gear a creature wants, and puts it on and takes it off.
type equipment struct {
	world  *world.World
	orders *orders.Orders
	items  []ItemSpec // by kind index
	is     func(id world.ID, word string) bool

	wornCount []int // by kind index: how many are being worn; derived
}

// gearSpec returns nil for a kind that is not gear.
func (e *equipment) gearSpec(kind *world.Kind) *GearSpec { return e.items[kind.Index].Gear }

// isTool reports whether changing the rate of some work is all that the gear's effect does.
func (g *GearSpec) isTool() bool {
	changesMore := g.Move != (MoveModifier{}) || g.Mood != 0 || g.Blows != 0 || g.Knock != 0 || len(g.Needs)+len(g.Immune) > 0
	return len(g.Work) > 0 && !changesMore
}

// hasUseFor reports whether gear would do anything for a creature. A tool would not if
// every labour that it speeds is switched off.
func (e *equipment) hasUseFor(id world.ID, gear *GearSpec) bool {
	if gear.OnlyFor != "" {
		return e.is(id, gear.OnlyFor)
	}
	if !gear.isTool() {
		return true
	}
	duties := e.orders.Duties(id)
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
func (e *equipment) takeOffUnusedTools(id world.ID, c *creature) {
	for _, kind := range c.gear {
		gear := e.gearSpec(kind)
		if e.hasUseFor(id, gear) {
			continue
		}
		if tool, _ := e.wornInSlot(id, gear.Slot); tool != 0 && e.world.Kind(tool) == kind {
			e.world.Give(tool, id)
		}
	}
}

// wornInSlot returns the item that a creature wears in a slot and its worth, or zeros.
func (e *equipment) wornInSlot(id world.ID, slot string) (item world.ID, worth int) {
	for _, held := range e.world.Held(id) {
		if gear := e.gearSpec(e.world.Kind(held)); e.world.Worn(held) && gear != nil && gear.Slot == slot {
			return held, gear.Worth
		}
	}
	return 0, 0
}

// isUpgrade reports whether a kind of gear is worth more to a creature than what it wears.
func (e *equipment) isUpgrade(id world.ID, kind *world.Kind) bool {
	gear := e.gearSpec(kind)
	_, worth := e.wornInSlot(id, gear.Slot)
	return gear.Worth > worth && e.hasUseFor(id, gear)
}

// gain returns what a kind of gear is worth to a creature, in ticks. A tool is worth the
// time that it would save on the marked work. Other gear is worth perWorth for each point
// by which it is better than what is worn.
func (e *equipment) gain(id world.ID, gear *GearSpec, perWorth int) (ticks int) {
	worn, wornWorth := e.wornInSlot(id, gear.Slot)
	if !gear.isTool() {
		return (gear.Worth - wornWorth) * perWorth
	}
	for _, labour := range gear.Work {
		oldRate := fixed.One
		if worn != 0 {
			oldRate = factorOr(e.gearSpec(e.world.Kind(worn)).Work, labour.Name, fixed.One)
		}
		newRate := factorOr(gear.Work, labour.Name, fixed.One)
		if oldRate > 0 && newRate > oldRate {
			saved := fixed.One.Div(oldRate) - fixed.One.Div(newRate)
			ticks += saved.Of(e.orders.Backlog(orders.Labour(labour.Name)))
		}
	}
	return ticks
}

// bindPayback returns an input for the gain from some gear, over the time that fetching
// it takes. That time counts for more if an urgent job would wait, and less if an idle one.
func (e *equipment) bindPayback(args *ai.Binder) ai.Input {
	found := args.In("gear")
	perWorth := args.Int("per_worth", 150, 0)
	atHand := args.Int("at_hand", 0, 0)
	return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
		const most = 100
		item := ctx.Get(found).Entity()
		if !e.world.Alive(item) || e.gearSpec(e.world.Kind(item)) == nil {
			return 0
		}
		priority := cmp.Or(e.orders.OfferedPriority(ctx.Self), orders.DefaultPriority)
		lost := 2 * (ctx.Get(found).Cost().Ticks() - atHand) * priority / orders.DefaultPriority
		if lost <= 0 {
			return fixed.Int(most)
		}
		return min(fixed.Ratio(e.gain(ctx.Self, e.gearSpec(e.world.Kind(item)), perWorth), lost), fixed.Int(most))
	})
}

// wear puts on a held item, and takes off whatever was in its slot.
func (e *equipment) wear(id, item world.ID) (ok bool) {
	w := e.world
	if !w.Alive(item) || w.Holder(item) != id {
		return false
	}
	gear := e.gearSpec(w.Kind(item))
	if gear == nil {
		return false
	}
	if old, _ := e.wornInSlot(id, gear.Slot); old != 0 {
		w.Give(old, id)
	}
	e.orders.Release(id, item)
	w.Wear(w.Split(item, 1), id)
	return true
}

// upgradeSensor finds the nearest loose piece of gear that is an upgrade for a creature.
type upgradeSensor struct {
	equipment  *equipment
	within     nav.Cost
	kinds      []*world.Kind // every kind of gear
	shortlists []orders.Call // one for each of kinds
	wanted     []*world.Kind // scratch: the kinds to search for
}

func (e *equipment) newUpgradeSensor(within nav.Cost) *upgradeSensor {
	s := &upgradeSensor{equipment: e, within: within}
	for _, kind := range e.world.Catalog().Kinds() {
		if e.gearSpec(kind) != nil {
			s.kinds = append(s.kinds, kind)
		}
	}
	s.shortlists = make([]orders.Call, len(s.kinds))
	return s
}

// Sense implements [ai.Sensor].
func (s *upgradeSensor) Sense(ctx *ai.Context) ai.Value {
	e := s.equipment
	s.wanted = s.wanted[:0]
	for i, kind := range s.kinds {
		allWorn := e.world.Stock(kind) == e.wornCount[kind.Index]
		if allWorn || !e.isUpgrade(ctx.Self, kind) {
			continue
		}
		looseItems := func(yield func(world.ID) bool) {
			for item := range e.world.OfKind(kind) {
				if e.isLoose(item) && !yield(item) {
					return
				}
			}
		}
		wants := func(id world.ID) bool { return e.isUpgrade(id, kind) }
		shortlisted := e.orders.Hears(&s.shortlists[i], ctx.Self, looseItems, wants)
		if shortlisted {
			s.wanted = append(s.wanted, kind)
		}
	}
	if len(s.wanted) == 0 {
		return ai.Value{}
	}
	return e.orders.Nearest(ctx.Self, s.within, func(item world.ID) bool {
		return slices.Contains(s.wanted, e.world.Kind(item)) && e.isLoose(item)
	})
}

// isLoose reports whether an item is neither held nor wholly claimed.
func (e *equipment) isLoose(item world.ID) bool {
	return e.world.Holder(item) == 0 && e.orders.Available(item, false) > 0
}

// updateGearList lists the kinds of gear that a creature wears.
func (e *equipment) updateGearList(id world.ID, c *creature) {
	for _, kind := range c.gear {
		e.wornCount[kind.Index]--
	}
	c.gear = c.gear[:0]
	for _, item := range e.world.Held(id) {
		if kind := e.world.Kind(item); e.world.Worn(item) && e.gearSpec(kind) != nil {
			c.gear = append(c.gear, kind)
			e.wornCount[kind.Index]++
		}
	}
}

// spawnGear makes a piece of gear, which a creature then wears.
func (e *equipment) spawnGear(id world.ID, name string) error {
	kind, err := e.world.Catalog().Kind(name, world.Item)
	if err != nil {
		return err
	}
	if e.gearSpec(kind) == nil {
		return fmt.Errorf("%s is not gear", kind.Name)
	}
	item := e.world.Make(world.Stack{Kind: kind, Count: 1}, e.world.Pos(id), "brought")
	e.world.Wear(item, id)
	return nil
}

func (l *Life) registerGearWords(library *ai.Library) {
	library.Sensors.Add("better_gear", func(args *ai.Binder) ai.Sensor {
		return l.equipment.newUpgradeSensor(orders.Within(args))
	})
	library.Inputs.Add("gear_payback", func(args *ai.Binder) ai.Input { return l.equipment.bindPayback(args) })
	library.Leaves.Add("wear", func(args *ai.Binder) ai.Leaf {
		item := args.In("item")
		return l.creatureLeaf(func(ctx *ai.Context, _ *creature) ai.Status {
			return ai.Outcome(l.equipment.wear(ctx.Self, ctx.Get(item).Entity()))
		})
	})
}
