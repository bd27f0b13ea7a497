package life

import (
	"slices"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// Moods run from 0 to 100.
const (
	evenMood    = 50
	slackMood   = 35 // below this, work is slow
	lowestMood  = 10 // below this, despair builds
	wishTicks   = 3 * world.TicksPerDay
	longingMood = -8
)

type thought struct {
	*ThoughtSpec
	until int
}

// Reason is one thing that adds to a mood.
type Reason struct {
	Text string
	Mood int
}

// feel gives a person a thought, if there is one of that name. Having it again
// makes it last longer, not count twice.
func (l *Life) feel(b *being, name string) {
	i := slices.IndexFunc(l.Rules.Thoughts, func(t ThoughtSpec) bool { return t.Name == name })
	if i < 0 || b.Names == nil || !l.Needs {
		return
	}
	spec := &l.Rules.Thoughts[i]
	b.thoughts = append(slices.DeleteFunc(b.thoughts, func(t thought) bool { return t.ThoughtSpec == spec }), thought{spec, l.World.Tick() + spec.Lasts})
}

// weigh calls add with each reason for a creature's mood.
func (l *Life) weigh(b *being, add func(text string, mood int)) {
	for _, t := range b.thoughts {
		add(t.Text, t.Mood)
	}
	for _, t := range b.traits {
		add(t.Name, t.Mood)
	}
	for _, kind := range b.gear {
		add(kind.Label, l.Rules.Items[kind.Name].Gear.Mood)
	}
	for _, n := range b.needs {
		if l.Needs {
			add(n.Word, -n.pang().Of(-n.Mood))
		}
	}
	if b.wish != nil && l.World.Tick() > b.wishedAt+wishTicks {
		add("an unmet wish", longingMood)
	}
}

func (l *Life) mood(b *being) int {
	mood := evenMood
	l.weigh(b, func(_ string, by int) { mood += by })
	return min(max(mood, 0), 100)
}

// brood lets thoughts fade, despair build or lift, and wishes form.
func (l *Life) brood(id world.ID, b *being) {
	if b.Names == nil {
		return
	}
	now := l.World.Tick()
	b.thoughts = slices.DeleteFunc(b.thoughts, func(t thought) bool { return t.until <= now })
	if l.mood(b) >= lowestMood {
		b.despair = max(b.despair-pulseTicks, 0)
	} else if b.despair += pulseTicks; b.despair == pulseTicks {
		l.report(id, world.Bad, "%s is in despair, and thinks of leaving.")
	}
	dice := l.World.Dice(id, "wish")
	if b.wish == nil && now > b.wishedAt+wishTicks && len(l.Rules.Wishes) > 0 && dice.Below(wishTicks/pulseTicks) == 0 {
		b.wish, b.wishedAt = &l.Rules.Wishes[dice.Below(len(l.Rules.Wishes))], now
		l.offer(id, b.wish.Actions, true)
		l.report(id, world.Plain, "%s wishes for %s.", b.wish.Text)
	}
}

func (l *Life) fulfil(id world.ID, b *being) {
	l.offer(id, b.wish.Actions, false)
	l.report(id, world.Good, "%s has had a wish come true: %s.", b.wish.Text)
	l.remember(b, "Wished for %s, and had it.", b.wish.Text)
	l.feel(b, "wish_granted")
	b.wish, b.wishedAt = nil, l.World.Tick()
}

func (l *Life) teachMood() {
	library := &l.Minds.Library
	library.Inputs.Add("mood", func(*ai.Binder) ai.Input {
		return l.gauge(func(_ *ai.Context, b *being) fixed.Num { return fixed.Int(l.mood(b)) })
	})
	library.Inputs.Add("days_in_despair", func(*ai.Binder) ai.Input {
		return l.gauge(func(_ *ai.Context, b *being) fixed.Num { return fixed.Ratio(b.despair, world.TicksPerDay) })
	})
	library.Leaves.Add("feel", func(args *ai.Binder) ai.Leaf {
		name := args.Word("thought", "")
		args.Fail(each(l.thought, name))
		return l.living(func(_ *ai.Context, b *being) ai.Status {
			l.feel(b, name)
			return ai.Success
		})
	})
	library.Leaves.Add("fulfil", func(args *ai.Binder) ai.Leaf {
		wish, err := l.wishNamed(args.Word("wish", ""))
		args.Fail(err)
		return l.living(func(c *ai.Context, b *being) ai.Status {
			if b.wish == wish {
				l.fulfil(c.Self, b)
			}
			return ai.Success
		})
	})
	library.Leaves.Add("pick_exit", func(args *ai.Binder) ai.Leaf {
		as := args.Out("as")
		return l.living(func(c *ai.Context, _ *being) ai.Status {
			for p := range l.Walkers.View(c.Self).Explore(l.Walkers.Whereabouts(c.Self)) {
				// The edge of what has been seen will do: beyond it, they find their own way.
				if p.X == 0 || p.X == l.World.Bounds().Max.X || !l.World.Seen(p.Shift(-1, 0)) || !l.World.Seen(p.Shift(1, 0)) {
					c.Set(as, ai.Tile(p))
					return ai.Success
				}
			}
			return ai.Failure
		})
	})
	library.Leaves.Add("depart", func(*ai.Binder) ai.Leaf {
		return l.living(func(c *ai.Context, _ *being) ai.Status {
			l.World.Remove(c.Self, "has left the colony")
			return ai.Success
		})
	})
}
