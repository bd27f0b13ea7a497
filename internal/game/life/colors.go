package life

import (
	"slices"

	"colony/world"
)

// Colors is how many colonists can each have a colour that no other has.
const Colors = 32

// palette counts the living creatures that have each colour. Colours are numbered from 1.
type palette [Colors]int

// give makes a colour a creature's own.
func (p *palette) give(c *creature, color int) {
	p.takeBack(c)
	c.color = color
	p[color-1]++
}

func (p *palette) takeBack(c *creature) {
	if c.color != 0 {
		p[c.color-1]--
	}
	c.color = 0
}

// rarest returns the first of the colours that the fewest have.
func (p *palette) rarest() int { return 1 + slices.Index(p[:], slices.Min(p[:])) }

// Color returns the number of a creature's own colour, from 1 to [Colors]. It is given when the creature
// first is of the colony, and kept for life. Any other creature has zero.
func (l *Life) Color(id world.ID) int {
	if c := l.creatures.Get(id); c != nil {
		return c.color
	}
	return 0
}

func (l *Life) ensureColor(id world.ID, c *creature) {
	if c.color == 0 && l.world.Faction(id) == world.Colony {
		l.palette.give(c, l.palette.rarest())
	}
}
