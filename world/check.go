package world

import (
	"errors"
	"fmt"
	"slices"
)

// Check returns an error if a world that is Settled breaks an invariant.
func (w *World) Check() error {
	counted := make([]int, len(w.stock))
	for id, e := range w.entities.All() {
		switch {
		case e.count < 1:
			return fmt.Errorf("entity %d is a stack of %d", id, e.count)
		case e.holder == 0 && (e.worn || !slices.Contains(slices.Collect(w.At(TileAt(e.pos))), id)):
			return fmt.Errorf("entity %d is not listed at %v, where it is", id, TileAt(e.pos))
		case e.holder != 0 && !(w.Alive(e.holder) && slices.Contains(w.Held(e.holder), id)):
			return fmt.Errorf("entity %d is not held by its holder %d", id, e.holder)
		case e.kind.Class == Item:
			counted[e.kind.Index] += e.count
		}
	}
	for i, count := range counted {
		if count != w.stock[i] {
			return fmt.Errorf("there are %d %s, but %d are accounted for", count, w.catalog.kinds[i].Plural, w.stock[i])
		}
	}
	for _, s := range w.growing {
		if w.Tile(s.at).grown == nil {
			return fmt.Errorf("the %s at %v is due to grow, and cannot", w.Tile(s.at).Label, s.at)
		}
	}
	if !slices.IsSortedFunc(w.growing, sprout.compare) {
		return errors.New("plants are due to grow out of order")
	}
	return w.checkFluids()
}
