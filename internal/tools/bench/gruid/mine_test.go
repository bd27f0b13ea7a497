package gruid

import (
	"strings"

	"colony/ai/nav"
	"colony/internal/tools/testworld"
	"colony/world"
	"colony/world/fixed"
)

// cut sets one tile to the kind that a letter stands for.
type cut struct {
	at     world.Point
	letter rune
}

// mine is a world and its graph.
type mine struct {
	*world.World
	graph *nav.Graph
}

// newMine returns uneven galleries in solid rock, joined by ladders and pits.
func newMine(width, height int) mine {
	w := testworld.Draw(strings.Repeat(strings.Repeat("#", width)+"\n", height))
	m, dice := mine{World: w}, world.NewDice(1, "mine")
	var floors []world.Point
	for y := 4; y < height-4; y += dice.Between(7, 11) {
		for x := dice.Between(1, 20); x < width; x += dice.Between(3, 20) {
			length := dice.Between(20, 160)
			cuts := gallery(dice, world.Pt(x, y), 1, length)
			m.dig(cuts)
			for range length/40 + 1 {
				floors = append(floors, testworld.Pick(dice, cuts...).at)
			}
			x += length
		}
	}
	for _, p := range floors {
		m.dig(m.shaft(p, testworld.Pick(dice, 'H', 'H', 'H', 'H', '.')))
	}
	m.graph = nav.New(nav.Options{World: w, Gravity: fixed.Int(30)})
	return m
}

func (m mine) view() nav.View { return m.graph.For(testworld.Dwarf()) }

func (m mine) dig(cuts []cut) {
	for _, c := range cuts {
		testworld.Paint(m.World, c.letter, c.at, c.at)
	}
}

// gallery plans a tunnel two tiles high, with steps up and down and gaps to jump.
func gallery(dice *world.Dice, p world.Point, side, length int) (cuts []cut) {
	level := p.Y
	for range length {
		cuts = append(cuts, cut{p, '.'}, cut{p.Above(), '.'})
		switch roll := dice.Below(100); {
		case roll < 3 && p.Y >= level:
			p = p.Above()
			cuts = append(cuts, cut{p.Above(), '.'})
		case roll < 6 && p.Y <= level:
			cuts = append(cuts, cut{p.Shift(side, -1), '.'})
			p = p.Below()
		case roll == 6:
			cuts = append(cuts, cut{p.Below(), '.'}, cut{p.Shift(0, 2), '.'})
		}
		p.X += side
	}
	return cuts
}

// shaft plans a ladder or a pit from an open tile down to the next floor, or as
// deep as its diggers care to go.
func (m mine) shaft(p world.Point, letter rune) (cuts []cut) {
	const deepest = 24
	solid := func(p world.Point) bool { return !m.Contains(p) || m.Tile(p).Solid }
	for !solid(p.Below()) {
		p = p.Below()
	}
	for p = p.Below(); len(cuts) < deepest && m.Contains(p); p = p.Below() {
		cuts = append(cuts, cut{p, letter})
		if !solid(p) && solid(p.Below()) {
			break
		}
	}
	return cuts
}
