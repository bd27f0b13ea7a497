// Package combat is what creatures and traps need in order to fight: noticing
// foes, closing with them, striking, shooting and getting away.
//
// A fighter knows only what it has seen or heard. [Combat.Upkeep] keeps, for each,
// the foe that it has in sight and the place where it last knew one to be. The
// words of this package read that, never the true place of something hidden.
//
// There are no tactics here. Hunting, fleeing, the lunge and the homing bolt are
// all actions and trees in the game's data, made of these general words.
package combat

import (
	"errors"
	"slices"

	"colony/ai"
	"colony/ai/nav"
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

// Bodies is what combat needs to know of health.
type Bodies interface {
	// Hurt does damage. How completes "Ada ...", should that kill.
	Hurt(id world.ID, damage fixed.Num, how string) fixed.Num
	Health(id world.ID) int
	Downed(id world.ID) bool
	// Distress is not "" if the creature is in such need as to take risks.
	Distress(id world.ID) string
}

// Rules is who fights, and with what. Each map is by the name of a kind.
type Rules struct {
	Fighters map[string]FighterSpec
	Arms     map[string]ArmsSpec
	Missiles map[string]MissileSpec
}

// FighterSpec defines how a creature or a building fights.
type FighterSpec struct {
	ArmsSpec
	Fights []string // the factions that it attacks, and is attacked by
}

// ArmsSpec is a weapon and armour: those of a piece of gear, or a fighter's own.
type ArmsSpec struct {
	Weapon *Weapon
	Armour int `range:"0,90"` // the percentage of each blow that it stops
}

// Weapon defines one way of attacking.
type Weapon struct {
	Damage  int       `range:"0,10000"`
	Ticks   int       `range:"1,1000"` // between blows
	Reach   int       `range:"1,12"`   // in tiles
	Knock   fixed.Num `range:"0,50"`   // the momentum that a blow carries
	Missile string    // what it shoots, if it does
}

// MissileSpec defines something that is shot.
type MissileSpec struct {
	Speed  fixed.Num `range:"1,100"` // tiles a second
	Width  fixed.Num `range:"0.1,1"`
	Guided bool      // it has no weight, and its own tree flies it; otherwise it goes in an arc
}

// Options describe the fighting in one world.
type Options struct {
	World   *world.World
	Physics *physics.Engine
	Walkers *ai.Walkers
	Minds   *ai.Minds
	Orders  *orders.Orders
	Bodies  Bodies
	Rules   Rules
}

// Combat is every fighter and missile, and the colony's orders for defence.
type Combat struct {
	world   *world.World
	physics *physics.Engine
	walkers *ai.Walkers
	minds   *ai.Minds
	orders  *orders.Orders
	rules   Rules
	vitals  Bodies

	fighters  world.Table[fighter]
	outsiders world.Table[struct{}] // the creatures that are not the colony's
	strangers world.Table[struct{}] // those, and any such buildings that fight
	missiles  world.Table[missile]

	arms      []ArmsSpec      // by kind
	fights    [][]string      // by kind
	enemies   [][]*world.Kind // by kind: the creatures that it is hostile to
	commands  struct{ attack, guard, shelter *ai.Action }
	lookout   lookout
	pursuit   map[world.Point]nav.Cost
	alarm     bool
	wards     []world.Rect // the areas that are guarded
	sightings []sighting   // by foe
	dreaded   []world.Point
}

type fighter struct {
	*FighterSpec
	foe         world.ID    // that it has in sight
	trail       world.Point // where it last knew a foe to be
	trailUntil  int
	readyAt     int      // the tick of its next blow
	shakenUntil int      // it has fled, and will not turn back before this
	mark        world.ID // that it has been ordered to attack
	marching    bool
	goal        world.Point // that it marches on
}

// New returns combat with no fighters. It registers its components, and adds its
// words to the minds' library.
func New(options Options) (*Combat, error) {
	c := &Combat{
		world:   options.World,
		physics: options.Physics,
		walkers: options.Walkers,
		minds:   options.Minds,
		orders:  options.Orders,
		rules:   options.Rules,
		vitals:  options.Bodies,
		pursuit: map[world.Point]nav.Cost{}}
	w := c.world
	for _, kind := range w.Catalog().Kinds() {
		c.arms, c.fights = append(c.arms, c.rules.Arms[kind.Name]), append(c.fights, c.rules.Fighters[kind.Name].Fights)
		if err := errors.Join(c.checkWeapon(c.rules.Fighters[kind.Name].Weapon), c.checkWeapon(c.rules.Arms[kind.Name].Weapon)); err != nil {
			return nil, kind.Blame(err)
		}
	}
	for _, kind := range w.Catalog().Kinds() {
		c.enemies = append(c.enemies, slices.DeleteFunc(slices.Clone(w.Catalog().Kinds()), func(other *world.Kind) bool {
			return other.Class != world.Creature || !c.hostile(kind, other)
		}))
	}
	w.Register(FighterComponent, fighters{c})
	w.Register(MissileComponent, missiles{c})
	w.On(physics.ContactBegan, c.impact)
	w.On(grounded, func(e world.Event) { w.Remove(e.Who, "spent") })
	w.On(orders.WorkDone, c.hear)
	c.orders.SetTimid(c.timid)
	c.teachSenses()
	c.teachBlows()
	c.teachMissiles()
	c.teachFlight()
	c.teachSiege()
	c.teachDefence()
	c.teachTraps()
	return c, nil
}

func (c *Combat) checkWeapon(weapon *Weapon) (err error) {
	if weapon != nil && weapon.Missile != "" {
		_, err = c.world.Catalog().Kind(weapon.Missile, world.Missile)
	}
	return err
}

type fighters struct{ *Combat }

func (c fighters) Attach(id world.ID, kind *world.Kind) {
	c.fighters.Add(id).FighterSpec = new(c.rules.Fighters[kind.Name])
	if kind.Faction == world.Colony {
		return
	}
	c.strangers.Add(id)
	if kind.Class == world.Creature {
		c.outsiders.Add(id)
	}
}

func (c fighters) Detach(id world.ID) {
	c.fighters.Delete(id)
	c.outsiders.Delete(id)
	c.strangers.Delete(id)
}

// Upkeep lets fighters look about them, and the colony take note of what they saw.
func (c *Combat) Upkeep() {
	known := len(c.sightings)
	c.lookout.post(c)
	for id, f := range c.fighters.All() {
		if c.world.Alive(id) && c.world.Due(id, glanceTicks) {
			c.glance(id, f)
		}
	}
	news := len(c.sightings) > known
	if news || c.world.Tick()%dreadTicks == 0 {
		c.reviewDread()
	}
	if news {
		c.spreadNews()
	}
}

// hostile reports whether two kinds fight each other.
func (c *Combat) hostile(a, b *world.Kind) bool {
	return a.Faction != b.Faction &&
		(slices.Contains(c.fights[a.Index], b.Faction) || slices.Contains(c.fights[b.Index], a.Faction))
}

// fighting returns a leaf that only a fighter can run.
func (c *Combat) fighting(tick func(*ai.Context, *fighter) ai.Status) ai.Leaf {
	return ai.LeafFunc(func(ctx *ai.Context) ai.Status {
		if f := c.fighters.Get(ctx.Self); f != nil {
			return tick(ctx, f)
		}
		return ai.Failure
	})
}

// fact adds an input that is 1 for the fighters of whom something holds.
func (c *Combat) fact(name string, holds func(world.ID, *fighter) bool) {
	c.minds.Inputs.Add(name, func(*ai.Binder) ai.Input {
		return ai.InputFunc(func(ctx *ai.Context) fixed.Num {
			f := c.fighters.Get(ctx.Self)
			return ai.Truth(f != nil && holds(ctx.Self, f))
		})
	})
}

// sensing returns a sensor that finds nothing for anything but a fighter.
func (c *Combat) sensing(sense func(world.ID, *fighter) ai.Value) ai.Sensor {
	return ai.SensorFunc(func(ctx *ai.Context) ai.Value {
		if f := c.fighters.Get(ctx.Self); f != nil {
			return sense(ctx.Self, f)
		}
		return ai.Value{}
	})
}

// creature returns the living creature that a value holds, or zero.
func (c *Combat) creature(v ai.Value) world.ID {
	if id := v.Entity(); c.world.Alive(id) && c.walkers.Walks(id) {
		return id
	}
	return 0
}

// HostileToColony reports whether a kind of creature fights any of the colony's.
func (c *Combat) HostileToColony(kind *world.Kind) bool {
	for _, other := range c.world.Catalog().Kinds() {
		if other.Class == world.Creature && other.Faction == world.Colony && c.hostile(kind, other) {
			return true
		}
	}
	return false
}
