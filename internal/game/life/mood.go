package life

import (
	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// Moods run from 0 to 100.
const (
	eagerMood     = 75 // from this, work is fast
	neutralMood   = 50
	unhappyMood   = 35 // below this, work is slow
	miserableMood = 20 // below this, work is refused for part of the day
	despairMood   = 10 // below this, despair builds
)

// maxDespairTicks bounds despair, so that a person who had no way to leave can recover.
const maxDespairTicks = 2 * world.TicksPerDay

// eachMoodReason visits the reasons for a creature's mood. It leaves out thoughts, which are slow
// to put into words, and an overdue wish, which depends on the tick and so cannot be cached.
func (l *Life) eachMoodReason(c *creature, visit func(text string, mood int)) {
	for _, t := range c.traits {
		if t.Mood != 0 {
			visit(t.Spoken(), t.Mood)
		}
	}
	for _, kind := range c.gear {
		visit(kind.Label, l.equipment.gearSpec(kind).Mood)
	}
	if l.NeedsEnabled {
		for _, n := range c.needs {
			visit(n.Word, n.moodPenalty())
		}
	}
}

// Mood returns a person's mood, from 0 to 100. Nothing else has one.
func (l *Life) Mood(id world.ID) (mood int, isPerson bool) {
	if c := l.creatures.Get(id); c != nil && c.isPerson() {
		return l.mood(c), true
	}
	return 0, false
}

func (l *Life) mood(c *creature) int {
	if !c.moodCache.valid {
		c.moodCache = moodCache{valid: true}
		for _, t := range c.thoughts {
			c.moodCache.sum += t.moodAt(c.moodTick)
		}
		l.eachMoodReason(c, func(_ string, mood int) { c.moodCache.sum += mood })
	}
	mood := neutralMood + c.moodCache.sum
	if l.isWishOverdue(c) {
		mood += overdueWishMood
	}
	return clamp(mood, 0, 100)
}

func (l *Life) isEager(c *creature) bool { return l.NeedsEnabled && l.mood(c) >= eagerMood }

// moodFactor returns what a creature's mood multiplies its rate of work by.
func (l *Life) moodFactor(c *creature) fixed.Num {
	switch {
	case l.mood(c) < unhappyMood:
		return fixed.One * 2 / 3
	case l.isEager(c):
		return fixed.One * 5 / 4
	}
	return fixed.One
}

// isSulking reports whether a person refuses work now. The miserable do so for half of
// each day and those in despair for three quarters, each at their own hours. If
// they refused all day, nobody could build the beds or brew the ale that would
// cheer them, or pick the food that would save them.
func (l *Life) isSulking(id world.ID, c *creature) bool {
	mood := l.mood(c)
	if mood >= miserableMood {
		return false
	}
	duration := world.TicksPerDay / 2
	if mood < despairMood {
		duration = world.TicksPerDay * 3 / 4
	}
	offset := l.world.Nature(id, "sulk").Below(world.TicksPerDay)
	return (l.world.Tick()+offset)%world.TicksPerDay < duration
}

// updateMood expires a person's thoughts, and raises or lowers its despair.
func (l *Life) updateMood(id world.ID, c *creature) {
	c.moodTick = l.world.Tick()
	l.dropThoughts(id, c, func(t thought) bool { return t.expiresAt <= l.world.Tick() })
	if l.mood(c) >= despairMood {
		c.despairTicks = max(c.despairTicks-updateTicks, 0)
		return
	}
	c.despairTicks = min(c.despairTicks+updateTicks, maxDespairTicks)
	if c.despairTicks == updateTicks {
		l.logColonist(id, world.Bad, "is in despair, and thinks of leaving.")
	}
}

// findExit returns the nearest tile from which a creature can leave: one at the side of
// the map, or beside ground that the colony has not seen.
func (l *Life) findExit(id world.ID) (exit world.Point, found bool) {
	w := l.world
	for p := range l.walkers.View(id).Explore(l.walkers.Whereabouts(id)) {
		if p.X == 0 || p.X == w.Bounds().Max.X || !w.Seen(p.Shift(-1, 0)) || !w.Seen(p.Shift(1, 0)) {
			return p, true
		}
	}
	return world.Point{}, false
}

func (l *Life) registerMoodWords(library *ai.Library) {
	library.Inputs.Add("mood", func(args *ai.Binder) ai.Input {
		args.Pure()
		return l.creatureInput(func(_ *ai.Context, c *creature) fixed.Num { return fixed.Int(l.mood(c)) })
	})
	library.Inputs.Add("sulking", func(args *ai.Binder) ai.Input {
		args.Pure()
		return l.creatureInput(func(ctx *ai.Context, c *creature) fixed.Num {
			return ai.Truth(l.isSulking(ctx.Self, c))
		})
	})
	library.Inputs.Add("days_in_despair", func(args *ai.Binder) ai.Input {
		args.Pure()
		return l.creatureInput(func(_ *ai.Context, c *creature) fixed.Num {
			return fixed.Ratio(c.despairTicks, world.TicksPerDay)
		})
	})
	library.Leaves.Add("pick_exit", func(args *ai.Binder) ai.Leaf {
		as := args.Out("as")
		return l.creatureLeaf(func(ctx *ai.Context, _ *creature) ai.Status {
			exit, found := l.findExit(ctx.Self)
			if found {
				ctx.Set(as, ai.Tile(exit))
			}
			return ai.Outcome(found)
		})
	})
	library.Leaves.Add("depart", func(*ai.Binder) ai.Leaf {
		return l.creatureLeaf(func(ctx *ai.Context, _ *creature) ai.Status {
			l.world.Remove(ctx.Self, "has left the colony")
			return ai.Success
		})
	})
}
