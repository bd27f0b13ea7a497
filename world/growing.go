package world

import "iter"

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
