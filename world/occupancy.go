package world

import "iter"

// occupants are the entities that have their feet in one tile. Items are kept apart, so
// that looking for a creature need not go through a heap. Each field is the root of a tree.
type occupants struct{ items, others uint32 }

// At yields the entities that have their feet in p and are not held, in index
// order. The caller may move or remove the entity that it was just given.
func (w *World) At(p Point) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		if w.Contains(p) {
			w.visit(w.occupants[w.Cell(p)], yield)
		}
	}
}

// ItemsAt is [World.At] for items alone.
func (w *World) ItemsAt(p Point) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		if w.Contains(p) {
			w.visit(occupants{items: w.occupants[w.Cell(p)].items}, yield)
		}
	}
}

// Within yields the entities at every tile of area, as At does.
func (w *World) Within(area Rect) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for p := range area.Clip(w.Bounds()).Points() {
			if !w.visit(w.occupants[w.Cell(p)], yield) {
				return
			}
		}
	}
}

// NonItemsWithin is [World.Within] without the items, which cost it nothing however many there are.
func (w *World) NonItemsWithin(area Rect) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for p := range area.Clip(w.Bounds()).Points() {
			if !w.visit(occupants{others: w.occupants[w.Cell(p)].others}, yield) {
				return
			}
		}
	}
}

// visit yields some occupants in index order, and reports whether it got to the end.
func (w *World) visit(o occupants, yield func(ID) bool) bool {
	return o == occupants{} || w.visitBoth(w.leftmost(o.items), w.leftmost(o.others), yield)
}

// visitBoth yields two sorted lists as one.
func (w *World) visitBoth(a, b uint32, yield func(ID) bool) bool {
	for a != 0 || b != 0 {
		if a == 0 || b != 0 && b < a {
			a, b = b, a
		}
		id, e := w.entityAt(a)
		a = e.node.next
		if !yield(id) {
			return false
		}
	}
	return true
}

// entityAt returns the entity that has an index. There must be one.
func (w *World) entityAt(index uint32) (ID, *entity) {
	p := w.entities.pages[index/pageSize]
	return makeID(index, p.tags[index%pageSize]-1), &p.rows[index%pageSize]
}

// treeOf returns the root of the tree that an entity on the map belongs in.
func (w *World) treeOf(e *entity) *uint32 {
	o := &w.occupants[w.Cell(TileAt(e.pos))]
	if e.kind.Class == Item {
		return &o.items
	}
	return &o.others
}

// link adds an entity to the occupants of the tile that it is in.
func (w *World) link(id ID, e *entity) {
	w.insertNode(w.treeOf(e), id.index())
	w.onMap.add(id)
}

// unlink takes an entity out of the occupants of the tile that it is in.
func (w *World) unlink(id ID, e *entity) {
	w.deleteNode(w.treeOf(e), id.index())
	w.onMap.delete(id)
}

// OnMap reports whether an entity is alive, and not held by another.
func (w *World) OnMap(id ID) bool { return w.onMap.has(id) }
