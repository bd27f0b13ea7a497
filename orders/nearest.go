package orders

import (
	"math"
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/world"
)

// Nearest finds, by route, the nearest entity that suits among those that a
// creature can go to without stranding itself. Items that colonists carry or
// workshops hold count as being where those are.
func (o *Orders) Nearest(seeker world.ID, within nav.Cost, suits func(world.ID) bool) ai.Value {
	return o.nearest(seeker, within, suits, func(p world.Point) bool { return o.mayVenture(seeker, p, false) })
}

// Lure returns the nearest entity that suits, if a creature could go to it, but
// could not get back from it or from any other. Otherwise it returns zero.
func (o *Orders) Lure(seeker world.ID, suits func(world.ID) bool) world.ID {
	const far = nav.Cost(math.MaxInt32)
	if !o.nearest(seeker, far, suits, func(p world.Point) bool { return o.mayVenture(seeker, p, true) }).Empty() {
		return 0
	}
	return o.nearest(seeker, far, suits, func(world.Point) bool { return true }).Entity()
}

func (o *Orders) nearest(seeker world.ID, within nav.Cost, suits func(world.ID) bool, dares func(world.Point) bool) ai.Value {
	if !o.walkers.Walks(seeker) {
		return ai.Value{}
	}
	for p, cost := range o.walkers.View(seeker).Explore(o.walkers.Whereabouts(seeker)) {
		if cost > within {
			break
		}
		for id := range o.world.At(p) {
			found := id
			if !suits(id) {
				found = 0
				if o.colonists.Get(id) != nil || o.IsWorkshop(id) {
					found = o.carried(id, suits)
				}
			}
			if found != 0 && dares(p) && !(o.world.Forbidden(p) && o.colonists.Get(seeker) != nil) {
				return ai.Entity(found).Costing(cost)
			}
		}
	}
	return ai.Value{}
}

func (o *Orders) carried(carrier world.ID, suits func(world.ID) bool) world.ID {
	for _, item := range o.world.Held(carrier) {
		if !o.world.Worn(item) && suits(item) {
			return item
		}
	}
	return 0
}

// Within reads the argument that limits a search, in ticks of travel.
func Within(b *ai.Binder) nav.Cost {
	const far = 30000
	return nav.CostOf(b.Int("within", far, 1))
}

// nearestOf returns a sensor for the nearest unclaimed entity of a class that has
// a name or a tag.
func (o *Orders) nearestOf(class world.Class) func(*ai.Binder) ai.Sensor {
	return func(b *ai.Binder) ai.Sensor {
		tag, urgent, within := b.Word("tag", ""), b.Flag("urgent"), Within(b)
		kinds := slices.DeleteFunc(slices.Clone(o.world.Catalog().Kinds()), func(k *world.Kind) bool { return k.Class != class || !k.Is(tag) })
		if tag != "" {
			b.Fail(o.world.Catalog().CheckWord(class, tag))
		}
		return ai.SensorFunc(func(c *ai.Context) ai.Value {
			if !slices.ContainsFunc(kinds, func(k *world.Kind) bool { return o.world.Census(k) > 0 }) {
				return ai.Value{}
			}
			suits := func(id world.ID) bool {
				holder := o.world.Holder(id)
				return slices.Contains(kinds, o.world.Kind(id)) && o.Available(id, urgent) > 0 && (holder == 0 || holder == c.Self || urgent)
			}
			return o.nearest(c.Self, within, suits, func(p world.Point) bool { return o.mayVenture(c.Self, p, urgent) })
		})
	}
}
