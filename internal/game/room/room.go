// Package room recognises rooms, and judges their quality.
//
// A room is an open space of at most [MaxTiles], closed by solid tiles and at least one door. What stands
// in it decides its sort, and mods declare the sorts. A room is worked out from the map whenever it is
// asked for, at a cost that its size bounds. So the package has nothing to save.
package room

import (
	"errors"
	"slices"

	"colony/ai"
	"colony/internal/text"
	"colony/orders"
	"colony/world"
)

// MaxTiles is the size of the largest room.
const MaxTiles = 120

// Rooms finds the rooms of one world.
type Rooms struct {
	world  *world.World
	orders *orders.Orders
	sorts  []Spec
	prized []*world.Kind // the items that some comfort names
	open   *openSpace
}

// New returns the rooms of a world, and adds their words to a library.
func New(w *world.World, o *orders.Orders, library *ai.Library, sorts []Spec) (*Rooms, error) {
	r := &Rooms{world: w, orders: o, sorts: sorts, open: newOpenSpace(w)}
	var problems []error
	var comforts []Comfort
	for i := range sorts {
		problems = append(problems, sorts[i].validate(w.Catalog()))
		comforts = append(comforts, sorts[i].Comforts...)
	}
	for _, kind := range w.Catalog().Kinds() {
		if kind.Class == world.Item && slices.ContainsFunc(comforts, func(c Comfort) bool { return kind.Is(c.Of) }) {
			r.prized = append(r.prized, kind)
		}
	}
	r.registerWords(library)
	return r, errors.Join(problems...)
}

// Sorts lists the declared sorts of room.
func (r *Rooms) Sorts() []Spec { return r.sorts }

// Room is an enclosed space, as it was when it was found.
type Room struct {
	Sort      *Spec // nil if what is in it makes it no sort of room
	Quality   int   // from 0 to MaxQuality; 0 without a sort
	Tiles     []world.Point
	Area      world.Rect
	Buildings []world.ID // from the top left

	world *world.World
	walls []world.Point
	items []world.ID // the prized ones that lie in it
}

// At returns the room that a tile is in, or nil.
func (r *Rooms) At(p world.Point) *Room { return r.find(p, nil) }

// find is At, and notes in open, which may be nil, a space that proves too large.
func (r *Rooms) find(p world.Point, open *openSpace) *Room {
	room := r.enclose(p, open)
	if room == nil {
		return nil
	}
	r.furnish(room)
	// The last sort that fits is taken, so that a mod's comes before the base game's.
	for i := range slices.Backward(r.sorts) {
		if room.fits(&r.sorts[i]) {
			room.Sort = &r.sorts[i]
			room.Quality = room.judge()
			break
		}
	}
	return room
}

// Around returns the room that an entity is in, or nil.
func (r *Rooms) Around(id world.ID) *Room { return r.At(r.world.Place(id)) }

// enclose floods the open space around a tile. It returns nil if that is too large, or has no door.
func (r *Rooms) enclose(start world.Point, open *openSpace) *Room {
	if !r.world.Contains(start) || r.world.Shape(start).Has(world.Solid|world.Door) {
		return nil
	}
	// Most floods find no room, so nothing is allocated until one is found.
	tiles := append(make([]world.Point, 0, MaxTiles+1), start)
	walls := make([]world.Point, 0, 2*MaxTiles+2)
	visited := visitedTiles{centre: start}
	visited.add(start)
	hasDoor := false
	for i := 0; i < len(tiles); i++ {
		p := tiles[i]
		for _, next := range [...]world.Point{p.Shift(-1, 0), p.Shift(1, 0), p.Above(), p.Below()} {
			if !r.world.Contains(next) {
				continue
			}
			isNew := visited.add(next)
			if !isNew {
				continue
			}
			switch shape := r.world.Shape(next); {
			case shape.Has(world.Door):
				hasDoor = true
			case shape.Has(world.Solid):
				walls = append(walls, next)
			case len(tiles) == MaxTiles:
				open.add(append(tiles, next))
				return nil
			default:
				tiles = append(tiles, next)
			}
		}
	}
	if !hasDoor {
		return nil
	}
	room := &Room{world: r.world, Area: start.Around(0)}
	room.walls = append(room.walls, walls...)
	room.Tiles = append(room.Tiles, tiles...)
	for _, p := range tiles {
		room.Area = room.Area.Union(p.Around(0))
	}
	slices.SortFunc(room.Tiles, world.Point.Compare) // so that a room is the same from any of its tiles
	return room
}

const visitedSide = 2*MaxTiles + 1

// visitedTiles is a set of tiles, none more than MaxTiles from a centre.
type visitedTiles struct {
	centre world.Point
	bits   [visitedSide*visitedSide/64 + 1]uint64
}

// add reports whether a tile is new to the set.
func (v *visitedTiles) add(p world.Point) bool {
	i := (p.Y-v.centre.Y+MaxTiles)*visitedSide + p.X - v.centre.X + MaxTiles
	isNew := v.bits[i/64]&(1<<(i%64)) == 0
	v.bits[i/64] |= 1 << (i % 64)
	return isNew
}

// furnish lists what is in a room.
func (r *Rooms) furnish(room *Room) {
	w := r.world
	anyPrized := slices.ContainsFunc(r.prized, func(kind *world.Kind) bool { return w.Census(kind) > 0 })
	for _, p := range room.Tiles {
		if id := r.orders.BuildingAt(p); w.Alive(id) && w.Place(id) == p {
			room.Buildings = append(room.Buildings, id)
		}
		if !anyPrized {
			continue
		}
		for id := range w.At(p) {
			if w.Alive(id) && w.Holder(id) == 0 && slices.Contains(r.prized, w.Kind(id)) {
				room.items = append(room.items, id)
			}
		}
	}
}

// Count returns how many of its buildings have a name or a tag.
func (room *Room) Count(word string) (count int) {
	for _, id := range room.Buildings {
		if room.world.Kind(id).Is(word) {
			count++
		}
	}
	return count
}

func (room *Room) fits(sort *Spec) bool {
	tooFew := func(a world.Amount) bool { return room.Count(a.Kind) < a.Count }
	tooMany := func(a world.Amount) bool { return room.Count(a.Kind) > a.Count }
	return len(room.Tiles) <= sort.Largest && !slices.ContainsFunc(sort.Needs, tooFew) && !slices.ContainsFunc(sort.Most, tooMany)
}

// Contains reports whether a tile is part of the room.
func (room *Room) Contains(p world.Point) bool {
	_, found := slices.BinarySearchFunc(room.Tiles, p, world.Point.Compare)
	return found
}

// Phrase returns words such as "a fine bedroom".
func (room *Room) Phrase() string {
	if room.Sort == nil {
		return "a room with no use"
	}
	return text.Indefinite(GradeOf(room.Quality).String() + " " + text.Clean(room.Sort.Label))
}
