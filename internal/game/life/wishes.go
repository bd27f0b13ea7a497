package life

import (
	"colony/ai"
	"colony/world"
)

const (
	// A new wish takes at least this long to form, and as long again on average.
	contentTicks = 3 * world.TicksPerDay
	// An unmet wish weighs on the mood from patienceTicks, until it is given up.
	patienceTicks = 3 * world.TicksPerDay
	givenUpTicks  = 9 * world.TicksPerDay
	longingMood   = -8
)

func (l *Life) longing(b *being) bool {
	return b.wish != nil && l.world.Tick() > b.wishedAt+patienceTicks
}

// dream lets a person form a wish, or give up one that has waited too long.
func (l *Life) dream(id world.ID, b *being) {
	waited, dice := l.world.Tick()-b.wishedAt, l.world.Dice(id, "wish")
	switch {
	case b.wish != nil && waited > givenUpTicks:
		l.report(id, world.Plain, "%s has given up wishing for %s.", b.wish.Text)
		l.setWish(id, b, nil)
	case b.wish == nil && waited > contentTicks && len(l.rules.Wishes) > 0 && dice.Below(contentTicks/pulseTicks) == 0:
		l.setWish(id, b, &l.rules.Wishes[dice.Below(len(l.rules.Wishes))])
		l.report(id, world.Plain, "%s wishes for %s.", b.wish.Text)
	}
}

func (l *Life) setWish(id world.ID, b *being, wish *WishSpec) {
	if b.wish != nil {
		l.offer(id, b.wish.Actions, false)
	}
	b.wish, b.wishedAt = wish, l.world.Tick()
	if wish != nil {
		l.offer(id, wish.Actions, true)
	}
}

func (l *Life) fulfil(id world.ID, b *being) {
	l.report(id, world.Good, "%s has had a wish come true: %s.", b.wish.Text)
	l.remember(b, "Wished for %s, and had it.", b.wish.Text)
	l.feel(b, "wish_granted")
	l.setWish(id, b, nil)
}

func (l *Life) teachWishes() {
	l.minds.Leaves.Add("fulfil", func(args *ai.Binder) ai.Leaf {
		wish, err := l.wishNamed(args.Word("wish", ""))
		args.Fail(err)
		return l.living(func(c *ai.Context, b *being) ai.Status {
			if b.wish == wish {
				l.fulfil(c.Self, b)
			}
			return ai.Success
		})
	})
}
