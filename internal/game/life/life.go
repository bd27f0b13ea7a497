// Package life makes creatures into individuals: health, needs, mood, traits,
// skills, gear, friends and wishes.
//
// It decides nothing for them. A need or a wish adds actions to a mind while it
// is felt, and takes them away when it is met; the actions themselves are data.
// Traits, wounds and gear are all an [Effect], and their sum gives the movement
// profile that the walker uses and the rates at which work is done.
package life

import (
	"errors"

	"colony/ai"
	"colony/ai/nav"
	"colony/orders"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// Component is the name under which kinds ask for life. They need a walker too.
const Component = "life"

// What life reports.
const (
	Harmed   world.EventKind = "harmed"   // Who, At, lost the percentage Amount of its health
	Consumed world.EventKind = "consumed" // Who, At, ate or drank one of Other
)

const (
	// pulseTicks is how often each creature's needs and mood move on.
	pulseTicks = 10
	full       = 100 * fixed.One
)

// Options describe the life of one world.
type Options struct {
	World   *world.World
	Physics *physics.Engine
	Walkers *ai.Walkers
	Minds   *ai.Minds
	Orders  *orders.Orders
	Rules   Rules
	Needs   bool // if false, needs and mood stand still
}

// Life is the state of every living creature.
type Life struct {
	world   *world.World
	physics *physics.Engine
	walkers *ai.Walkers
	minds   *ai.Minds
	orders  *orders.Orders
	rules   Rules
	Needs   bool

	beings world.Table[being]

	// Derived.
	actions  map[string]*ai.Action // that needs and wishes name
	worn     []int                 // by kind of item
	owners   world.Table[world.ID] // by bed
	items    []ItemSpec            // by kind
	patients world.Table[struct{}] // the downed
}

type being struct {
	*CreatureSpec
	base     nav.Profile
	health   fixed.Num // percent
	needs    []need
	traits   []trait
	thoughts []thought
	skills   []skill
	bonds    []bond
	wish     *WishSpec
	wishedAt int // or, with no wish, when the last one ended
	despair  int // ticks spent in the lowest mood
	downed   bool
	bed      world.ID
	story    []moment

	// Derived from the above and from what it wears.
	effects  []*Effect
	gear     []*world.Kind
	feelings int // the sum of the reasons for its mood, if weighed
	weighed  bool
	labour   orders.Labour // that it last did, if it knows its knack
	knack    fixed.Num
}

// New returns life with no creatures. It adds its words to the minds' library;
// call Begin once those have been compiled.
func New(options Options) *Life {
	l := &Life{
		world:   options.World,
		physics: options.Physics,
		walkers: options.Walkers,
		minds:   options.Minds,
		orders:  options.Orders,
		rules:   options.Rules,
		Needs:   options.Needs,
		actions: map[string]*ai.Action{}, worn: make([]int, len(options.World.Catalog().Kinds()))}
	for _, kind := range l.world.Catalog().Kinds() {
		l.items = append(l.items, l.rules.Items[kind.Name])
	}
	l.teachNeeds()
	l.teachMood()
	l.teachWishes()
	l.teachGear()
	l.teachCompany()
	l.teachBeds()
	l.teachRescue()
	return l
}

// Begin checks the rules, and registers the component.
func (l *Life) Begin() error {
	if err := errors.Join(l.checkRules(), l.checkImmunities()); err != nil {
		return err
	}
	w := l.world
	w.Register(Component, l)
	w.On(physics.Landed, l.landed)
	w.On(physics.Struck, l.struck)
	w.On(physics.ContactBegan, l.slammed)
	w.On(world.Removed, l.removed)
	w.On(felled, l.fell)
	w.On(world.GearChanged, func(e world.Event) { l.refresh(e.Who) })
	w.On(orders.WorkDone, l.practise)
	l.minds.OnEnd(func(id world.ID, _ *ai.Action) {
		if b := l.beings.Get(id); b != nil {
			l.desire(id, b)
		}
	})
	l.orders.SetRate(l.rate)
	return nil
}

// Attach implements [world.Component].
func (l *Life) Attach(id world.ID, kind *world.Kind) {
	spec := l.rules.Creatures[kind.Name]
	b := l.beings.Add(id)
	*b = being{CreatureSpec: &spec, base: l.walkers.Profile(id), health: full, wishedAt: l.world.Tick()}
	for _, name := range spec.Needs {
		// checkRules has seen to it that every name is found.
		needSpec, _ := l.need(name)
		b.needs = append(b.needs, need{NeedSpec: needSpec})
	}
}

// Detach implements [world.Component].
func (l *Life) Detach(id world.ID) {
	for _, kind := range l.beings.Get(id).gear {
		l.worn[kind.Index]--
	}
	l.owners.Delete(l.beings.Get(id).bed)
	l.patients.Delete(id)
	l.beings.Delete(id)
}

// Upkeep moves on the creatures whose turn it is.
func (l *Life) Upkeep() {
	for id, b := range l.beings.All() {
		if !l.world.Due(id, pulseTicks) || !l.world.Alive(id) {
			continue
		}
		l.soak(id, b)
		if !l.world.Alive(id) {
			continue
		}
		l.mend(id, b)
		l.handOver(id, b)
		if l.Needs && !b.downed {
			l.growNeeds(id, b)
			l.brood(id, b)
		}
	}
}

// offer adds actions to a mind, or takes them away.
func (l *Life) offer(id world.ID, actions []string, offered bool) {
	for _, name := range actions {
		action := l.actions[name]
		if action == nil {
			action, _ = l.minds.Action(name) // checkRules has found it
			l.actions[name] = action
		}
		switch {
		case l.minds.Has(id, action) == offered:
		case offered:
			l.minds.Grant(id, action)
		default:
			l.minds.Revoke(id, action)
		}
	}
}

// living returns a leaf that only a living creature can run.
func (l *Life) living(tick func(*ai.Context, *being) ai.Status) ai.Leaf {
	return ai.LeafFunc(func(c *ai.Context) ai.Status {
		if b := l.beings.Get(c.Self); b != nil {
			return tick(c, b)
		}
		return ai.Failure
	})
}

// gauge returns an input that is zero for anything but a living creature.
func (l *Life) gauge(read func(*ai.Context, *being) fixed.Num) ai.Input {
	return ai.InputFunc(func(c *ai.Context) fixed.Num {
		if b := l.beings.Get(c.Self); b != nil {
			return read(c, b)
		}
		return 0
	})
}

// report logs news of a colonist, whose name is the format's first argument.
func (l *Life) report(id world.ID, tone world.Tone, format string, args ...any) {
	if l.orders.Commands(id) {
		l.world.Logf(tone, l.world.Place(id), format, append([]any{l.world.Subject(id)}, args...)...)
	}
}
