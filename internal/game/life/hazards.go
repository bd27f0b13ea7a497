package life

import (
	"colony/ai/nav"
	"colony/world"
	"colony/world/fixed"
)

// onLanded hurts a creature that has fallen farther than its profile allows, and gives
// it the wounds that such a fall causes.
func (l *Life) onLanded(e world.Event) {
	const (
		baseDamage    = 8 * fixed.One
		damagePerTile = 6
		maxExcess     = 1000 * fixed.One // tiles
	)
	c := l.creatures.Get(e.Who)
	if c == nil {
		return
	}
	safeFall := l.walkers.Profile(e.Who).Fall
	if !nav.Hurts(e.Amount, safeFall) {
		return
	}
	excess := min(e.Amount-fixed.Int(safeFall), maxExcess)
	lost := l.HurtBy(e.Who, 0, baseDamage+excess*damagePerTile, ByGravity, "fell too far")
	if !l.world.Alive(e.Who) {
		return
	}
	l.logColonist(e.Who, world.Bad, "was hurt in a fall.")
	l.addThought(e.Who, hurtThought)
	for i := range l.rules.Traits {
		if wound := &l.rules.Traits[i]; wound.Falls > 0 && lost >= fixed.Int(wound.Falls) {
			c.addTrait(wound, l.world.Tick())
			l.grantTraitActions(e.Who, c)
			l.addBiography(c, "Fell, and was left %s.", wound.Spoken())
			l.updateEffects(e.Who)
		}
	}
}

// onStruck hurts a creature that a flying object hits, and knocks it the way that the
// object was going. Package combat handles missiles.
func (l *Life) onStruck(e world.Event) {
	// The event gives the object's speed as the height of a fall that would reach it.
	const (
		harmlessHeight       = 5 * fixed.One
		maxHeight            = 100 * fixed.One
		maxMass              = 2 * fixed.One
		damagePerTileAndMass = 6
	)
	object, victim := e.Who, e.Other
	c := l.creatures.Get(victim)
	if c == nil || !l.world.Alive(object) || !l.world.Alive(victim) || l.world.Kind(object).Class == world.Missile {
		return
	}
	body, _ := l.physics.State(object)
	mass := min(l.physics.Mass(object), maxMass)
	rolling := body.Round && (e.Normal.X != 0 || body.Velocity.X != 0)
	var damage fixed.Num
	if rolling {
		damage = l.rollingDamage(object, e.Amount)
	} else if e.Amount > harmlessHeight {
		height := min(e.Amount-harmlessHeight+fixed.One, maxHeight)
		damage = height.Mul(mass) * damagePerTileAndMass
	}
	if damage <= 0 {
		return
	}
	if c.isPerson() && !c.downed {
		// Objects cannot kill a person who is on its feet, because they come with no warning:
		// all of a dead dwarf's gear may fall down a shaft at once.
		damage = min(damage, c.damageFor(max(c.health-fixed.One, 0)))
	}
	objectName := l.world.Title(object)
	l.HurtBy(victim, object, damage, ByGravity, "was killed by "+objectName)
	if e.Normal.X != 0 && body.Round {
		l.shareMomentum(object, victim)
	} else if e.Normal.X != 0 && l.world.Alive(victim) {
		l.physics.Impulse(victim, fixed.Vec{X: body.Velocity.X.Mul(mass) / 4})
	}
	if l.world.Alive(victim) {
		l.logColonist(victim, world.Bad, "was hit by %s.", objectName)
		l.addThought(victim, hurtThought)
	}
}

// rollingDamage goes by momentum. The speed is given as the height of a fall that would reach it.
func (l *Life) rollingDamage(object world.ID, height fixed.Num) fixed.Num {
	const (
		harmlessSpeed     = 5 * fixed.One // tiles a second, which is more than a walk
		damagePerMomentum = 5 * fixed.One
	)
	speed := height.Times(2 * l.physics.Gravity()).Sqrt()
	return (speed - harmlessSpeed).Mul(l.physics.Mass(object)).Mul(damagePerMomentum)
}

// shareMomentum passes some of a round object's momentum to a creature: half of what would leave them at one speed.
func (l *Life) shareMomentum(object, victim world.ID) {
	mover, _ := l.physics.State(object)
	struck, _ := l.physics.State(victim)
	m, n := l.physics.Mass(object), l.physics.Mass(victim)
	momentum := (mover.Velocity.X - struck.Velocity.X).Mul(m.Scale(n, m+n)) / 2
	l.physics.Impulse(victim, fixed.Vec{X: momentum})
	l.physics.Impulse(object, fixed.Vec{X: -momentum})
}

// onWallContact hurts a creature that has been thrown against a wall.
func (l *Life) onWallContact(e world.Event) {
	const (
		harmlessSpeed = 15 * fixed.One // tiles a second
		maxDamage     = 25 * fixed.One
	)
	hitWall := e.Other == 0 && e.Normal.X != 0
	if !hitWall {
		return
	}
	c := l.creatures.Get(e.Who)
	if c == nil {
		return
	}
	// The contact has already cleared the body's Reeling flag, so only its speed shows
	// that it was thrown.
	speed := e.Amount.Div(l.physics.Mass(e.Who)) / world.TicksPerSecond
	excess := speed - max(harmlessSpeed, 2*l.walkers.Profile(e.Who).Speed)
	if excess <= 0 {
		return
	}
	l.HurtBy(e.Who, 0, min(excess, maxDamage), ByGravity, "was dashed against a wall")
	if l.world.Alive(e.Who) {
		l.logColonist(e.Who, world.Bad, "was thrown against a wall.")
		l.addThought(e.Who, hurtThought)
	}
}

// applyFluidDamage hurts a creature for one update spent in a hot fluid, or submerged
// in any other.
func (l *Life) applyFluidDamage(id world.ID, c *creature) {
	here := l.world.Place(id)
	if !nav.Swamped(l.world, here, l.walkers.Profile(id).Height) {
		return
	}
	tile := l.world.Fill(here).Fluid
	fluid := tile.Fluid
	if fluid.Damage == 0 || c.withstands(tile.Name) {
		return
	}
	l.logColonist(id, world.Bad, "%s.", fluid.Warning)
	l.addThought(id, hurtThought)
	l.HurtBy(id, 0, fixed.Int(fluid.Damage).Scale(updateTicks, world.TicksPerSecond), ByFluid, fluid.Death)
}
