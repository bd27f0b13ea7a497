package life

import (
	"slices"
	"strings"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// The thoughts that this package gives by itself, if they are declared.
const (
	hurtThought      = "hurt"
	friendThought    = "saw_a_friend"
	skillThought     = "pride"
	wishThought      = "wish_granted"
	turnedOutThought = "base:turned_out"
)

// thought is a thought that a person has.
type thought struct {
	*ThoughtSpec
	expiresAt int
	about     Subject
}

// Subject is whom or what a thought is about. Its title is kept, since the entity may not last.
type Subject struct {
	ID    world.ID
	Title string
}

// isAbout reports whether a thought is about an entity, or a name. The zero Subject stands for anything.
func (t thought) isAbout(s Subject) bool {
	if s.ID != 0 {
		return t.about.ID == s.ID
	}
	return s.Title == "" || t.about.Title == s.Title
}

// text completes "Ada ...".
func (t thought) text() string {
	title := t.about.Title
	if title == "" {
		return strings.ReplaceAll(strings.TrimSuffix(t.Text, ", {who}"), "{who}", "someone")
	}
	return strings.ReplaceAll(t.Text, "{who}", title)
}

// moodAt is what the thought adds to the mood at a tick.
func (t thought) moodAt(now int) int {
	if !t.Fades {
		return t.Mood
	}
	half := max(t.Lasts/2, 1)
	return t.Mood * clamp(t.expiresAt-now, 0, half) / half
}

// AddThought gives a person a thought. Its subject may be zero.
func (l *Life) AddThought(id world.ID, name string, about Subject) error {
	spec, err := l.rules.findThought(name)
	if err == nil && l.creatures.Get(id) != nil {
		l.addThoughtAbout(id, spec.Name, about)
	}
	return err
}

func (l *Life) addThought(id world.ID, name string) { l.addThoughtAbout(id, name, Subject{}) }

// addThoughtAbout gives a person a thought, if one of that name is declared. Having it again about the
// same subject makes it last longer, not count twice. Beyond its stacks, it replaces the oldest.
func (l *Life) addThoughtAbout(id world.ID, name string, about Subject) {
	c := l.creatures.Get(id)
	i := slices.IndexFunc(l.rules.Thoughts, func(t ThoughtSpec) bool { return t.Name == name })
	if i < 0 || !c.isPerson() || !l.NeedsEnabled {
		return
	}
	spec := &l.rules.Thoughts[i]
	c.thoughts = slices.DeleteFunc(c.thoughts, func(t thought) bool { return t.ThoughtSpec == spec && t.about == about })
	if c.countThoughts(spec, Subject{}) >= max(spec.Stacks, 1) {
		oldest := slices.IndexFunc(c.thoughts, func(t thought) bool { return t.ThoughtSpec == spec })
		c.thoughts = slices.Delete(c.thoughts, oldest, oldest+1)
	}
	c.thoughts = append(c.thoughts, thought{spec, l.world.Tick() + spec.Lasts, about})
	c.invalidateMood()
	l.setActionsGranted(id, spec.Actions, true)
}

func (c *creature) countThoughts(spec *ThoughtSpec, about Subject) (count int) {
	for _, t := range c.thoughts {
		if t.ThoughtSpec == spec && t.isAbout(about) {
			count++
		}
	}
	return count
}

// CountThoughts returns how many times over a creature has a thought about a subject, or if that is zero about any.
func (l *Life) CountThoughts(id world.ID, name string, about Subject) (int, error) {
	spec, err := l.rules.findThought(name)
	if c := l.creatures.Get(id); err == nil && c != nil {
		return c.countThoughts(spec, about), nil
	}
	return 0, err
}

// ForgetThought ends a thought about a subject, or if that is zero about any.
func (l *Life) ForgetThought(id world.ID, name string, about Subject) error {
	spec, err := l.rules.findThought(name)
	if c := l.creatures.Get(id); err == nil && c != nil {
		l.dropThoughts(id, c, func(t thought) bool { return t.ThoughtSpec == spec && t.isAbout(about) })
	}
	return err
}

func (l *Life) dropThoughts(id world.ID, c *creature, ends func(thought) bool) {
	var actions []string
	for _, t := range c.thoughts {
		if ends(t) {
			actions = append(actions, t.Actions...)
		}
	}
	c.thoughts = slices.DeleteFunc(c.thoughts, ends)
	c.invalidateMood()
	l.revokeUnlessGiven(id, c, actions)
}

// revokeUnlessGiven takes away the actions that no thought, trait or tie of a creature still gives.
func (l *Life) revokeUnlessGiven(id world.ID, c *creature, actions []string) {
	for _, action := range actions {
		given := slices.ContainsFunc(c.thoughts, func(t thought) bool { return slices.Contains(t.Actions, action) }) ||
			slices.ContainsFunc(c.traits, func(t trait) bool { return slices.Contains(t.Actions, action) }) ||
			slices.ContainsFunc(c.ties, func(t tie) bool { return slices.Contains(t.Actions, action) })
		l.setActionsGranted(id, []string{action}, given)
	}
}

func (l *Life) thoughtArgument(args *ai.Binder) *ThoughtSpec {
	spec, err := l.rules.findThought(args.Word("thought", ""))
	args.Fail(err)
	return spec
}

func (l *Life) registerThoughtWords(library *ai.Library) {
	library.Sensors.Add("thought_subject", func(args *ai.Binder) ai.Sensor {
		args.Pure()
		spec := l.thoughtArgument(args)
		return ai.SensorFunc(func(ctx *ai.Context) ai.Value {
			c := l.creatures.Get(ctx.Self)
			if c == nil {
				return ai.Value{}
			}
			for _, t := range slices.Backward(c.thoughts) {
				if t.ThoughtSpec == spec && l.world.Alive(t.about.ID) {
					return ai.Entity(t.about.ID)
				}
			}
			return ai.Value{}
		})
	})
	library.Inputs.Add("thinks", func(args *ai.Binder) ai.Input {
		args.Pure()
		spec := l.thoughtArgument(args)
		return l.creatureInput(func(_ *ai.Context, c *creature) fixed.Num { return fixed.Int(c.countThoughts(spec, Subject{})) })
	})
	library.Leaves.Add("feel", func(args *ai.Binder) ai.Leaf {
		spec := l.thoughtArgument(args)
		return l.creatureLeaf(func(ctx *ai.Context, _ *creature) ai.Status {
			l.addThought(ctx.Self, spec.Name)
			return ai.Success
		})
	})
}
