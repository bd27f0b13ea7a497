package orders

import (
	"slices"

	"colony/world"
)

// store is the stockpile on one tile. It is replaced, never changed.
type store struct {
	filter   []string // the names and tags that it takes; if empty, everything
	priority int
}

func (s *store) takes(kind *world.Kind) bool {
	return len(s.filter) == 0 || slices.ContainsFunc(s.filter, kind.Is)
}

type storeBook struct {
	tiles      plane[*store]
	byPriority [HighestPriority + 1]int
}

// highest returns the highest priority of any stockpile, or zero.
func (b *storeBook) highest() (priority int) {
	for priority = HighestPriority; priority > 0 && b.byPriority[priority] == 0; {
		priority--
	}
	return priority
}

func (o *Orders) setStore(p world.Point, s *store) {
	old := o.stores.tiles.get(p)
	if o.revision != nil && old != s {
		o.revision.Stores = append(o.revision.Stores, old.record(p))
	}
	if old != nil {
		o.stores.byPriority[old.priority]--
		if s == nil || !slices.Equal(s.filter, old.filter) {
			o.evict(target{kind: shelfTarget, at: p}, everyone)
		}
	}
	o.stores.tiles.set(p, s)
	if s != nil {
		o.stores.byPriority[s.priority]++
	}
}

// Storable lists the tiles of an area that can be a stockpile: those that are
// open and have a floor, or will once their marks are done.
func (o *Orders) Storable(area world.Rect) (tiles []world.Point) {
	for p := range area.Points() {
		m, tile := o.marks.tiles.get(p), o.world.KnownTile(p)
		open := !tile.Solid && !o.flooded(p) || m != nil && m.clear != "" && !o.outcome(m).Solid
		if open && o.willHaveFloor(p, false) && o.covered.get(p) == 0 {
			tiles = append(tiles, p)
		}
	}
	return tiles
}

// Stockpile makes tiles a stockpile for the items that a filter names, by kind
// or by tag. An empty filter takes everything.
func (o *Orders) Stockpile(tiles []world.Point, filter []string) {
	for _, p := range tiles {
		s := &store{filter: filter, priority: DefaultPriority}
		if old := o.stores.tiles.get(p); old != nil {
			s.priority = old.priority
		}
		o.setStore(p, s)
	}
	o.rematch = true
}

// StockpileAt returns the filter and the priority of a tile's stockpile, if it
// has one.
func (o *Orders) StockpileAt(p world.Point) (filter []string, priority int, ok bool) {
	if s := o.stores.tiles.get(p); s != nil {
		return s.filter, s.priority, true
	}
	return nil, 0, false
}

// shelved returns the stack that a stockpile's tile holds: the largest there
// that it takes. Anything else on the tile is only lying about.
func (o *Orders) shelved(p world.Point, s *store) (stack world.ID) {
	w := o.world
	for id := range w.At(p) {
		if kind := w.Kind(id); kind.Class == world.Item && s.takes(kind) && (stack == 0 || w.Count(id) > w.Count(stack)) {
			stack = id
		}
	}
	return stack
}

// storedAt returns the priority of the stockpile that holds an item, or zero.
func (o *Orders) storedAt(item world.ID) int {
	p := o.world.Place(item)
	if s := o.stores.tiles.get(p); s != nil && o.shelved(p, s) == item {
		return s.priority
	}
	return 0
}

// shelfRoom returns how many more of a kind can be promised to a tile.
func (o *Orders) shelfRoom(p world.Point, s *store, kind *world.Kind) int {
	if !s.takes(kind) || !o.hasFloor(p) || o.world.Forbidden(p) || o.covered.get(p) != 0 {
		return 0
	}
	room := kind.Stack
	if stack := o.shelved(p, s); stack != 0 {
		if o.world.Kind(stack) != kind {
			return 0
		}
		room -= o.world.Count(stack)
	}
	for _, c := range o.ledger.on(target{kind: shelfTarget, at: p}) {
		if c.item != kind {
			return 0
		}
		room -= c.count
	}
	return max(room, 0)
}

func (q *inquiry) overflow() world.ID {
	w := q.world
	full := map[*world.Kind]bool{}
	for item := range w.All(world.Item) {
		if w.Holder(item) != 0 || q.unclaimed(item) < w.Count(item) || !w.Seen(w.Place(item)) || q.storedAt(item) > 0 {
			continue
		}
		kind := w.Kind(item)
		if _, known := full[kind]; !known {
			full[kind] = q.fullOf(kind)
		}
		if full[kind] && q.production().inReach(w.Place(item)) {
			return item
		}
	}
	return 0
}

func (o *Orders) fullOf(kind *world.Kind) (taken bool) {
	for p, s := range o.stores.tiles.all() {
		if o.shelfRoom(p, s, kind) > 0 {
			return false
		}
		taken = taken || s.takes(kind) && o.hasFloor(p)
	}
	return taken
}
