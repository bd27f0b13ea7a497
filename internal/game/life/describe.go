package life

import (
	"fmt"
	"slices"

	"colony/world"
)

// Description is what the player is shown of one creature.
type Description struct {
	Person   bool
	Epithet  string
	Unhappy  bool // enough to work slowly, or worse
	Eager    bool // happy enough to work fast
	Mood     int
	MoodWord string
	Reasons  []Reason // the largest first
	Traits   []string
	Skills   []Level
	Gear     []string
	Friends  []string
	Ties     []Tie
	Wish     string
	Story    []string // its biography
}

// Reason is one thing that raises or lowers a mood.
type Reason struct {
	Text string
	Mood int
}

// Level is the level of a need or of a skill.
type Level struct {
	Name  string
	Value int
}

// Describe describes a living creature.
func (l *Life) Describe(id world.ID) Description {
	c := l.creatures.Get(id)
	mood := l.mood(c)
	d := Description{
		Person:   c.isPerson(),
		Epithet:  c.epithet,
		Unhappy:  mood < unhappyMood,
		Eager:    l.isEager(c),
		Mood:     mood,
		MoodWord: moodWord(mood),
		Reasons:  l.moodReasons(c),
	}
	for _, t := range c.traits {
		d.Traits = append(d.Traits, t.Spoken()+": "+t.About)
	}
	for _, s := range c.skills {
		d.Skills = append(d.Skills, Level{s.labour, s.level()})
	}
	for _, kind := range c.gear {
		d.Gear = append(d.Gear, kind.Label)
	}
	d.Ties = l.Ties(id)
	for _, t := range d.Ties {
		if t.Sort == friendTie {
			d.Friends = append(d.Friends, t.Name)
		}
	}
	if c.wish != nil {
		d.Wish = c.wish.Text
	}
	for _, line := range c.biography {
		d.Story = append(d.Story, fmt.Sprintf("Day %d: %s", line.Tick/world.TicksPerDay+1, line.Text))
	}
	return d
}

// moodReasons lists what changes a creature's mood, the largest either way first.
func (l *Life) moodReasons(c *creature) (reasons []Reason) {
	add := func(text string, mood int) {
		if mood != 0 {
			reasons = append(reasons, Reason{text, mood})
		}
	}
	for _, t := range c.thoughts {
		add(t.text(), t.moodAt(c.moodTick))
	}
	l.eachMoodReason(c, add)
	if l.isWishOverdue(c) {
		reasons = append(reasons, Reason{"longs for " + c.wish.Text, overdueWishMood})
	}
	size := func(r Reason) int { return max(r.Mood, -r.Mood) }
	slices.SortStableFunc(reasons, func(a, b Reason) int { return size(b) - size(a) })
	return reasons
}

func moodWord(mood int) string {
	switch {
	case mood < despairMood:
		return "in despair"
	case mood < miserableMood:
		return "miserable"
	case mood < unhappyMood:
		return "unhappy"
	case mood < 60:
		return "content"
	case mood < eagerMood:
		return "cheerful"
	}
	return "joyful"
}

// NeedLevels returns the level of each of a creature's needs.
func (l *Life) NeedLevels(id world.ID) (levels []Level) {
	if c := l.creatures.Get(id); c != nil {
		for _, n := range c.needs {
			levels = append(levels, Level{n.Name, n.level.Floor()})
		}
	}
	return levels
}

// Distress returns words such as "very hungry" or "miserable" for a creature that the
// colony may lose to a need or to its mood. It returns "" for any other.
func (l *Life) Distress(id world.ID) string {
	c := l.creatures.Get(id)
	if c == nil || !l.NeedsEnabled {
		return ""
	}
	if n := l.criticalNeed(id); n != nil {
		return "very " + n.Word
	}
	if mood := l.mood(c); mood < miserableMood {
		return moodWord(mood)
	}
	return ""
}

// Desire is a need, a wish, a thought, a trait or a tie that grants a creature actions.
type Desire struct {
	Feeling  string // completes "Ada ...": "is hungry (62 of 100)"
	Actions  []string
	Pressing bool // it lowers the mood
}

// Desires lists what grants a creature actions.
func (l *Life) Desires(id world.ID) (desires []Desire) {
	c := l.creatures.Get(id)
	if c == nil {
		return nil
	}
	for _, n := range c.needs {
		feeling := "was " + n.Word
		if n.level.Floor() >= n.From {
			feeling = fmt.Sprintf("is %s (%d of 100)", n.Word, n.level.Floor())
		}
		desires = append(desires, Desire{
			Feeling:  feeling,
			Actions:  n.Actions,
			Pressing: l.NeedsEnabled && n.level > pressingLevel,
		})
	}
	if c.wish != nil {
		desires = append(desires, Desire{
			Feeling:  "wishes for " + c.wish.Text,
			Actions:  c.wish.Actions,
			Pressing: l.isWishOverdue(c),
		})
	}
	for _, t := range c.thoughts {
		if len(t.Actions) > 0 {
			desires = append(desires, Desire{Feeling: t.text(), Actions: t.Actions, Pressing: t.Mood < 0})
		}
	}
	for _, t := range c.traits {
		if len(t.Actions) > 0 {
			desires = append(desires, Desire{Feeling: t.About, Actions: t.Actions})
		}
	}
	return append(desires, l.tieDesires(id)...)
}
