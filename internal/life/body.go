package life

import (
	"slices"

	"colony/ai/nav"
	"colony/world"
	"colony/world/fixed"
)

type trait struct {
	*TraitSpec
	until int // 0 is for life
}

func (l *Life) acquire(b *being, spec *TraitSpec) {
	t := trait{TraitSpec: spec}
	if spec.Lasts > 0 {
		t.until = l.World.Tick() + spec.Lasts
	}
	b.traits = append(slices.DeleteFunc(b.traits, func(old trait) bool { return old.TraitSpec == spec }), t)
}

// refresh sums up a creature's traits and gear, and tells its walker.
func (l *Life) refresh(id world.ID) {
	b := l.beings.Get(id)
	if b == nil {
		return
	}
	for _, kind := range b.gear {
		l.worn[kind.Index]--
	}
	b.effects, b.gear = b.effects[:0], b.gear[:0]
	for _, t := range b.traits {
		b.effects = append(b.effects, &t.Effect)
	}
	for _, item := range l.World.Held(id) {
		if kind := l.World.Kind(item); l.World.Worn(item) && l.Rules.Items[kind.Name].Gear != nil {
			b.effects, b.gear = append(b.effects, &l.Rules.Items[kind.Name].Gear.Effect), append(b.gear, kind)
			l.worn[kind.Index]++
		}
	}
	profile := b.profile()
	profile.Obeys = l.Walkers.Profile(id).Obeys
	l.Walkers.SetProfile(id, profile)
}

func (b *being) profile() nav.Profile {
	const mostJump, mostGrapple, fastest = 12, 24, 50 * fixed.One
	p := b.base
	for _, e := range b.effects {
		p.Speed += p.Speed.Mul(e.Move.Pace)
		p.Rise, p.Gap, p.Sprint = p.Rise+e.Move.Rise, p.Gap+e.Move.Gap, p.Sprint+e.Move.Sprint
		p.Fall, p.Grapple = p.Fall+e.Move.Fall, p.Grapple+e.Move.Grapple
	}
	limit := func(n, most int) int { return min(max(n, 0), most) }
	p.Rise, p.Gap, p.Sprint = limit(p.Rise, mostJump), limit(p.Gap, mostJump), limit(p.Sprint, mostJump)
	p.Speed, p.Fall, p.Grapple = min(p.Speed, fastest), max(p.Fall, 0), limit(p.Grapple, mostGrapple)
	return p
}

// mend heals a little, and lets wounds run out.
func (l *Life) mend(id world.ID, b *being) {
	const perPulse = fixed.One / 12 // a quarter of full health a day
	if l.Needs && !slices.ContainsFunc(b.needs, need.fatal) {
		b.health = min(b.health+perPulse, full)
	}
	healed := func(t trait) bool { return t.until != 0 && t.until <= l.World.Tick() }
	if slices.ContainsFunc(b.traits, healed) {
		b.traits = slices.DeleteFunc(b.traits, healed)
		l.refresh(id)
	}
}

// Hurt takes damage off a creature, and returns the percentage of its health that
// this is. How completes "Ada ...", should it die.
func (l *Life) Hurt(id world.ID, damage fixed.Num, how string) fixed.Num {
	b := l.beings.Get(id)
	if b == nil || !l.World.Alive(id) {
		return 0
	}
	lost := min(damage.Scale(100, fixed.Num(max(b.Toughness, 1))), full)
	if b.health -= lost; b.health <= 0 {
		l.World.Remove(id, how)
	}
	return lost
}

func (l *Life) landed(e world.Event) {
	const least, perTile = 8, 6
	b := l.beings.Get(e.Who)
	if b == nil || !nav.Hurts(e.Amount, l.Walkers.Profile(e.Who).Fall) {
		return
	}
	beyond := min(e.Amount-fixed.Int(l.Walkers.Profile(e.Who).Fall), full*10)
	lost := l.Hurt(e.Who, fixed.Int(least)+beyond*perTile, "fell too far")
	if !l.World.Alive(e.Who) {
		return
	}
	l.report(e.Who, world.Bad, "%s was hurt in a fall.")
	l.feel(b, "hurt")
	for i := range l.Rules.Traits {
		if wound := &l.Rules.Traits[i]; wound.Falls > 0 && lost >= fixed.Int(wound.Falls) {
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
	if b == nil || e.Amount <= harmlessFall || !l.World.Alive(e.Who) || !l.World.Alive(e.Other) {
		return
	}
	mass := min(l.Physics.Mass(e.Who), heaviest)
	what := l.World.Title(e.Who)
	if l.Hurt(e.Other, min(e.Amount-harmlessFall+fixed.One, full).Mul(mass)*perTileAndMass, "was killed by "+what); !l.World.Alive(e.Other) {
		return
	}
	l.report(e.Other, world.Bad, "%s was hit by %s.", what)
	l.feel(b, "hurt")
	if missile, _ := l.Physics.State(e.Who); e.Normal.X != 0 {
		l.Physics.Impulse(e.Other, fixed.Vec{X: missile.Velocity.X.Mul(mass) / 4})
	}
}

// slammed hurts a creature that is thrown against a wall.
func (l *Life) slammed(e world.Event) {
	const harmless, worst = 15 * fixed.One, 25 * fixed.One // tiles a second; damage
	if e.Other != 0 || e.Normal.X == 0 || l.beings.Get(e.Who) == nil {
		return
	}
	if body, _ := l.Physics.State(e.Who); body.Reeling {
		if speed := e.Amount.Div(l.Physics.Mass(e.Who)) / world.TicksPerSecond; speed > harmless {
			l.Hurt(e.Who, min(speed-harmless, worst), "was dashed against a wall")
		}
	}
}

// report logs news of a colonist, whose name is the format's first argument.
func (l *Life) report(id world.ID, tone world.Tone, format string, args ...any) {
	if l.Orders.Commands(id) {
		l.World.Logf(tone, l.World.Place(id), format, append([]any{l.World.Subject(id)}, args...)...)
	}
}

// removed tells the colony of a death or a departure.
func (l *Life) removed(e world.Event) {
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
			l.remember(b, "Lost a friend: %s %s.", l.World.Title(e.Who), e.Word)
		}
		b.bonds = slices.Delete(b.bonds, i, i+1)
	}
}
