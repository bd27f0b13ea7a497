package life

import (
	"colony/ai"
	"colony/world"
)

const (
	// A new wish takes at least wishGapTicks to form, and on average twice as long.
	wishGapTicks = 3 * world.TicksPerDay
	// From wishOverdueTicks, an unmet wish changes the mood by overdueWishMood.
	wishOverdueTicks = 3 * world.TicksPerDay
	overdueWishMood  = -8
)

func (l *Life) isWishOverdue(c *creature) bool {
	return c.wish != nil && l.world.Tick() > c.wishChangedAt+wishOverdueTicks
}

// OverdueWish returns the wish that a person has waited too long for, or nil, and the ticks until it is given up.
func (l *Life) OverdueWish(id world.ID) (wish *WishSpec, ticksLeft int) {
	c := l.creatures.Get(id)
	if c == nil || !l.NeedsEnabled || !l.isWishOverdue(c) {
		return nil, 0
	}
	return c.wish, c.wishChangedAt + c.wish.Lasts - l.world.Tick()
}

// updateWish lets a person form a wish, or give up one that has waited too long.
func (l *Life) updateWish(id world.ID, c *creature) {
	waited := l.world.Tick() - c.wishChangedAt
	if c.wish != nil {
		if waited > c.wish.Lasts {
			l.logColonist(id, world.Plain, "has given up wishing for %s.", c.wish.Text)
			l.addBiography(c, "Wished in vain for %s.", c.wish.Text)
			l.addThoughtAbout(id, c.wish.Ignored, Subject{Title: c.wish.Text})
			l.setWish(id, c, nil)
		}
		return
	}
	if waited <= wishGapTicks || len(l.rules.Wishes) == 0 {
		return
	}
	dice := l.world.Dice(id, "wish")
	formsWish := dice.Below(wishGapTicks/updateTicks) == 0
	if formsWish {
		wish := &l.rules.Wishes[dice.Below(len(l.rules.Wishes))]
		l.setWish(id, c, wish)
		l.logColonist(id, world.Plain, "wishes for %s.", wish.Text)
	}
}

// setWish replaces a person's wish, and the actions that it grants. Wish may be nil.
func (l *Life) setWish(id world.ID, c *creature, wish *WishSpec) {
	if c.wish != nil {
		l.setActionsGranted(id, c.wish.Actions, false)
	}
	c.wish = wish
	c.wishChangedAt = l.world.Tick()
	if wish != nil {
		l.setActionsGranted(id, wish.Actions, true)
	}
}

func (l *Life) fulfilWish(id world.ID, c *creature) {
	l.logColonist(id, world.Good, "has had a wish come true: %s.", c.wish.Text)
	l.addBiography(c, "Wished for %s, and had it.", c.wish.Text)
	l.addThought(id, wishThought)
	l.setWish(id, c, nil)
}

func (l *Life) registerWishWords(library *ai.Library) {
	library.Leaves.Add("fulfil", func(args *ai.Binder) ai.Leaf {
		wish, err := l.rules.findWish(args.Word("wish", ""))
		args.Fail(err)
		return l.creatureLeaf(func(ctx *ai.Context, c *creature) ai.Status {
			if c.wish == wish {
				l.fulfilWish(ctx.Self, c)
			}
			return ai.Success
		})
	})
}
