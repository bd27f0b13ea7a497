package world

import (
	"cmp"
	"iter"
	"slices"
)

// Growing yields, for each tile that is growing, the kind that it will become.
func (w *World) Growing() iter.Seq[*Tile] {
	return func(yield func(*Tile) bool) {
		for _, timer := range w.growthQueue {
			if !yield(w.Tile(timer.at).growsInto) {
				return
			}
		}
	}
}

// growthTimer is a tile that will grow, and the tick when it will.
type growthTimer struct {
	due int
	at  Point
}

func (t growthTimer) compare(u growthTimer) int { return cmp.Or(t.due-u.due, t.at.Compare(u.at)) }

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
	timer := growthTimer{due: w.tick + wait, at: p}
	i, _ := slices.BinarySearchFunc(w.growthQueue, timer, growthTimer.compare)
	w.growthQueue = slices.Insert(w.growthQueue, i, timer)
}

func (w *World) cancelGrowth(p Point) {
	w.growthQueue = slices.DeleteFunc(w.growthQueue, func(timer growthTimer) bool { return timer.at == p })
}

// runGrowth replaces the tiles whose timers are due.
func (w *World) runGrowth() {
	for len(w.growthQueue) > 0 && w.growthQueue[0].due <= w.tick {
		p := w.growthQueue[0].at
		w.growthQueue = w.growthQueue[1:]
		w.SetTile(p, w.Tile(p).growsInto)
	}
}
