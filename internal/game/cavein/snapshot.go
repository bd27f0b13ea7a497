package cavein

import (
	"fmt"

	"colony/internal/adapt"
	"colony/internal/record"
	"colony/internal/support"
	"colony/world"
)

// Snapshot returns the watch's state.
func (w *Watch) Snapshot() (saved record.CaveIns) {
	for _, c := range w.cracks {
		saved.Cracks = append(saved.Cracks, record.Crack{At: c.At.Record(), FallsAt: int32(c.FallsAt)})
	}
	for _, p := range w.pieces {
		saved.Pieces = append(saved.Pieces, record.Piece{At: p.at.Record(), From: int32(p.from), Was: p.was.Name})
	}
	return saved
}

// Restore gives the cracks that New has found their saved times, and restores the pieces.
func (w *Watch) Restore(saved record.CaveIns) error {
	for _, r := range saved.Cracks {
		if i, found := w.search(world.PointFrom(r.At)); found {
			w.cracks[i].FallsAt = int(r.FallsAt)
		}
	}
	for _, r := range saved.Pieces {
		was, err := w.World.Catalog().Tile(r.Was)
		at := world.PointFrom(r.At)
		if err != nil || was.Weak == nil || !w.World.Contains(at) || r.From < 0 || int(r.From) > at.Y {
			return fmt.Errorf("the ground that is falling at %v is not weak, or is out of place", at)
		}
		w.pieces = append(w.pieces, piece{at: at, from: int(r.From), was: was})
	}
	w.updateZone()
	return nil
}

// Adapt lets go of the pieces, whose tiles may be weak no longer. They land harmlessly.
func Adapt(saved *record.CaveIns, _ *adapt.Change) { saved.Pieces = nil }

// Check returns an error unless exactly the tiles that have no support are cracked.
func (w *Watch) Check() error {
	for _, c := range w.cracks {
		if !support.Unsupported(w.World, c.At) || !w.World.Overhung(c.At) {
			return fmt.Errorf("the crack at %v has support, or is not overhung", c.At)
		}
	}
	for p := range w.World.Bounds().Points() {
		if w.World.Tile(p).Weak == nil {
			continue
		}
		if _, cracked := w.search(p); !cracked && support.Unsupported(w.World, p) {
			return fmt.Errorf("the ground at %v has no support, and has not cracked", p)
		}
	}
	return nil
}
