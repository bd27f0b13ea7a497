package life

import (
	"slices"

	"colony/ai/nav"
	"colony/world"
	"colony/world/fixed"
)

// Hurt takes damage off a creature, and returns the percentage of its health that
// this is. How completes "Ada ...", should it die.
func (l *Life) Hurt(id world.ID, damage fixed.Num, how string) fixed.Num {
	b := l.beings.Get(id)
	if b == nil || !l.world.Alive(id) {
		return 0
	}
	lost := min(damage.Scale(100, fixed.Num(max(b.Toughness, 1))), full)
	l.world.Emit(world.Event{Kind: Harmed, Who: id, At: l.world.Place(id), Amount: lost})
	b.health -= lost
	if b.health <= 0 {
		l.world.Remove(id, how)
	} else if b.Names != nil && b.health < downedHealth && !b.downed && !slices.ContainsFunc(b.needs, need.fatal) {
		// The starving keep their feet to the end, since food may yet come in reach.
		l.world.Emit(world.Event{Kind: felled, Who: id})
	}
	return lost
}

func (l *Life) landed(e world.Event) {
	const least, perTile = 8, 6
	b := l.beings.Get(e.Who)
	if b == nil || !nav.Hurts(e.Amount, l.walkers.Profile(e.Who).Fall) {
		return
	}
	beyond := min(e.Amount-fixed.Int(l.walkers.Profile(e.Who).Fall), full*10)
	lost := l.Hurt(e.Who, fixed.Int(least)+beyond*perTile, "fell too far")
	if !l.world.Alive(e.Who) {
		return
	}
	l.report(e.Who, world.Bad, "%s was hurt in a fall.")
	l.feel(b, "hurt")
	for i := range l.rules.Traits {
		if wound := &l.rules.Traits[i]; wound.Falls > 0 && lost >= fixed.Int(wound.Falls) {
			l.acquire(b, wound)
			l.remember(b, "Fell, and was left %s.", wound.Name)
			l.refresh(e.Who)
		}
	}
}

// harmlessFall is the height from which a blow, as fast as that fall, does nothing.
const harmlessFall = 5 * fixed.One

// struck hurts whoever a flying object hits, and knocks them along its way.
func (l *Life) struck(e world.Event) {
	const perTileAndMass, heaviest = 6, 2 * fixed.One
	b := l.beings.Get(e.Other)
	if b == nil || e.Amount <= harmlessFall || !l.world.Alive(e.Who) || !l.world.Alive(e.Other) || l.world.Kind(e.Who).Class == world.Missile {
		return
	}
	mass := min(l.physics.Mass(e.Who), heaviest)
	what := l.world.Title(e.Who)
	damage := min(e.Amount-harmlessFall+fixed.One, full).Mul(mass) * perTileAndMass
	if b.Names != nil && !b.downed {
		// A dead comrade's gear comes down a shaft all at once, and with no warning.
		damage = min(damage, max(b.health-fixed.One, 0).Scale(fixed.Num(b.Toughness), 100))
	}
	l.Hurt(e.Other, damage, "was killed by "+what)
	if !l.world.Alive(e.Other) {
		return
	}
	l.report(e.Other, world.Bad, "%s was hit by %s.", what)
	l.feel(b, "hurt")
	if missile, _ := l.physics.State(e.Who); e.Normal.X != 0 {
		l.physics.Impulse(e.Other, fixed.Vec{X: missile.Velocity.X.Mul(mass) / 4})
	}
}

// slammed hurts a creature that is thrown against a wall.
func (l *Life) slammed(e world.Event) {
	const harmless, worst = 15 * fixed.One, 25 * fixed.One // tiles a second; damage
	if e.Other != 0 || e.Normal.X == 0 || l.beings.Get(e.Who) == nil {
		return
	}
	// The wall has stopped its reeling by now, so only its speed shows that it was thrown.
	speed := e.Amount.Div(l.physics.Mass(e.Who)) / world.TicksPerSecond
	excess := speed - max(harmless, 2*l.walkers.Profile(e.Who).Speed)
	if excess <= 0 {
		return
	}
	l.Hurt(e.Who, min(excess, worst), "was dashed against a wall")
	if l.world.Alive(e.Who) {
		l.report(e.Who, world.Bad, "%s was thrown against a wall.")
		l.feel(l.beings.Get(e.Who), "hurt")
	}
}

// removed tells the colony of a death or a departure, and a sleeper of a lost bed.
func (l *Life) removed(e world.Event) {
	if sleeper := l.beings.Get(l.owner(e.Who)); sleeper != nil {
		sleeper.bed = 0
		l.owners.Delete(e.Who)
	}
	if l.beings.Get(e.Who) == nil {
		return
	}
	l.report(e.Who, world.Bad, "%s %s.", e.Word)
	for _, b := range l.beings.All() {
		i := slices.IndexFunc(b.bonds, func(f bond) bool { return f.with == e.Who })
		if i < 0 {
			continue
		}
		if b.bonds[i].warmth >= friendship {
			l.feel(b, "grief")
			l.remember(b, "Lost a friend: %s %s.", l.world.Title(e.Who), e.Word)
		}
		b.bonds = slices.Delete(b.bonds, i, i+1)
	}
}
