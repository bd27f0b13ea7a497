// Package nearest finds things and places for one creature's own needs, by route,
// among those that it can go to without stranding itself.
package nearest

import (
	"math"
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/parallel"
	"colony/orders/internal/buildings"
	"colony/orders/internal/colonists"
	"colony/orders/internal/items"
	"colony/orders/internal/marks"
	"colony/orders/internal/production"
	"colony/world"
	"colony/world/fixed"
)

// Finder does the searching. It has no state of its own.
type Finder struct {
	World     *world.World
	Walkers   *ai.Walkers
	Homes     *buildings.Homes
	Marks     *marks.Book
	Colonists *colonists.Roster
	Items     *items.Handler
	Workshops *production.Workshops

	// MayVisit, if set, limits where a seeker that is not desperate goes.
	MayVisit func(reader int, seeker world.ID, goal world.Point) bool

	number  int // of its reader of the routes
	readers [parallel.MaxWorkers]*Finder
}

// Safe finds the nearest entity that suits, among those that the seeker may go to.
// Items that colonists carry or workshops hold count as being where those are.
func (f *Finder) Safe(seeker world.ID, within nav.Cost, desperate bool, suits func(world.ID) bool) ai.Value {
	return f.find(query{seeker: seeker, within: within, desperate: desperate, suits: suits})
}

// OnlyUnsafe returns the nearest entity that suits, if the seeker could go to it, but
// could not get back from it or from any other. Otherwise it returns zero.
func (f *Finder) OnlyUnsafe(seeker world.ID, suits func(world.ID) bool) world.ID {
	const anyDistance = nav.Cost(math.MaxInt32)
	if !f.Safe(seeker, anyDistance, true, suits).Empty() {
		return 0
	}
	return f.find(query{seeker: seeker, within: anyDistance, reckless: true, suits: suits}).Entity()
}

// selfOrHeld returns an entity if it suits, or else something that suits in its load, or zero.
func (f *Finder) selfOrHeld(id world.ID, suits func(world.ID) bool) world.ID {
	if suits(id) {
		return id
	}
	if !f.Colonists.Contains(id) && !f.Workshops.Contains(id) {
		return 0
	}
	for _, item := range f.World.Held(id) {
		if !f.World.Worn(item) && suits(item) {
			return item
		}
	}
	return 0
}

// RegisterWords adds the sensors for the nearest things, and the words of an idle colonist.
func (f *Finder) RegisterWords(library *ai.Library) {
	library.Sensors.Add("nearest_item", func(args *ai.Binder) ai.Sensor { return f.bindSensor(args, world.Item) })
	library.Sensors.Add("nearest_building", func(args *ai.Binder) ai.Sensor { return f.bindSensor(args, world.Building) })
	library.Leaves.Add("pick_haunt", f.bindPickIdleSpot)
	library.Inputs.Add("extra_walk", f.bindExtraWalk)
	library.Inputs.Add("in_the_way", func(*ai.Binder) ai.Input { return ai.InputFunc(f.standsInTheWay) })
	library.Inputs.Add("tiles_from_home", func(*ai.Binder) ai.Input { return ai.InputFunc(f.tilesFromHome) })
}

// Within reads the argument that limits a search, in ticks of travel.
func Within(args *ai.Binder) nav.Cost {
	const far = 30000
	return nav.CostOf(args.Int("within", far, 1))
}

// bindSensor returns a sensor for the nearest entity of a class that has a name or a tag,
// and that nobody else has claimed.
func (f *Finder) bindSensor(args *ai.Binder, class world.Class) ai.Sensor {
	kinds := f.taggedKinds(args, class)
	urgent := args.Flag("urgent")
	within := Within(args)
	args.Pure()
	return ai.SensorFunc(func(c *ai.Context) ai.Value { return f.reader(c.Reader()).available(c.Self, kinds, within, urgent) })
}

// reader returns the finder that one worker of a screening may use.
func (f *Finder) reader(number int) *Finder {
	if number == 0 {
		return f
	}
	if f.readers[number] == nil {
		f.readers[number] = &Finder{
			World: f.World, Walkers: f.Walkers.Reader(number), Homes: f.Homes, Marks: f.Marks,
			Colonists: new(colonists.Roster), Items: f.Items, Workshops: f.Workshops, MayVisit: f.MayVisit, number: number,
		}
	}
	*f.readers[number].Colonists = f.Colonists.Reader(number)
	return f.readers[number]
}

// bindExtraWalk returns an input for how much farther off a sensor's result is than the
// nearest item that would also do.
func (f *Finder) bindExtraWalk(args *ai.Binder) ai.Input {
	to := args.In("to")
	kinds := f.taggedKinds(args, world.Item)
	onlyAtWork := args.Flag("at_work")
	return ai.InputFunc(func(c *ai.Context) fixed.Num {
		if onlyAtWork && !f.Items.Jobs.Working(c.Self) {
			return 0
		}
		walk := c.Get(to).Cost()
		nearer := f.available(c.Self, kinds, walk, false)
		if nearer.Empty() {
			return 0
		}
		return fixed.Ratio((walk - nearer.Cost()).Ticks(), 1)
	})
}

// taggedKinds reads the argument "tag", and lists the kinds of a class that it stands for.
func (f *Finder) taggedKinds(args *ai.Binder, class world.Class) []*world.Kind {
	catalog := f.World.Catalog()
	tag := args.Word("tag", "")
	if tag != "" {
		args.Fail(catalog.CheckWord(class, tag))
	}
	return slices.DeleteFunc(slices.Clone(catalog.Kinds()), func(k *world.Kind) bool { return k.Class != class || !k.Is(tag) })
}

// available finds the nearest entity of some kinds that a seeker could claim.
func (f *Finder) available(seeker world.ID, kinds []*world.Kind, within nav.Cost, urgent bool) ai.Value {
	w := f.World
	if !slices.ContainsFunc(kinds, func(k *world.Kind) bool { return w.Census(k) > 0 }) {
		return ai.Value{}
	}
	suits := func(id world.ID) bool {
		holder := w.Holder(id)
		return slices.Contains(kinds, w.Kind(id)) && f.Items.AvailableTo(seeker, id, urgent) && (holder == 0 || holder == seeker || urgent)
	}
	looseOnly := !urgent && kinds[0].Class == world.Item && f.selfOrHeld(seeker, suits) == 0
	return f.find(query{seeker: seeker, within: within, desperate: urgent, suits: suits, kinds: kinds, looseOnly: looseOnly})
}
