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
		t.until = l.world.Tick() + spec.Lasts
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
	b.effects, b.gear, b.weighed, b.labour = b.effects[:0], b.gear[:0], false, ""
	for _, t := range b.traits {
		b.effects = append(b.effects, &t.Effect)
	}
	for _, item := range l.world.Held(id) {
		if kind := l.world.Kind(item); l.world.Worn(item) && l.items[kind.Index].Gear != nil {
			b.effects, b.gear = append(b.effects, &l.items[kind.Index].Gear.Effect), append(b.gear, kind)
			l.worn[kind.Index]++
		}
	}
	profile := b.profile()
	profile.Obeys, profile.Wary = l.walkers.Profile(id).Obeys, l.walkers.Profile(id).Wary
	for bit, knack := range l.rules.Knacks {
		if slices.ContainsFunc(knack.Users, func(word string) bool { return l.Is(id, word) }) {
			profile.Knacks |= 1 << bit
		}
	}
	l.walkers.SetProfile(id, profile)
}

// Is reports whether a word names an entity's kind, a trait that it has, or
// gear that it wears. Tags count as names.
func (l *Life) Is(id world.ID, word string) bool {
	b := l.beings.Get(id)
	return l.world.Kind(id).Is(word) || b != nil && (slices.ContainsFunc(b.traits, func(t trait) bool { return t.Name == word }) ||
		slices.ContainsFunc(b.gear, func(kind *world.Kind) bool { return kind.Is(word) }))
}

// SetTrait gives a creature a trait, or takes it away.
func (l *Life) SetTrait(id world.ID, name string, has bool) error {
	spec, err := l.trait(name)
	b := l.beings.Get(id)
	if err != nil || b == nil {
		return err
	}
	b.traits = slices.DeleteFunc(b.traits, func(t trait) bool { return t.TraitSpec == spec })
	if has {
		l.acquire(b, spec)
	}
	l.refresh(id)
	return nil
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
		b.health = min(b.health+perPulse*l.nursing(id, b), full)
	}
	l.reviewDowned(id, b)
	healed := func(t trait) bool { return t.until != 0 && t.until <= l.world.Tick() }
	if slices.ContainsFunc(b.traits, healed) {
		b.traits = slices.DeleteFunc(b.traits, healed)
		l.refresh(id)
	}
}
