package world

import "iter"

// At yields the entities that have their feet in p and are not held, in index
// order. The caller may move or remove the entity that it was just given.
func (w *World) At(p Point) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		if !w.Contains(p) {
			return
		}
		for index := w.firstAt[w.Cell(p)]; index != 0; {
			id, e := w.byIndex(index)
			index = e.next
			if !yield(id) {
				return
			}
		}
	}
}

// Within yields the entities at every tile of area, as At does.
func (w *World) Within(area Rect) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for p := range area.Clip(w.Bounds()).Points() {
			for id := range w.At(p) {
				if !yield(id) {
					return
				}
			}
		}
	}
}

func (w *World) byIndex(index uint32) (ID, *entity) {
	s := w.entities.slotAt(index)
	return s.id, &s.row
}

// findLink returns the link in a tile's list that points to id, or would if id were
// in it. Lists are sorted by index, so that the order of arrival does not matter.
func (w *World) findLink(id ID, e *entity) *uint32 {
	link := &w.firstAt[w.Cell(TileAt(e.pos))]
	for *link != 0 && *link < id.index() {
		_, earlier := w.byIndex(*link)
		link = &earlier.next
	}
	return link
}

// link adds an entity to the list of the tile that it is in.
func (w *World) link(id ID, e *entity) {
	link := w.findLink(id, e)
	e.next = *link
	*link = id.index()
}

// unlink takes an entity out of the list of the tile that it is in.
func (w *World) unlink(id ID, e *entity) {
	*w.findLink(id, e) = e.next
	e.next = 0
}
