package life

import (
	"slices"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// Moods run from 0 to 100.
const (
	evenMood      = 50
	slackMood     = 35 // below this, work is slow
	miserableMood = 20 // below this, work is refused
	lowestMood    = 10 // below this, despair builds
	// Despair is bounded so that one who could not leave can be won back.
	deepestDespair = 2 * world.TicksPerDay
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
	i := slices.IndexFunc(l.rules.Thoughts, func(t ThoughtSpec) bool { return t.Name == name })
	if i < 0 || b.Names == nil || !l.Needs {
		return
	}
	spec := &l.rules.Thoughts[i]
	b.weighed = false
	b.thoughts = append(slices.DeleteFunc(b.thoughts, func(t thought) bool { return t.ThoughtSpec == spec }), thought{spec, l.world.Tick() + spec.Lasts})
}

// AddThought gives a person a thought.
func (l *Life) AddThought(id world.ID, name string) error {
	spec, err := l.thought(name)
	if b := l.beings.Get(id); err == nil && b != nil {
		l.feel(b, spec.Name)
	}
	return err
}

// weigh calls add with each reason for a creature's mood, other than a longing.
func (l *Life) weigh(b *being, add func(text string, mood int)) {
	for _, t := range b.thoughts {
		add(t.Text, t.Mood)
	}
	for _, t := range b.traits {
		if t.Mood != 0 {
			add(t.Spoken(), t.Mood)
		}
	}
	for _, kind := range b.gear {
		add(kind.Label, l.items[kind.Index].Gear.Mood)
	}
	for _, n := range b.needs {
		if l.Needs {
			add(n.Word, -n.pang().Of(-n.Mood))
		}
	}
}

func (l *Life) mood(b *being) int {
	if !b.weighed {
		b.feelings, b.weighed = 0, true
		l.weigh(b, func(_ string, by int) { b.feelings += by })
	}
	mood := evenMood + b.feelings
	if l.longing(b) {
		mood += longingMood
	}
	return min(max(mood, 0), 100)
}

// sulking reports whether a person refuses work. The miserable do so for half of
// each day and those in despair for three quarters, each at their own hours. If
// they refused all day, nobody could build the beds or brew the ale that would
// cheer them, or pick the food that would save them.
func (l *Life) sulking(id world.ID, b *being) bool {
	mood, hours := l.mood(b), world.TicksPerDay/2
	if mood >= miserableMood {
		return false
	}
	if mood < lowestMood {
		hours = world.TicksPerDay * 3 / 4
	}
	return (l.world.Tick()+l.world.Nature(id, "sulk").Below(world.TicksPerDay))%world.TicksPerDay < hours
}

// brood lets thoughts fade, despair build or lift, and wishes come and go.
func (l *Life) brood(id world.ID, b *being) {
	if b.Names == nil {
		return
	}
	b.thoughts = slices.DeleteFunc(b.thoughts, func(t thought) bool { return t.until <= l.world.Tick() })
	b.weighed = false // its needs have grown too
	if l.mood(b) >= lowestMood {
		b.despair = max(b.despair-pulseTicks, 0)
	} else {
		b.despair = min(b.despair+pulseTicks, deepestDespair)
		if b.despair == pulseTicks {
			l.report(id, world.Bad, "%s is in despair, and thinks of leaving.")
		}
	}
	l.dream(id, b)
}

func (l *Life) teachMood() {
	library := &l.minds.Library
	library.Inputs.Add("mood", func(*ai.Binder) ai.Input {
		return l.gauge(func(_ *ai.Context, b *being) fixed.Num { return fixed.Int(l.mood(b)) })
	})
	library.Inputs.Add("sulking", func(*ai.Binder) ai.Input {
		return l.gauge(func(c *ai.Context, b *being) fixed.Num { return ai.Truth(l.sulking(c.Self, b)) })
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
	library.Leaves.Add("pick_exit", func(args *ai.Binder) ai.Leaf {
		as := args.Out("as")
		return l.living(func(c *ai.Context, _ *being) ai.Status {
			for p := range l.walkers.View(c.Self).Explore(l.walkers.Whereabouts(c.Self)) {
				// The edge of what has been seen will do: beyond it, they find their own way.
				if p.X == 0 || p.X == l.world.Bounds().Max.X || !l.world.Seen(p.Shift(-1, 0)) || !l.world.Seen(p.Shift(1, 0)) {
					c.Set(as, ai.Tile(p))
					return ai.Success
				}
			}
			return ai.Failure
		})
	})
	library.Leaves.Add("depart", func(*ai.Binder) ai.Leaf {
		return l.living(func(c *ai.Context, _ *being) ai.Status {
			l.world.Remove(c.Self, "has left the colony")
			return ai.Success
		})
	})
}
