package life

import (
	"fmt"
	"slices"

	"colony/world"
)

// Weight says how much a line of a biography matters. The values are saved.
type Weight uint8

// The weights, from the least.
const (
	Routine  Weight = iota
	Notable         // worth telling
	Defining        // what the person is remembered for
)

// BiographyLine is one event of a person's life.
type BiographyLine struct {
	Tick   int
	Text   string
	Weight Weight
}

// biography is the events of a person's life, oldest first.
type biography []BiographyLine

// add appends a line. A full biography keeps its first line, and drops the oldest of those that matter least.
func (b *biography) add(line BiographyLine) {
	const maxLines = 16
	*b = append(*b, line)
	if len(*b) > maxLines {
		least := slices.MinFunc((*b)[1:], func(a, b BiographyLine) int { return int(a.Weight) - int(b.Weight) })
		i := 1 + slices.Index((*b)[1:], least)
		*b = slices.Delete(*b, i, i+1)
	}
}

// Remember adds a line to the biography of a creature, if it is a person.
func (l *Life) Remember(id world.ID, line string, weight Weight) {
	if c := l.creatures.Get(id); c != nil && c.isPerson() {
		c.biography.add(BiographyLine{l.world.Tick(), line, weight})
	}
}

// addBiography adds a routine line, dated now, to a person's biography.
func (l *Life) addBiography(c *creature, format string, args ...any) {
	if c.isPerson() {
		c.biography.add(BiographyLine{Tick: l.world.Tick(), Text: fmt.Sprintf(format, args...)})
	}
}

// Biography returns the events of a person's life, oldest first. It can be read in the tick of a death.
func (l *Life) Biography(id world.ID) []BiographyLine {
	if c := l.creatures.Get(id); c != nil {
		return slices.Clone(c.biography)
	}
	return nil
}

// Epithet returns what follows a person's name, such as "the Trollslayer", or "".
func (l *Life) Epithet(id world.ID) string {
	if c := l.creatures.Get(id); c != nil {
		return c.epithet
	}
	return ""
}

// SetEpithet changes that, if the creature is a person.
func (l *Life) SetEpithet(id world.ID, epithet string) {
	if c := l.creatures.Get(id); c != nil && c.isPerson() {
		c.epithet = epithet
	}
}
