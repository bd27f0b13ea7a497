package world

import (
	"iter"
	"slices"
	"strings"

	"colony/world/fixed"
)

type entity struct {
	kind   *Kind
	pos    fixed.Vec // unused while it is held
	holder ID
	next   uint32 // the index of the next entity on its tile
	worn   bool
	dead   bool
	count  int
	held   []ID // sorted
	name   string
}

// Component is one package's part of an entity.
type Component interface {
	// Attach gives a new entity the part, in its starting state.
	Attach(id ID, kind *Kind)
	// Detach takes the part from an entity that is gone.
	Detach(id ID)
}

// Register makes a component available to kinds under a name, and attaches it
// to the entities that already need it.
func (w *World) Register(name string, component Component) {
	w.components[name] = component
	for id, e := range w.entities.All() {
		if slices.Contains(e.kind.Components, name) {
			component.Attach(id, e.kind)
		}
	}
}

// Spawn makes a creature or a building with its feet at pos.
func (w *World) Spawn(kind *Kind, pos fixed.Vec) ID {
	var index uint32
	if last := len(w.free) - 1; last >= 0 {
		index, w.free = w.free[last], w.free[:last]
	} else {
		index = uint32(len(w.generations))
		w.generations = append(w.generations, 0)
	}
	id := makeID(index, w.generations[index])
	e := w.entities.Add(id)
	*e = entity{kind: kind, pos: pos, count: 1}
	w.link(id, e)
	w.census[kind.Index]++
	for _, name := range kind.Components {
		if component := w.components[name]; component != nil {
			component.Attach(id, kind)
		}
	}
	w.Emit(Event{Kind: Spawned, Who: id, At: TileAt(pos)})
	return id
}

// Remove ends an entity, and lets fall what it held. It stops being alive at
// once, and keeps its kind, name and components until Reap.
func (w *World) Remove(id ID, cause string) {
	if !w.Alive(id) {
		return
	}
	e := w.entities.Get(id)
	e.pos = w.Pos(id)
	for len(e.held) > 0 {
		w.Drop(e.held[0], e.pos)
	}
	w.lift(id, e)
	if e.kind.Class == Item {
		w.stock[e.kind.Index] -= e.count
	}
	e.dead = true
	w.census[e.kind.Index]--
	delete(w.names, strings.ToLower(e.name))
	w.dead = append(w.dead, id)
	w.Emit(Event{Kind: Removed, Who: id, At: TileAt(e.pos), Word: cause})
}

// Reap forgets the entities that were removed, and frees their indexes.
func (w *World) Reap() {
	for i := 0; i < len(w.dead); i++ {
		id := w.dead[i]
		for _, name := range slices.Backward(w.Kind(id).Components) {
			if component := w.components[name]; component != nil {
				component.Detach(id)
			}
		}
		w.entities.Delete(id)
		w.generations[id.index()] = (w.generations[id.index()] + 1) & generationMask
		w.free = append(w.free, id.index())
	}
	w.dead = w.dead[:0]
}

// Alive reports whether id names an entity that has not been removed. The
// methods below need an entity that is alive, or not yet reaped.
func (w *World) Alive(id ID) bool {
	e := w.entities.Get(id)
	return e != nil && !e.dead
}

// Exists reports whether an entity is alive, or removed and not yet reaped.
func (w *World) Exists(id ID) bool { return w.entities.Get(id) != nil }

// Kind returns what an entity is.
func (w *World) Kind(id ID) *Kind { return w.entities.Get(id).kind }

// Pos returns an entity's bottom centre, or that of its holder.
func (w *World) Pos(id ID) fixed.Vec {
	e := w.entities.Get(id)
	if e.holder != 0 {
		return w.Pos(e.holder)
	}
	return e.pos
}

// Place returns the tile that an entity's feet are in.
func (w *World) Place(id ID) Point { return TileAt(w.Pos(id)) }

// Footprint returns the tiles that a building covers.
func (w *World) Footprint(id ID) Rect { return w.Kind(id).Footprint(w.Place(id)) }

// Footprint returns the tiles covered by a building whose bottom left is at.
func (k *Kind) Footprint(at Point) Rect { return Span(at, at.Shift(k.Size.X-1, 1-k.Size.Y)) }

// SetPos moves an entity that nobody holds. Only physics should call it.
func (w *World) SetPos(id ID, pos fixed.Vec) {
	e := w.entities.Get(id)
	if e.dead || TileAt(pos) == TileAt(e.pos) {
		e.pos = pos
		return
	}
	w.unlink(id, e)
	e.pos = pos
	w.link(id, e)
}

// All yields the living entities of a class, in index order.
func (w *World) All(class Class) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for id, e := range w.entities.All() {
			if !e.dead && e.kind.Class == class && !yield(id) {
				return
			}
		}
	}
}

// Census counts the living entities of a kind. A stack of items is one.
func (w *World) Census(kind *Kind) int { return w.census[kind.Index] }
