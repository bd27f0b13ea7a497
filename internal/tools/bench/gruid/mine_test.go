package gruid

import (
	"strings"

	"colony/ai/nav"
	"colony/internal/tools/testworld"
	"colony/world"
	"colony/world/fixed"
)

// dig sets one tile to the kind that a letter stands for.
type dig struct {
	at     world.Point
	letter rune
}

// mine is a world and its graph.
type mine struct {
	*world.World
	graph *nav.Graph
}

// newMine returns uneven tunnels in solid rock, joined by ladders and pits.
func newMine(width, height int) mine {
	w := testworld.Draw(strings.Repeat(strings.Repeat("#", width)+"\n", height))
	m := mine{World: w}
	dice := world.NewDice(1, "mine")
	var floors []world.Point
	for y := 4; y < height-4; y += dice.Between(7, 11) {
		for x := dice.Between(1, 20); x < width; x += dice.Between(3, 20) {
			length := dice.Between(20, 160)
			digs := tunnel(dice, world.Pt(x, y), 1, length)
			m.apply(digs)
			for range length/40 + 1 {
				floors = append(floors, testworld.Pick(dice, digs...).at)
			}
			x += length
		}
	}
	for _, p := range floors {
		m.apply(m.shaft(p, testworld.Pick(dice, 'H', 'H', 'H', 'H', '.')))
	}
	m.graph = nav.New(nav.Options{World: w, Gravity: fixed.Int(30)})
	return m
}

func (m mine) view() nav.View { return m.graph.For(testworld.Dwarf()) }

func (m mine) apply(digs []dig) {
	for _, d := range digs {
		testworld.Paint(m.World, d.letter, d.at, d.at)
	}
}

// tunnel plans a tunnel two tiles high, with steps up and down and gaps to jump.
func tunnel(dice *world.Dice, p world.Point, side, length int) (digs []dig) {
	level := p.Y
	for range length {
		digs = append(digs, dig{p, '.'}, dig{p.Above(), '.'})
		roll := dice.Below(100)
		switch {
		case roll < 3 && p.Y >= level:
			p = p.Above()
			digs = append(digs, dig{p.Above(), '.'})
		case roll < 6 && p.Y <= level:
			digs = append(digs, dig{p.Shift(side, -1), '.'})
			p = p.Below()
		case roll == 6:
			digs = append(digs, dig{p.Below(), '.'}, dig{p.Shift(0, 2), '.'})
		}
		p.X += side
	}
	return digs
}

// shaft plans a ladder or a pit from an open tile down to the next floor, or to
// a limit of depth.
func (m mine) shaft(p world.Point, letter rune) (digs []dig) {
	const deepest = 24
	solid := func(p world.Point) bool { return !m.Contains(p) || m.Tile(p).Solid }
	for !solid(p.Below()) {
		p = p.Below()
	}
	for p = p.Below(); len(digs) < deepest && m.Contains(p); p = p.Below() {
		digs = append(digs, dig{p, letter})
		if !solid(p) && solid(p.Below()) {
			break
		}
	}
	return digs
}
