package life

import (
	"errors"
	"fmt"
	"slices"

	"colony/internal/game/room"
	"colony/world"
)

// bedsIn lists the beds of a private room. Any other room, or none, has none to own.
func (b *beds) bedsIn(r *room.Room) []world.ID {
	if r == nil || r.Sort == nil || !r.Sort.Private {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(r.Buildings), func(id world.ID) bool { return !b.isBed(id) })
}

// sharesWithPartner reports whether every other bed in a room is that of a creature's partner, and there is one.
func (b *beds) sharesWithPartner(id, bed world.ID, r *room.Room) bool {
	all := b.bedsIn(r)
	return len(all) > 1 && !slices.ContainsFunc(all, func(other world.ID) bool {
		owner := b.owners.Get(other)
		return other != bed && (owner == nil || *owner == id || !b.tied(id, *owner, r.Sort.SharedBy))
	})
}

// isPrivate reports whether a bed would give a creature a room of its own: one that is two tiles high
// over the bed, and that it shares with nobody but a partner.
func (b *beds) isPrivate(id, bed world.ID, r *room.Room) bool {
	alone := len(b.bedsIn(r)) == 1
	return (alone || b.sharesWithPartner(id, bed, r)) && r.Contains(b.world.Place(bed).Above())
}

// OwnRoom returns the room that a creature has to itself, or shares with its partner. It may be nil.
func (l *Life) OwnRoom(id world.ID) *room.Room {
	c := l.creatures.Get(id)
	if c == nil || !l.world.Alive(c.bed) {
		return nil
	}
	if r := l.rooms.Around(c.bed); l.beds.isPrivate(id, c.bed, r) {
		return r
	}
	return nil
}

// Sleepers lists the owners of the beds in a private room.
func (l *Life) Sleepers(r *room.Room) (sleepers []world.ID) {
	for _, bed := range l.beds.bedsIn(r) {
		if owner := l.beds.owners.Get(bed); owner != nil {
			sleepers = append(sleepers, *owner)
		}
	}
	return sleepers
}

// BedToGive returns the bed that a person would have if it were given the room at a tile: the one there, or else its own,
// a free one, or one that is not its partner's.
func (l *Life) BedToGive(id world.ID, at world.Point) (world.ID, error) {
	if c := l.creatures.Get(id); c == nil || !c.isPerson() || !l.orders.Commands(id) {
		return 0, fmt.Errorf("%s cannot own a room", l.world.Title(id))
	}
	r := l.rooms.At(at)
	if r == nil || !l.world.Seen(at) {
		return 0, fmt.Errorf("%v is in no room; a room is closed by a door, and has at most %d tiles", at, room.MaxTiles)
	}
	all := l.beds.bedsIn(r)
	if len(all) == 0 {
		return 0, errors.New("that is " + r.Phrase() + ", which nobody can own")
	}
	fitness := func(bed world.ID) int {
		switch owner := l.beds.owners.Get(bed); {
		case l.orders.BuildingAt(at) == bed:
			return 4
		case owner == nil:
			return 2
		case *owner == id:
			return 3
		case l.beds.tied(id, *owner, r.Sort.SharedBy):
			return 0
		}
		return 1
	}
	return slices.MaxFunc(all, func(a, b world.ID) int { return fitness(a) - fitness(b) }), nil
}

// GiveBed makes a bed a person's own, until it is given another or the bed is given away.
func (l *Life) GiveBed(id, bed world.ID) {
	c := l.creatures.Get(id)
	if owner := l.beds.owners.Get(bed); owner != nil && *owner != id {
		l.addThoughtAbout(*owner, turnedOutThought, Subject{ID: id, Title: l.world.Title(id)})
	}
	l.beds.assign(id, c, bed)
	c.bedGiven = true
	l.logColonist(id, world.Plain, "is given %s.", l.rooms.Around(bed).Phrase())
}
