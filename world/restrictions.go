package world

// Dreaded reports whether timid colonists avoid p.
func (w *World) Dreaded(p Point) bool { return len(w.dreaded) > 0 && w.dreaded[p] }

// Dread sets whether timid colonists avoid p. This is not saved: the caller must
// set it again after a load.
func (w *World) Dread(p Point, dreaded bool) {
	if w.dreaded[p] == dreaded {
		return
	}
	if dreaded {
		w.dreaded[p] = true
	} else {
		delete(w.dreaded, p)
	}
	w.notifyFeeds(p)
}

// Forbidden reports whether all colonists must keep out of p.
func (w *World) Forbidden(p Point) bool { return w.Contains(p) && w.forbidden[w.Cell(p)] }

// Forbid sets whether all colonists must keep out of p, which must be on the map.
func (w *World) Forbid(p Point, forbidden bool) {
	if w.Forbidden(p) != forbidden {
		w.forbidden[w.Cell(p)] = forbidden
		w.notifyFeeds(p)
	}
}
