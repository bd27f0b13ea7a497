// Package life makes creatures into individuals: health, needs, mood, traits,
// skills, gear, ties and wishes.
//
// It makes no decisions for them. A need, a wish, a thought, a trait or a tie grants
// actions to a creature's mind while it lasts; the actions themselves are
// data. Traits, wounds and gear each have an [Effect]. The sum of those gives the
// movement profile that the walker uses, and the rates at which work is done.
//
// A person is a creature whose kind has [Names]. Only a person has mood, skills,
// ties, wishes and a biography.
//
// Each file holds one subject, and ends with the words (sensors, inputs and leaves)
// through which actions use it.
package life

import (
	"colony/ai"
	"colony/internal/game/room"
	"colony/orders"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// Component is the name under which kinds ask for life. They need a walker too.
const Component = "life"

// The events that this package emits.
const (
	Harmed   world.EventKind = "harmed"   // Who, At, lost the percentage Amount of its health, to Other if any
	Consumed world.EventKind = "consumed" // Who, At, ate or drank one of Other
)

const (
	// updateTicks is the interval between updates of one creature's health, needs and mood.
	updateTicks = 10
	// full is the top of the scale for health and for needs.
	full = 100 * fixed.One
)

// Options describe the life of one world.
type Options struct {
	World        *world.World
	Physics      *physics.Engine
	Walkers      *ai.Walkers
	Minds        *ai.Minds
	Orders       *orders.Orders
	Rooms        *room.Rooms
	Rules        Rules
	NeedsEnabled bool // if false, needs and mood do not change
}

// Life is the state of every living creature.
type Life struct {
	// NeedsEnabled is false in a scenario where needs and mood do not change.
	NeedsEnabled bool

	world   *world.World
	physics *physics.Engine
	walkers *ai.Walkers
	minds   *ai.Minds
	orders  *orders.Orders
	rooms   *room.Rooms
	rules   Rules

	creatures world.Table[creature]
	beds      beds
	equipment equipment
	lostNames []string // of the latest colonists to die or leave, which newcomers are not given

	// The rest is derived, and not saved.
	actions       map[string]*ai.Action // a cache of those that the rules name
	items         []ItemSpec            // by kind index
	creatureSpecs []CreatureSpec        // by kind index
	downed        world.Table[struct{}]
	palette       palette
}

// New returns life with no creatures. It adds its words to the minds' library;
// call Begin once the actions have been compiled.
func New(options Options) *Life {
	kinds := options.World.Catalog().Kinds()
	l := &Life{
		NeedsEnabled: options.NeedsEnabled,
		world:        options.World,
		physics:      options.Physics,
		walkers:      options.Walkers,
		minds:        options.Minds,
		orders:       options.Orders,
		rooms:        options.Rooms,
		rules:        options.Rules,
		actions:      map[string]*ai.Action{},
	}
	for _, kind := range kinds {
		l.items = append(l.items, l.rules.Items[kind.Name])
		l.creatureSpecs = append(l.creatureSpecs, l.rules.Creatures[kind.Name])
	}
	l.beds = beds{world: l.world, orders: l.orders, rooms: l.rooms, creatures: &l.creatures, tied: l.isTied}
	l.equipment = equipment{world: l.world, orders: l.orders, items: l.items, is: l.Is, wornCount: make([]int, len(kinds))}

	library := &l.minds.Library
	l.registerHealthWords(library)
	l.registerNeedWords(library)
	l.registerMoodWords(library)
	l.registerThoughtWords(library)
	l.registerWishWords(library)
	l.registerGearWords(library)
	l.registerFriendWords(library)
	l.registerTieWords(library)
	l.registerBedWords(library)
	l.registerRescueWords(library)
	return l
}

// Begin validates the rules, and registers the component and its event handlers.
func (l *Life) Begin() error {
	w := l.world
	v := validator{rules: &l.rules, catalog: w.Catalog(), minds: l.minds, labours: l.orders.Labours()}
	if err := v.validate(); err != nil {
		return err
	}
	w.Register(Component, l)
	w.On(physics.Landed, l.onLanded)
	w.On(physics.Struck, l.onStruck)
	w.On(physics.ContactBegan, l.onWallContact)
	w.On(world.Removed, l.onRemoved)
	w.On(knockedDown, l.onKnockedDown)
	w.On(world.GearChanged, func(e world.Event) { l.updateEffects(e.Who) })
	w.On(orders.WorkDone, l.onWorkDone)
	l.minds.OnEnd(func(id world.ID, _ *ai.Action) {
		if c := l.creatures.Get(id); c != nil {
			l.updateNeedActions(id, c)
		}
	})
	l.orders.SetRate(l.workRate)
	return nil
}

// Attach implements [world.Component].
func (l *Life) Attach(id world.ID, kind *world.Kind) {
	spec := &l.creatureSpecs[kind.Index]
	c := l.creatures.Add(id)
	*c = creature{
		kind:          kind,
		spec:          spec,
		baseProfile:   l.walkers.Profile(id),
		health:        full,
		wishChangedAt: l.world.Tick(),
	}
	for _, name := range spec.Needs {
		needSpec, _ := l.rules.findNeed(name) // Begin has validated the name
		c.needs = append(c.needs, need{NeedSpec: needSpec})
	}
	l.ensureColor(id, c)
}

// Detach implements [world.Component].
func (l *Life) Detach(id world.ID) {
	c := l.creatures.Get(id)
	for _, kind := range c.gear {
		l.equipment.wornCount[kind.Index]--
	}
	l.beds.owners.Delete(c.bed)
	l.untieAll(id, c)
	l.downed.Delete(id)
	l.palette.takeBack(c)
	l.creatures.Delete(id)
}

// Upkeep updates the creatures that are due in this tick.
func (l *Life) Upkeep() {
	for id, c := range l.creatures.All() {
		if l.world.Due(id, updateTicks) && l.world.Alive(id) {
			l.update(id, c)
		}
	}
}

func (l *Life) update(id world.ID, c *creature) {
	l.applyFluidDamage(id, c)
	if !l.world.Alive(id) {
		return
	}
	l.regenerate(id, c)
	l.getUpIfHealed(id, c)
	l.expireTraits(id, c)
	l.equipment.takeOffUnusedTools(id, c)
	if !l.NeedsEnabled || c.downed {
		return
	}
	l.growNeeds(id, c)
	if c.isPerson() {
		l.updateMood(id, c)
		l.updateWish(id, c)
	}
}

// onRemoved handles the loss of a bed, and a creature's death or departure.
func (l *Life) onRemoved(e world.Event) {
	l.beds.evictOwner(e.Who)
	if l.creatures.Get(e.Who) == nil || e.Quiet {
		return
	}
	l.retireName(e.Who)
	l.logColonist(e.Who, world.Bad, "%s.", e.Word)
}

// logColonist logs news of a creature if it is a colonist. The format has no subject.
func (l *Life) logColonist(id world.ID, tone world.Tone, format string, args ...any) {
	if l.orders.Commands(id) {
		l.world.LogAbout(id, tone, l.world.Place(id), format, args...)
	}
}
