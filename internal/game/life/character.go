package life

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"colony/internal/text"
	"colony/world"
)

// Character is what sets a person apart, besides its deeds.
type Character struct {
	Traits []*TraitSpec // those that it has for life
	Ties   []string     // each completes "Ada ..."; the sorts of which one can have fewest come first
	Origin string       // a sentence, or ""
	Habit  string       // a sentence, or ""
}

// Character describes a creature. Its origin and its habit follow from its id and the seed, and so are not saved.
func (l *Life) Character(id world.ID) (character Character) {
	c := l.creatures.Get(id)
	for _, t := range c.traits {
		if t.Lasts == 0 {
			character.Traits = append(character.Traits, t.TraitSpec)
		}
	}
	character.Ties = l.tiePhrases(id)
	character.Origin = l.dealSentence(id, "origin", c.spec.Origins)
	character.Habit = l.dealSentence(id, "habit", [][]string{c.spec.Habits})
	return character
}

func (l *Life) tiePhrases(id world.ID) (phrases []string) {
	specs := slices.Clone(l.rules.Ties)
	slices.SortStableFunc(specs, func(a, b TieSpec) int { return a.Most - b.Most })
	ties := l.Ties(id)
	for _, spec := range specs {
		if phrase, found := spec.phrase(ties); found {
			phrases = append(phrases, phrase)
		}
	}
	return phrases
}

// dealSentence joins one phrase from each list.
func (l *Life) dealSentence(id world.ID, purpose string, lists [][]string) string {
	var phrases []string
	for i, list := range lists {
		if len(list) > 0 {
			phrases = append(phrases, list[l.world.Deal(id, purpose+strconv.Itoa(i), len(list))])
		}
	}
	return text.Clean(strings.Join(phrases, " "))
}

// Qualities yields the words for a creature's traits and gear, with a zero, and for its skills, with their levels.
func (l *Life) Qualities(id world.ID) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		c := l.creatures.Get(id)
		for _, t := range c.traits {
			if !yield(t.Spoken(), 0) {
				return
			}
		}
		for _, kind := range c.gear {
			if !yield(kind.Label, 0) {
				return
			}
		}
		for _, s := range c.skills {
			if level := s.level(); level > 0 && !yield(world.Declared{Name: s.labour}.Spoken(), level) {
				return
			}
		}
	}
}

// BestSkill returns the labour that a creature has most practice of, and its level. That is zero if it has none.
func (l *Life) BestSkill(id world.ID) Level {
	var best skill
	for _, s := range l.creatures.Get(id).skills {
		if s.jobs > best.jobs {
			best = s
		}
	}
	return Level{best.labour, best.level()}
}
