package world

import (
	"cmp"
	"iter"
	"slices"
)

// Growing yields what each growing tile will become.
func (w *World) Growing() iter.Seq[*Tile] {
	return func(yield func(*Tile) bool) {
		for _, s := range w.growing {
			if !yield(w.Tile(s.at).grown) {
				return
			}
		}
	}
}

// sprout is a tile that is due to grow.
type sprout struct {
	due int
	at  Point
}

func (s sprout) compare(t sprout) int { return cmp.Or(s.due-t.due, s.at.Compare(t.at)) }

func (w *World) plant(p Point) {
	growth := w.Tile(p).Grows
	if growth == nil {
		return
	}
	wait := growth.After - growth.After/4 + w.diceAt(p, "growth").Below(growth.After/2+1)
	s := sprout{w.tick + wait, p}
	i, _ := slices.BinarySearchFunc(w.growing, s, sprout.compare)
	w.growing = slices.Insert(w.growing, i, s)
}

func (w *World) grow() {
	for len(w.growing) > 0 && w.growing[0].due <= w.tick {
		p := w.growing[0].at
		w.growing = w.growing[1:]
		w.SetTile(p, w.Tile(p).grown)
	}
}
