package world

import (
	"errors"
	"slices"

	"colony/internal/record"
)

func (w *World) snapshotFluids(saved *record.Terrain) {
	for _, fluid := range w.catalog.tiles {
		if w.volumeOf(fluid) == 0 {
			continue
		}
		levels := make([]byte, len(w.fills))
		for cell, c := range w.fills {
			if c.fluid == fluid.ID {
				levels[cell] = c.level
			}
		}
		saved.Fluids = append(saved.Fluids, record.Fluid{Name: fluid.Name, Levels: levels})
	}
	for y, row := range w.stirred {
		for _, x := range slices.Sorted(slices.Values(row)) {
			// One that has emptied since it was stirred has nothing left to do.
			if p := (Point{x, y}); w.Fill(p).Level > 0 || w.Tile(p).Falls {
				saved.Stirred = append(saved.Stirred, p.Record())
			}
		}
	}
}

func (w *World) restoreFluids(saved record.Terrain) error {
	for _, r := range saved.Fluids {
		fluid, err := w.catalog.Fluid(r.Name)
		if err != nil {
			return err
		}
		if len(r.Levels) != w.Cells() {
			return errors.New("a fluid is not of the size of the map")
		}
		for cell, level := range r.Levels {
			if level > 0 {
				w.lay(cell, Fill{fluid, int(level)})
			}
		}
	}
	for _, p := range saved.Stirred {
		w.stir(PointFrom(p))
	}
	// A mod may have changed what falls, or what holds it up.
	w.stirUnsupported()
	return nil
}

func (w *World) stirUnsupported() {
	for p := range w.Bounds().Points() {
		if w.unsupported(p) {
			w.stir(p)
		}
	}
}
