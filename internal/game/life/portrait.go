package life

import (
	"fmt"
	"slices"

	"colony/world"
)

// Level is a named number.
type Level struct {
	Name  string
	Value int
}

// Description is all that can be said of one creature.
type Description struct {
	Person   bool
	Unhappy  bool // enough to work slowly, or worse
	Mood     int
	MoodWord string
	Reasons  []Reason // the weightiest first
	Traits   []string
	Skills   []Level
	Gear     []string
	Friends  []string
	Wish     string
	Story    []string
}

// Health returns a creature's health as a percentage, which is never 0 while it
// lives, nor 100 while it is hurt.
func (l *Life) Health(id world.ID) int {
	if b := l.beings.Get(id); b != nil {
		return max(b.health.Floor(), 1)
	}
	return 0
}

// NeedLevels returns a creature's needs.
func (l *Life) NeedLevels(id world.ID) (levels []Level) {
	if b := l.beings.Get(id); b != nil {
		for _, n := range b.needs {
			levels = append(levels, Level{n.Name, n.level.Floor()})
		}
	}
	return levels
}

// Distress returns the word for what most endangers a creature's place in the
// colony, or "" if nothing does.
func (l *Life) Distress(id world.ID) string {
	b := l.beings.Get(id)
	if b == nil || !l.Needs {
		return ""
	}
	if n := l.direNeed(id); n != nil {
		return "very " + n.Word
	}
	if mood := l.mood(b); mood < miserableMood {
		return moodWord(mood)
	}
	return ""
}

// Desire is a need or a wish that gives a creature actions.
type Desire struct {
	Feeling  string // completes "Ada ...": "is hungry (62 of 100)"
	Actions  []string
	Pressing bool // it weighs on the mood
}

// Desires lists a creature's needs and its wish.
func (l *Life) Desires(id world.ID) (desires []Desire) {
	b := l.beings.Get(id)
	if b == nil {
		return nil
	}
	for _, n := range b.needs {
		feeling := "was " + n.Word
		if n.level.Floor() >= n.From {
			feeling = fmt.Sprintf("is %s (%d of 100)", n.Word, n.level.Floor())
		}
		desires = append(desires, Desire{feeling, n.Actions, l.Needs && n.level > pressing})
	}
	if b.wish != nil {
		desires = append(desires, Desire{"wishes for " + b.wish.Text, b.wish.Actions, l.longing(b)})
	}
	return desires
}

func moodWord(mood int) string {
	switch {
	case mood < lowestMood:
		return "in despair"
	case mood < miserableMood:
		return "miserable"
	case mood < slackMood:
		return "unhappy"
	case mood < 60:
		return "content"
	case mood < 80:
		return "cheerful"
	}
	return "joyful"
}

// Description describes a living creature.
func (l *Life) Describe(id world.ID) Description {
	b := l.beings.Get(id)
	p := Description{Person: b.Names != nil, Unhappy: l.mood(b) < slackMood, Mood: l.mood(b), MoodWord: moodWord(l.mood(b))}
	add := func(text string, mood int) {
		if mood != 0 {
			p.Reasons = append(p.Reasons, Reason{text, mood})
		}
	}
	l.weigh(b, add)
	if l.longing(b) {
		add("longs for "+b.wish.Text, longingMood)
	}
	slices.SortStableFunc(p.Reasons, func(a, b Reason) int { return b.Mood*b.Mood - a.Mood*a.Mood })
	for _, t := range b.traits {
		p.Traits = append(p.Traits, t.Spoken()+": "+t.About)
	}
	for _, s := range b.skills {
		p.Skills = append(p.Skills, Level{s.labour, s.level()})
	}
	for _, kind := range b.gear {
		p.Gear = append(p.Gear, kind.Label)
	}
	for _, f := range b.bonds {
		if f.warmth >= friendship && l.world.Alive(f.with) {
			p.Friends = append(p.Friends, l.world.Title(f.with))
		}
	}
	if b.wish != nil {
		p.Wish = b.wish.Text
	}
	for _, m := range b.story {
		p.Story = append(p.Story, fmt.Sprintf("Day %d: %s", m.tick/world.TicksPerDay+1, m.text))
	}
	return p
}
