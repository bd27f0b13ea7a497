package world

// Dreaded reports whether the colony's timid members keep out of p.
func (w *World) Dreaded(p Point) bool { return len(w.dreaded) > 0 && w.dreaded[p] }

// Dread closes a tile to the timid, or opens it again. The world does not save
// this: whoever sets it sets it again after a load.
func (w *World) Dread(p Point, dreaded bool) {
	if w.dreaded[p] == dreaded {
		return
	}
	w.dreaded[p] = true
	if !dreaded {
		delete(w.dreaded, p)
	}
	w.noteChange(p)
}

// Forbidden reports whether the colony is to keep out of p.
func (w *World) Forbidden(p Point) bool { return w.Contains(p) && w.forbidden[w.Cell(p)] }

// Forbid closes a tile of the map to the colony, or opens it again.
func (w *World) Forbid(p Point, forbidden bool) {
	if w.Forbidden(p) != forbidden {
		w.forbidden[w.Cell(p)] = forbidden
		w.noteChange(p)
	}
}
