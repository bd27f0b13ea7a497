package world

import (
	"iter"
	"slices"

	"colony/world/fixed"
)

// entity is what is read most often of any entity. It is kept small, since there are many.
type entity struct {
	kind    *Kind
	pos     fixed.Vec // unused while it is held
	holder  ID
	count   int
	node    node
	worn    bool
	removed bool // and waiting for Reap
}

// Component is the data that one package keeps for entities.
type Component interface {
	// Attach creates the data for a new entity.
	Attach(id ID, kind *Kind)
	// Detach deletes the data of an entity that is being reaped.
	Detach(id ID)
}

// Register makes a component available under a name that kinds can list, and
// attaches it to the existing entities of those kinds.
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
	id := w.ids.allocate()
	e := w.entities.Add(id)
	w.living.add(id)
	*e = entity{kind: kind, pos: pos, count: 1}
	w.link(id, e)
	w.byKind[kind.Index].Add(id)
	for _, name := range kind.Components {
		if component := w.components[name]; component != nil {
			component.Attach(id, kind)
		}
	}
	w.Emit(Event{Kind: Spawned, Who: id, At: TileAt(pos)})
	return id
}

// Remove takes an entity off the map and drops what it held. The entity stops
// being alive at once, but keeps its kind, name and components until [World.Reap].
func (w *World) Remove(id ID, cause string) { w.remove(Event{Who: id, Word: cause}) }

// Kill is [World.Remove] for a death: its event is Fatal. by is the killer, or zero.
func (w *World) Kill(id, by ID, cause string) {
	w.remove(Event{Who: id, Other: by, Word: cause, Fatal: true})
}

// Vanish is [World.Remove] for a departure that nobody is to be told of: its event is Quiet.
func (w *World) Vanish(id ID) { w.remove(Event{Who: id, Quiet: true}) }

func (w *World) remove(removal Event) {
	id := removal.Who
	if !w.Alive(id) {
		return
	}
	e := w.entities.Get(id)
	e.pos = w.Pos(id)
	for len(w.Held(id)) > 0 {
		w.Drop(w.Held(id)[0], e.pos)
	}
	w.release(id, e)
	if e.kind.Class == Item {
		w.stock[e.kind.Index] -= e.count
	}
	e.removed = true
	w.living.delete(id)
	w.byKind[e.kind.Index].Delete(id)
	w.freeName(w.Name(id))
	if e.kind.Class == Creature {
		w.endTopicsOf(id)
	}
	w.removed = append(w.removed, id)
	removal.Kind = Removed
	removal.At = TileAt(e.pos)
	w.Emit(removal)
}

// Reap deletes the entities that were removed, detaches their components and
// frees their indexes.
func (w *World) Reap() {
	// A component may remove more entities as it detaches, so the list can grow.
	for i := 0; i < len(w.removed); i++ {
		id := w.removed[i]
		for _, name := range slices.Backward(w.Kind(id).Components) {
			if component := w.components[name]; component != nil {
				component.Detach(id)
			}
		}
		w.entities.Delete(id)
		w.held.Delete(id)
		w.ownNames.Delete(id)
		w.ownFactions.Delete(id)
		w.ids.release(id)
	}
	w.removed = w.removed[:0]
}

// Alive reports whether id is an entity that has not been removed.
func (w *World) Alive(id ID) bool { return w.living.has(id) }

// Exists reports whether an entity is alive, or removed but not yet reaped. Methods
// that read an entity, such as [World.Kind] and [World.Pos], need one that exists.
func (w *World) Exists(id ID) bool { return w.entities.Get(id) != nil }

// Kind returns an entity's kind.
func (w *World) Kind(id ID) *Kind { return w.entities.Get(id).kind }

// SetKind makes a living creature one of another kind. The caller must bring its components
// up to date, and those that are detached at its end are the new kind's.
func (w *World) SetKind(id ID, kind *Kind) {
	e := w.entities.Get(id)
	w.byKind[e.kind.Index].Delete(id)
	w.byKind[kind.Index].Add(id)
	e.kind = kind
}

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

// SetPos moves an entity that nobody holds. Only physics should call it.
func (w *World) SetPos(id ID, pos fixed.Vec) {
	e := w.entities.Get(id)
	if e.removed || TileAt(pos) == TileAt(e.pos) {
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
			if !e.removed && e.kind.Class == class && !yield(id) {
				return
			}
		}
	}
}

// Census counts the living entities of a kind. A stack of items counts as one.
func (w *World) Census(kind *Kind) int { return w.byKind[kind.Index].Len() }

// OfKind yields the living entities of a kind, in index order.
func (w *World) OfKind(kind *Kind) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for id := range w.byKind[kind.Index].All() {
			if !yield(id) {
				return
			}
		}
	}
}
