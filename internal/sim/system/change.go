package system

import (
	"cmp"
	"slices"

	"colony/physics"
	"colony/world"
)

// change is a new kind or a new faction for a creature. It waits for [Set.Settle], since the
// script that asks for it may be a leaf of the very tree that must end.
type change struct {
	id      world.ID
	kind    *world.Kind // nil if that stays
	faction string      // "" if that stays
	room    world.Point // where it goes if, by then, it does not fit where it is
}

// ChangeCreature gives a living creature another kind, another faction or both, when the game
// next settles. It reports whether there is room for what the creature would be.
func (s *Set) ChangeCreature(id world.ID, kind *world.Kind, faction string) bool {
	c := change{id: id, kind: kind, faction: faction, room: s.World.Place(id)}
	if kind != nil {
		room, found := s.findRoom(s.Scripts.Rules.Profiles[kind.Name].Figure(), c.room)
		if !found {
			return false
		}
		c.room = room
	}
	s.changes = append(s.changes, c)
	return true
}

// findRoom returns a tile or, if a figure does not fit there, one beside it where it does.
func (s *Set) findRoom(figure physics.Figure, at world.Point) (room world.Point, found bool) {
	for _, p := range []world.Point{at, at.Shift(-1, 0), at.Shift(1, 0), at.Below(), at.Above()} {
		if s.World.Contains(p) && figure.Fits(s.World, p) {
			return p, true
		}
	}
	return at, false
}

// applyChanges makes the changes that wait. Ending an action runs scripts, which only look.
func (s *Set) applyChanges() {
	for _, c := range s.changes {
		if s.World.Alive(c.id) {
			s.apply(c)
		}
	}
	s.changes = s.changes[:0]
}

func (s *Set) apply(c change) {
	w, id := s.World, c.id
	if c.kind != nil && !s.Scripts.Rules.Profiles[c.kind.Name].Figure().Fits(w, c.room) {
		c.kind = nil // the room has been filled in since
	}
	oldKind, oldFaction, oldFigure := w.Kind(id), w.Faction(id), s.Walkers.Profile(id).Figure()
	if cmp.Or(c.kind, oldKind) == oldKind && cmp.Or(c.faction, oldFaction) == oldFaction {
		if c.faction != "" {
			w.SetFaction(id, c.faction) // it is now its own, and outlasts a change of kind
		}
		return
	}
	s.Story.BeforeChange(id)
	s.Minds.Interrupt(id)
	if c.faction != "" {
		w.SetFaction(id, c.faction)
	}
	if c.kind != nil && c.kind != oldKind {
		s.changeKind(id, c.kind)
	}
	if w.Faction(id) != oldFaction {
		if s.Lead.Who() == id {
			s.Lead.Stop()
		}
		s.Story.LeaveRaids(id)
	}
	s.Orders.UpdateFaction(id)
	s.Life.UpdateFaction(id)
	s.Combat.Update(id)
	s.Minds.Nudge(id)
	if figure := s.Walkers.Profile(id).Figure(); figure != oldFigure {
		s.makeRoom(id, figure, c.room)
	}
}

func (s *Set) changeKind(id world.ID, kind *world.Kind) {
	old := s.World.Kind(id)
	s.Scripts.ChangeKind(id, func() { s.World.SetKind(id, kind) })
	s.Physics.UpdateKind(id)
	s.Life.UpdateKind(id, s.Scripts.Rules.Profiles[kind.Name])
	// An action that both kinds have stays as it is, since the player may have switched it off.
	for _, action := range s.Minds.BornWith(old) {
		if !slices.Contains(s.Minds.BornWith(kind), action) {
			s.Minds.Revoke(id, action)
		}
	}
	for _, action := range s.Minds.BornWith(kind) {
		if !slices.Contains(s.Minds.BornWith(old), action) {
			s.Minds.Grant(id, action)
		}
	}
}

// makeRoom moves a creature that has grown into a roof, or is in a door that it can no longer
// pass. Any creature with a new figure gives up its step, which was planned for the old one.
func (s *Set) makeRoom(id world.ID, figure physics.Figure, fallback world.Point) {
	s.Walkers.Abandon(id)
	pos, halfWidth := s.World.Pos(id), figure.HalfWidth
	left, right := pos, pos
	left.X -= halfWidth
	right.X += halfWidth
	clearOfRoof := pos.Y == s.World.Place(id).Foot().Y || figure.Fits(s.World, s.World.Place(id).Above())
	if clearOfRoof && figure.Fits(s.World, world.TileAt(left)) && figure.Fits(s.World, world.TileAt(right)) {
		return
	}
	room, found := s.findRoom(figure, s.World.Place(id))
	if !found {
		room = fallback
	}
	s.Physics.Teleport(id, room)
}
