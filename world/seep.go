package world

import (
	"errors"
	"maps"
	"slices"

	"colony/internal/record"
)

// Seepage makes a solid tile let a fluid out into the open tiles beside and under it, until it runs dry.
type Seepage struct {
	Fluid string `lua:"required"`
	Every int    `lua:"required" range:"1,1000"`  // ticks from one level to the next
	Holds int    `lua:"required" range:"1,10000"` // levels in all
	Into  string `lua:"required"`                 // the solid tile that it then is
}

// resolveSeepage looks up what a tile seeps and dries into, and what it boils off.
func (c *Catalog) resolveSeepage(t *Tile) error {
	if (t.Seeps != nil || t.Boils != "") && (!t.Solid || t.Falls) {
		return errors.New("a tile that seeps or boils must be solid, and not one that falls")
	}
	var boilsErr, fluidErr, intoErr error
	if t.Boils != "" {
		t.boils, boilsErr = c.Fluid(t.Boils)
	}
	if t.Seeps != nil {
		t.seepFluid, fluidErr = c.Fluid(t.Seeps.Fluid)
		t.driesInto, intoErr = c.Tile(t.Seeps.Into)
		if intoErr == nil && (!t.driesInto.Solid || t.driesInto.Seeps != nil) {
			intoErr = errors.New("a tile that seeps must turn into a solid one that does not")
		}
	}
	return errors.Join(boilsErr, fluidErr, intoErr)
}

// seepOutlet returns the tile that p would seep into next, if any has room.
func (w *World) seepOutlet(p Point) (outlet Point, found bool) {
	fluid := w.Tile(p).seepFluid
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
	w.replaceFill(outlet, Fill{tile.seepFluid, w.Fill(outlet).Level + 1})
	w.seeped[w.Cell(p)]++
	if w.seeped[w.Cell(p)] >= tile.Seeps.Holds {
		w.replaceTile(p, tile.driesInto)
	}
}

// boilOff takes a level from the fluid at p, if it lies on ground that boils it.
func (w *World) boilOff(p Point) {
	if fill := w.Fill(p); fill.Fluid != nil && w.Tile(p.Below()).boils == fill.Fluid {
		w.replaceFill(p, Fill{fill.Fluid, fill.Level - 1})
	}
}

func (w *World) snapshotSeeped() (saved []record.Seepage) {
	for _, cell := range slices.Sorted(maps.Keys(w.seeped)) {
		saved = append(saved, record.Seepage{At: w.PointOf(cell).Record(), Levels: int32(w.seeped[cell])})
	}
	return saved
}

// restoreSeeped leaves out the tiles that no longer seep, as after a change of mods.
func (w *World) restoreSeeped(saved []record.Seepage) {
	for _, s := range saved {
		if p := PointFrom(s.At); w.Tile(p).seepFluid != nil {
			w.seeped[w.Cell(p)] = max(int(s.Levels), 1)
		}
	}
}
