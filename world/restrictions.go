package world

// Dreaded reports whether timid colonists avoid p.
func (w *World) Dreaded(p Point) bool { return len(w.dreaded) > 0 && w.dreaded[p] }

// Dread sets whether timid colonists avoid p. This is not saved: the caller must
// set it again after a load.
func (w *World) Dread(p Point, dreaded bool) { w.setMember(w.dreaded, p, dreaded) }

func (w *World) setMember(set map[Point]bool, p Point, member bool) {
	if set[p] == member {
		return
	}
	if member {
		set[p] = true
	} else {
		delete(set, p)
	}
	w.notifyFeeds(p)
}

// Cordoned reports whether colonists keep out of p because it is about to flood.
func (w *World) Cordoned(p Point) bool { return len(w.cordoned) > 0 && w.cordoned[p] }

// Cordon sets whether p is cordoned. Routes take such a tile as forbidden. This is not
// saved: the caller must set it again after a load.
func (w *World) Cordon(p Point, cordoned bool) { w.setMember(w.cordoned, p, cordoned) }

// Overhung reports whether colonists keep out of p because ground is about to fall through it, or from under it.
func (w *World) Overhung(p Point) bool { return len(w.overhung) > 0 && w.overhung[p] }

// Overhang sets whether p is overhung. Routes take such a tile as forbidden. This is not
// saved: the caller must set it again after a load.
func (w *World) Overhang(p Point, overhung bool) { w.setMember(w.overhung, p, overhung) }

// Forbidden reports whether all colonists must keep out of p.
func (w *World) Forbidden(p Point) bool { return w.Contains(p) && w.forbidden[w.Cell(p)] }

// Forbid sets whether all colonists must keep out of p, which must be on the map.
func (w *World) Forbid(p Point, forbidden bool) {
	if w.Forbidden(p) != forbidden {
		w.forbidden[w.Cell(p)] = forbidden
		w.notifyFeeds(p)
	}
}
