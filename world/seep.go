package world

import (
	"errors"
	"maps"
	"slices"

	"colony/internal/record"
)

// Seepage makes a solid tile weep a fluid into the open tiles beside and under it, until it runs dry.
type Seepage struct {
	Fluid string `lua:"required"`
	Every int    `lua:"required" range:"1,1000"`  // ticks from one level to the next
	Holds int    `lua:"required" range:"1,10000"` // levels in all
	Into  string `lua:"required"`                 // the solid tile that it then is
}

// resolveSeepage looks up what a tile weeps and dries into, and what it boils off.
func (c *Catalog) resolveSeepage(t *Tile) error {
	if (t.Seeps != nil || t.Boils != "") && (!t.Solid || t.Falls) {
		return errors.New("a tile that seeps or boils must be solid, and not one that falls")
	}
	var boilsErr, fluidErr, intoErr error
	if t.Boils != "" {
		t.boils, boilsErr = c.Fluid(t.Boils)
	}
	if t.Seeps != nil {
		t.weeps, fluidErr = c.Fluid(t.Seeps.Fluid)
		t.driesInto, intoErr = c.Tile(t.Seeps.Into)
		if intoErr == nil && (!t.driesInto.Solid || t.driesInto.Seeps != nil) {
			intoErr = errors.New("a tile that seeps must turn into a solid one that does not")
		}
	}
	return errors.Join(boilsErr, fluidErr, intoErr)
}

// seepOutlet returns the tile that p would weep into next, if any has room.
func (w *World) seepOutlet(p Point) (outlet Point, found bool) {
	fluid := w.Tile(p).weeps
	if fluid == nil {
		return Point{}, false
	}
	for _, next := range [...]Point{p.Below(), p.Shift(-1, 0), p.Shift(1, 0)} {
		if w.canHold(next, fluid) && w.Fill(next).Level < FullLevel {
			return next, true
		}
	}
	return Point{}, false
}

func (w *World) canSeep(p Point) bool {
	_, found := w.seepOutlet(p)
	return found
}

// seep lets one level out of p, if that is due. The tile stays active only while there is room.
func (w *World) seep(p Point) {
	outlet, found := w.seepOutlet(p)
	if !found {
		return
	}
	tile := w.Tile(p)
	w.activate(p)
	if w.tick%tile.Seeps.Every != 0 {
		return
	}
	w.replaceFill(outlet, Fill{tile.weeps, w.Fill(outlet).Level + 1})
	w.wept[w.Cell(p)]++
	if w.wept[w.Cell(p)] >= tile.Seeps.Holds {
		w.replaceTile(p, tile.driesInto)
	}
}

// boilOff takes a level from the fluid at p, if it lies on ground that boils it.
func (w *World) boilOff(p Point) {
	if w.canBoil(p) {
		fill := w.Fill(p)
		w.replaceFill(p, Fill{fill.Fluid, fill.Level - 1})
	}
}

func (w *World) canBoil(p Point) bool {
	fluid := w.Fill(p).Fluid
	return fluid != nil && w.Tile(p.Below()).boils == fluid
}

func (w *World) snapshotWept() (saved []record.Wept) {
	for _, cell := range slices.Sorted(maps.Keys(w.wept)) {
		saved = append(saved, record.Wept{At: w.PointOf(cell).Record(), Levels: int32(w.wept[cell])})
	}
	return saved
}

// restoreWept leaves out the tiles that no longer seep, as after a change of mods.
func (w *World) restoreWept(saved []record.Wept) {
	for _, s := range saved {
		if p := PointFrom(s.At); w.Tile(p).weeps != nil {
			w.wept[w.Cell(p)] = max(int(s.Levels), 1)
		}
	}
}
