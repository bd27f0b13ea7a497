// Package combat is what creatures and traps need in order to fight: noticing
// foes, closing with them, striking, shooting and fleeing. It also holds the player's
// orders for defence: squads, attack, guard and the alarm.
//
// A fighter knows only what it has seen or heard. [Combat.Upkeep] keeps, for each,
// the foe that it has in sight and the place where it last knew one to be. The
// words (sensors, inputs and leaves) of this package read that, never the true place
// of something hidden.
//
// There are no tactics here. Hunting, fleeing, the lunge and the homing bolt are
// all actions and trees in the game's data, made of these general words.
package combat

import (
	"slices"

	"colony/ai"
	"colony/internal/game/combat/internal/bout"
	"colony/internal/game/life"
	"colony/internal/game/signal"
	"colony/internal/parallel"
	"colony/orders"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// The components that kinds can ask for.
const (
	FighterComponent = "fighter"
	MissileComponent = "missile" // needs a body
)

// Vitals is what combat needs from package life.
type Vitals interface {
	// HurtBy does damage. If the creature dies, how completes "Ada ...".
	HurtBy(id, by world.ID, damage fixed.Num, means life.Means, how string) fixed.Num
	KilledBy(id world.ID) life.Means
	Health(id world.ID) int
	HitPoints(id world.ID) int
	Downed(id world.ID) bool
	// BlowDamage returns the damage that a creature does with a weapon of some damage.
	BlowDamage(id world.ID, damage int) int
	// Knock returns the momentum that a creature adds to that of its weapon.
	Knock(id world.ID) fixed.Num
	// CountBlow trains a creature that has struck at a foe.
	CountBlow(id world.ID)
	// Distress is not "" if the creature is in such need that it will take risks.
	Distress(id world.ID) string
}

// Options describe the fighting in one world.
type Options struct {
	World   *world.World
	Physics *physics.Engine
	Walkers *ai.Walkers
	Minds   *ai.Minds
	Orders  *orders.Orders
	Signals *signal.Network
	Vitals  Vitals
	Rules   Rules
}

// Combat is every fighter and missile, and the colony's orders for defence.
type Combat struct {
	world   *world.World
	physics *physics.Engine
	walkers *ai.Walkers
	minds   *ai.Minds
	orders  *orders.Orders
	signals *signal.Network
	vitals  Vitals
	rules   Rules
	kinds   *kindTable

	fighters   fighters
	missiles   missiles
	danger     dangerMap
	alarm      bool
	guardPosts guardPosts
	kills      Kills
	bouts      bout.List

	// The rest is derived, and not saved.
	orderActions orderActions
	clashes      []Clash
	leader       func() world.ID
	watches      map[world.Rect]watch // by post
	assaults     map[world.ID]assault // by target
	sides        sides
	grid         fighterGrid
	race         *race // scratch for findRefuge
	readers      *[parallel.MaxWorkers]*Combat
}

// New returns combat with no fighters. It registers its components, and adds its
// words to the minds' library; call Begin once the actions have been compiled.
func New(options Options) (*Combat, error) {
	w := options.World
	if err := options.Rules.validate(w.Catalog()); err != nil {
		return nil, err
	}
	c := &Combat{
		world:    w,
		physics:  options.Physics,
		walkers:  options.Walkers,
		minds:    options.Minds,
		orders:   options.Orders,
		signals:  options.Signals,
		vitals:   options.Vitals,
		rules:    options.Rules,
		kinds:    newKindTable(options.Rules, w.Catalog().Kinds()),
		fighters: fighters{world: w, specs: options.Rules.Fighters, converts: make([]int, len(w.Catalog().Kinds()))},
		danger:   dangerMap{world: w},
		leader:   func() world.ID { return 0 },
		watches:  map[world.Rect]watch{},
		assaults: map[world.ID]assault{},
		sides:    newSides(),
		race:     new(race),
		readers:  new([parallel.MaxWorkers]*Combat),
	}
	c.missiles = missiles{
		world:    w,
		physics:  c.physics,
		walkers:  c.walkers,
		kinds:    c.kinds,
		specs:    c.rules.Missiles,
		applyHit: c.applyHit,
		fightsAs: c.fighters.fightsAs,
	}
	w.Register(FighterComponent, &c.fighters)
	w.Register(MissileComponent, &c.missiles)
	w.On(physics.ContactBegan, c.missiles.onContact)
	w.On(missileGrounded, c.missiles.onGrounded)
	w.On(world.Removed, c.countKill)
	w.On(world.Removed, c.logDeath)
	w.On(orders.WorkDone, c.hearDigging)
	c.orders.SetTimid(c.isTimid)
	c.orders.SetMayVisit(func(reader int, id world.ID, goal world.Point) bool { return c.reader(reader).mayVisit(id, goal) })
	c.minds.OnStart(c.countSleeper)
	c.minds.OnStart(c.updateWariness)
	c.minds.OnEnd(c.updateWariness)
	c.minds.OnEnd(c.endWindUp)
	c.minds.OnStart(c.noticeIfOrderPostponed)

	library := &c.minds.Library
	c.registerSightWords(library)
	c.registerAttackWords(library)
	c.registerDashWords(library)
	c.missiles.registerWords(library)
	c.registerFleeWords(library)
	siege{world: w, walkers: c.walkers, orders: c.orders}.registerWords(library)
	c.registerDefenceWords(library)
	c.registerSquadWords(library)
	c.registerDutyWords(library)
	c.registerHelpWords(library)
	c.registerOddsWords(library)
	c.registerDuelWords(library)
	c.registerFearWords(library)
	c.registerTrapWords(library)
	return c, nil
}

// reader returns a copy, for queries only, that a pure word can find routes with. It is good until the next call.
func (c *Combat) reader(number int) *Combat {
	if number == 0 {
		return c
	}
	r := c.readers[number]
	if r == nil {
		r = &Combat{race: new(race)}
		c.readers[number] = r
	}
	scratch := r.race
	*r = *c
	r.race = scratch
	r.walkers = c.walkers.Reader(number)
	return r
}

// Begin looks up the actions that the orders for defence grant.
func (c *Combat) Begin() error { return c.orderActions.find(c.minds) }

// Upkeep has fighters look for foes, and updates the ground that timid colonists avoid.
func (c *Combat) Upkeep() {
	knownFoes := len(c.danger.sightings)
	c.removeEmptyPosts()
	c.assignSharedPosts()
	c.countWatches()
	clear(c.assaults)
	c.sides.clear()
	c.grid.rebuild(c.world, &c.fighters)
	for id, f := range c.fighters.all.All() {
		if c.world.Due(id, lookTicks) && c.world.Alive(id) {
			c.lookForFoes(id, f)
			c.updateOrders(id, f)
		}
		if c.world.Alive(id) && f.target != 0 {
			if c.world.Due(id, arrivalUpdateTicks) {
				c.updateArrival(id, f)
			}
			c.noteAssault(f)
		}
	}
	sawNewFoe := len(c.danger.sightings) > knownFoes
	if sawNewFoe || c.world.Tick()%dangerUpdateTicks == 0 {
		c.danger.update()
	}
	if sawNewFoe {
		c.warnColonists()
	}
}

// HostileToColony reports whether an entity fights any of the colony's kinds of creature.
func (c *Combat) HostileToColony(id world.ID) bool {
	return slices.ContainsFunc(c.kinds.enemies[c.fighters.fightsAs(id).Index], func(enemy *world.Kind) bool {
		return enemy.Faction == world.Colony
	})
}

// hostile reports whether two entities fight each other.
func (c *Combat) hostile(a, b world.ID) bool {
	return c.kinds.hostile(c.fighters.fightsAs(a), c.fighters.fightsAs(b))
}

// distance returns the number of tiles between two entities.
func (c *Combat) distance(a, b world.ID) int { return c.world.Place(a).Distance(c.world.Place(b)) }
