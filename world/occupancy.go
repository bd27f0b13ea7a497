package world

import (
	"iter"
)

// At yields the entities whose feet are in p and that nobody holds, in index
// order. The caller may move or remove the one that it was just given.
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

// linkTo returns the link at which id belongs in its tile's list. Lists are
// sorted so that their order does not depend on who came first.
func (w *World) linkTo(id ID, e *entity) *uint32 {
	link := &w.firstAt[w.Cell(TileAt(e.pos))]
	for *link != 0 && *link < id.index() {
		_, earlier := w.byIndex(*link)
		link = &earlier.next
	}
	return link
}

func (w *World) link(id ID, e *entity) {
	link := w.linkTo(id, e)
	e.next, *link = *link, id.index()
}

func (w *World) unlink(id ID, e *entity) { *w.linkTo(id, e), e.next = e.next, 0 }
