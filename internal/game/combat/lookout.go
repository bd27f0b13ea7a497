package combat

import (
	"cmp"
	"slices"

	"colony/world"
)

// squareSize is such that whatever can be seen is in the same square, or the next.
const squareSize = world.SightRange + 2

// lookout lists the fighters by square of the map, for one round of glances. The
// colony's own are listed only where an outsider could see them.
type lookout struct {
	squares          world.Rect
	outsiders, other []listing // by square
	watched          []bool    // by square: an outsider is in it, or in the next
	found            []world.ID
}

type listing struct {
	square int
	id     world.ID
}

func (l *lookout) number(square world.Point) int { return square.Y*l.squares.Width() + square.X }

func squareOf(p world.Point) world.Point { return world.Pt(p.X/squareSize, p.Y/squareSize) }

func (l *lookout) post(c *Combat) {
	w := c.world
	l.squares = world.Rect{Max: squareOf(w.Bounds().Max)}
	l.outsiders, l.other = l.outsiders[:0], l.other[:0]
	l.watched = append(l.watched[:0], make([]bool, l.number(l.squares.Max)+1)...)
	for id := range c.strangers.All() {
		for near := range squareOf(w.Place(id)).Around(1).Clip(l.squares).Points() {
			l.watched[l.number(near)] = true
		}
	}
	if c.strangers.Len() == 0 {
		return
	}
	for id := range c.fighters.All() {
		switch entry := (listing{l.number(squareOf(w.Place(id))), id}); {
		case !l.watched[entry.square]:
		case c.outsiders.Get(id) != nil:
			l.outsiders = append(l.outsiders, entry)
		default:
			l.other = append(l.other, entry)
		}
	}
	for _, list := range [...][]listing{l.outsiders, l.other} {
		slices.SortFunc(list, func(a, b listing) int { return a.square - b.square })
	}
}

// around lists, in the order of their indexes, the fighters that may be in sight of
// a tile. The list is good until the next.
func (l *lookout) around(p world.Point, onlyOutsiders bool) []world.ID {
	l.found = l.found[:0]
	if !l.watched[l.number(squareOf(p))] {
		return nil
	}
	area := squareOf(p).Around(1).Clip(l.squares)
	collect := func(list []listing) {
		for y := area.Min.Y; y <= area.Max.Y; y++ {
			i, _ := slices.BinarySearchFunc(list, l.number(world.Pt(area.Min.X, y)), func(e listing, square int) int { return e.square - square })
			for ; i < len(list) && list[i].square <= l.number(world.Pt(area.Max.X, y)); i++ {
				l.found = append(l.found, list[i].id)
			}
		}
	}
	collect(l.outsiders)
	if !onlyOutsiders {
		collect(l.other)
	}
	slices.SortFunc(l.found, func(a, b world.ID) int { return cmp.Compare(uint32(a), uint32(b)) })
	return l.found
}
