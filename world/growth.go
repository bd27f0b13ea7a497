package world

import "iter"

// Growing yields, for each tile that is growing, the kind that it will become, in no set order.
func (w *World) Growing() iter.Seq[*Tile] {
	return func(yield func(*Tile) bool) {
		for _, timer := range w.growthQueue.timers {
			if !yield(w.Tile(timer.at).growsInto) {
				return
			}
		}
	}
}

// resolveGrowth looks up the kind that a tile grows into.
func (c *Catalog) resolveGrowth(t *Tile) (err error) {
	if t.Grows != nil {
		t.growsInto, err = c.Tile(t.Grows.Into)
	}
	return err
}

// scheduleGrowth starts a timer for p, if its tile grows.
func (w *World) scheduleGrowth(p Point) {
	growth := w.Tile(p).Grows
	if growth == nil {
		return
	}
	wait := growth.After - growth.After/4 + w.diceAt(p, "growth").Below(growth.After/2+1)
	w.growthQueue.add(growthTimer{due: w.tick + wait, at: p})
}

// runGrowth replaces the tiles whose timers are due.
func (w *World) runGrowth() {
	q := &w.growthQueue
	for q.Len() > 0 && q.timers[0].due <= w.tick {
		p := q.timers[0].at
		q.cancel(p)
		w.SetTile(p, w.Tile(p).growsInto)
	}
}
