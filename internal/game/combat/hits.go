package combat

import (
	"cmp"

	"colony/internal/game/life"
	"colony/world"
	"colony/world/fixed"
)

// weapon returns what a fighter attacks with: the first weapon that it wears, or
// else its own. That is nil if it cannot attack.
func (c *Combat) weapon(id world.ID) (weapon *Weapon, worn bool) {
	if arm := c.arm(id); arm != nil {
		return c.kinds.arms[arm.Index].Weapon, true
	}
	if f := c.fighters.get(id); f != nil {
		return f.spec.Weapon, false
	}
	return nil, false
}

// arm returns the kind of the first weapon that a fighter wears, or nil.
func (c *Combat) arm(id world.ID) *world.Kind {
	for _, item := range c.world.Held(id) {
		if kind := c.world.Kind(item); c.kinds.arms[kind.Index].Weapon != nil && c.world.Worn(item) {
			return kind
		}
	}
	return nil
}

func (c *Combat) shoots(id world.ID) bool {
	weapon, _ := c.weapon(id)
	return weapon != nil && weapon.Missile != ""
}

// armourFactor returns the fraction of a hit's damage that gets through a creature's armour.
func (c *Combat) armourFactor(id world.ID) fixed.Num {
	own := c.rules.Fighters[c.world.Kind(id).Name].Armour
	factor := fixed.Ratio(100-own, 100)
	for _, item := range c.world.Held(id) {
		if c.world.Worn(item) {
			armour := c.kinds.arms[c.world.Kind(item).Index].Armour
			factor = factor.Mul(fixed.Ratio(100-armour, 100))
		}
	}
	return factor
}

// hit is one attack, by hand or by missile, before luck and armour change its damage.
type hit struct {
	damage   int
	knock    fixed.Num
	from     fixed.Vec // where the attacker was
	attacker string    // "the troll"
	source   world.ID  // the attacker, which may be gone
	means    life.Means
	shot     bool        // a missile has brought it
	arm      *world.Kind // the worn weapon that strikes it by hand, if any
}

func (c *Combat) newHit(attacker world.ID, weapon *Weapon) hit {
	return hit{
		damage:   c.vitals.BlowDamage(attacker, weapon.Damage),
		knock:    weapon.Knock + c.vitals.Knock(attacker),
		from:     c.world.Pos(attacker),
		attacker: c.world.Title(attacker),
		source:   attacker,
		means:    life.UsualMeans(c.world, attacker),
	}
}

// applyHit hurts a creature by a hit's damage, give or take a fifth, and knocks it back.
func (c *Combat) applyHit(h hit, victim world.ID) {
	w := c.world
	dice := world.NewDice(w.Seed(), h.attacker, uint64(w.Tick()), uint64(victim))
	luck := fixed.Ratio(dice.Between(80, 120), 100)
	damage := fixed.Int(h.damage).Mul(luck).Mul(c.armourFactor(victim))

	wasAlive := w.Alive(victim)
	if c.orders.Commands(victim) {
		c.onColonistHit(victim, h.source)
	}
	c.vitals.HurtBy(victim, h.source, damage, h.means, "was killed by "+h.attacker)
	if wasAlive {
		c.noteBlow(h, victim, damage)
	}
	if !w.Alive(victim) {
		return
	}
	if f := c.fighters.get(victim); f != nil && f.foe == 0 {
		c.setLastKnown(f, world.TileAt(h.from))
	}
	if h.knock > 0 {
		side := (w.Pos(victim).X - h.from.X).Sign()
		away := fixed.Num(cmp.Or(side, 1))
		c.physics.Impulse(victim, fixed.Vec{X: away * h.knock, Y: -h.knock / 2})
	}
}

// useWeapon hits a creature at once or, if the weapon has a missile, shoots at it.
func (c *Combat) useWeapon(attacker world.ID, weapon *Weapon, victim world.ID) {
	h := c.newHit(attacker, weapon)
	if weapon.Missile == "" {
		h.arm = c.arm(attacker)
	}
	c.deliver(h, weapon, victim)
}

func (c *Combat) deliver(h hit, weapon *Weapon, victim world.ID) {
	if weapon.Missile == "" {
		c.applyHit(h, victim)
		return
	}
	kind, _ := c.world.Catalog().Kind(weapon.Missile, world.Missile) // New or Hit has validated the name
	c.missiles.shoot(kind, h, h.source, victim)
}

// Hit has any entity attack a creature with the given weapon, whatever it wields and
// however far away it is. Without a means, it is the attacker's usual one.
func (c *Combat) Hit(attacker world.ID, weapon Weapon, means life.Means, victim world.ID) error {
	if err := weapon.validate(c.world.Catalog()); err != nil {
		return err
	}
	h := c.newHit(attacker, &weapon)
	h.means = cmp.Or(means, h.means)
	c.deliver(h, &weapon, victim)
	return nil
}
