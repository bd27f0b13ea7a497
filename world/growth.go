package world

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// Growing yields, for each tile that is growing, the kind that it will become, in no set order.
func (w *World) Growing() iter.Seq[*Tile] {
	return func(yield func(*Tile) bool) {
		for _, timer := range w.growthQueue.timers {
			tile := w.Tile(timer.at)
			if len(w.UnmetWants(tile, timer.at)) == 0 && !yield(tile.growsInto) {
				return
			}
		}
	}
}

// UnmetWants returns the text of each [Want] that would keep a kind of tile from growing at p.
func (w *World) UnmetWants(tile *Tile, p Point) (texts []string) {
	if tile.Grows == nil {
		return nil
	}
	for _, want := range tile.Grows.Wants {
		if !w.provides(want, p) {
			texts = append(texts, want.Text)
		}
	}
	return texts
}

func (w *World) provides(want Want, p Point) bool {
	if want.Sky {
		return w.isUnderSky(p)
	}
	area := p.Around(want.Within).Clip(w.Bounds())
	for q := range area.Points() {
		fluid := w.Fill(q).Fluid
		if slices.ContainsFunc(want.Near, w.Tile(q).Is) || fluid != nil && slices.ContainsFunc(want.Near, fluid.Is) {
			return true
		}
	}
	for id := range w.NonItemsWithin(area) {
		kind := w.Kind(id)
		if w.Alive(id) && kind.Class == Building && slices.ContainsFunc(want.Near, kind.Is) {
			return true
		}
	}
	return false
}

func (w *World) isUnderSky(p Point) bool {
	for ; p.Y >= 0; p = p.Above() {
		if w.Shape(p).Has(Solid) {
			return false
		}
	}
	return true
}

// resolveGrowth looks up the kind that a tile grows into, and checks its wants.
func (c *Catalog) resolveGrowth(t *Tile) (err error) {
	if t.Grows == nil {
		return nil
	}
	for _, want := range t.Grows.Wants {
		if want.Sky == (len(want.Near) > 0) {
			return errors.New(`each of its wants must have either "sky" or "near"`)
		}
		for _, word := range want.Near {
			unknown := c.CheckTileWord(word)
			if unknown != nil && c.CheckWord(Building, word) != nil {
				return fmt.Errorf("it can want only a tile or a building near it: %w", unknown)
			}
		}
	}
	t.growsInto, err = c.Tile(t.Grows.Into)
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
		tile := w.Tile(p)
		if len(w.UnmetWants(tile, p)) == 0 {
			w.SetTile(p, tile.growsInto)
		} else {
			w.scheduleGrowth(p)
		}
	}
}
