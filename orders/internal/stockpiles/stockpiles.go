// Package stockpiles records where goods are to be stored, and how much room is left.
// Each tile of a stockpile holds one stack. Where there is no filter, waste gives way to other goods.
package stockpiles

import (
	"iter"
	"slices"
	"strings"

	"colony/orders/internal/buildings"
	"colony/orders/internal/claims"
	"colony/orders/internal/container"
	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/world"
)

// Stockpile is the stockpile on one tile. It is replaced, never changed.
type Stockpile struct {
	Filter   []string // the names and tags that it takes; if empty, everything
	Priority int

	taken []bool // by kind; the book fills it in
}

func (s *Stockpile) takes(kind *world.Kind) bool { return s.taken[kind.Index] }

// givesWay reports whether a kind is kept only until other goods need its place.
func (s *Stockpile) givesWay(kind *world.Kind) bool {
	return len(s.Filter) == 0 && kind.Is(rules.WasteTag)
}

// Book holds the stockpiles.
type Book struct {
	// BeforeChange, if set, is given each stockpile as it was, which may be nil.
	BeforeChange func(world.Point, *Stockpile)

	world      *world.World
	buildings  *buildings.Index
	claims     *claims.Ledger
	byTile     container.TileMap[*Stockpile]
	lastRoom   []world.Point     // by kind: where HasRoom last found some
	byFilter   map[string][]bool // see kindsTakenBy
	byPriority [rules.HighestPriority + 1]int
}

// NewBook returns a book with no stockpiles.
func NewBook(w *world.World, index *buildings.Index, ledger *claims.Ledger) *Book {
	return &Book{
		world: w, buildings: index, claims: ledger, byTile: container.NewTileMap[*Stockpile](w),
		byFilter: map[string][]bool{},
		lastRoom: make([]world.Point, len(w.Catalog().Kinds())),
	}
}

// Set puts a stockpile on a tile, or with nil removes it. Haulers on their way
// there turn back if its filter changes.
func (b *Book) Set(p world.Point, s *Stockpile) {
	old := b.At(p)
	if b.BeforeChange != nil && old != s {
		b.BeforeChange(p, old)
	}
	if old != nil {
		b.byPriority[old.Priority]--
		if s == nil || !slices.Equal(s.Filter, old.Filter) {
			b.claims.Evict(claims.OnStockpile(p))
		}
	}
	b.byTile.Set(p, s)
	if s != nil {
		b.byPriority[s.Priority]++
		s.taken = b.kindsTakenBy(s.Filter)
	}
}

// kindsTakenBy says of each kind whether a filter takes it. Equal filters share the result.
func (b *Book) kindsTakenBy(filter []string) []bool {
	key := strings.Join(filter, " ")
	if b.byFilter[key] == nil {
		for _, kind := range b.world.Catalog().Kinds() {
			b.byFilter[key] = append(b.byFilter[key], kind.Storable() && (len(filter) == 0 || slices.ContainsFunc(filter, kind.Is)))
		}
	}
	return b.byFilter[key]
}

// At returns the stockpile on a tile, or nil.
func (b *Book) At(p world.Point) *Stockpile { return b.byTile.Get(p) }

// Contains reports whether a tile is a stockpile.
func (b *Book) Contains(p world.Point) bool { return b.At(p) != nil }

// All yields the stockpiles in reading order.
func (b *Book) All() iter.Seq2[world.Point, *Stockpile] { return b.byTile.All() }

// HasPriority reports whether any stockpile has a priority.
func (b *Book) HasPriority(priority int) bool { return b.byPriority[priority] > 0 }

// HighestPriority returns the highest priority of any stockpile, or zero.
func (b *Book) HighestPriority() int {
	for priority := rules.HighestPriority; priority >= rules.LowestPriority; priority-- {
		if b.HasPriority(priority) {
			return priority
		}
	}
	return 0
}

// storedStack returns the stack that a stockpile's tile holds: the first there of the
// highest rank. Anything else on the tile is only lying about.
func (b *Book) storedStack(p world.Point, s *Stockpile) (stack world.ID) {
	highest := 0
	for id := range b.world.ItemsAt(p) {
		if rank := b.rank(id, s); rank > highest {
			stack = id
			highest = rank
		}
	}
	return stack
}

// rank orders the stacks on a tile by size, with waste below all other goods. It is
// zero for what the stockpile does not take.
func (b *Book) rank(id world.ID, s *Stockpile) int {
	const aboveWaste = 1 << 20
	switch w := b.world; {
	case !w.Alive(id) || !s.takes(w.Kind(id)):
		return 0
	case s.givesWay(w.Kind(id)):
		return w.Count(id)
	default:
		return aboveWaste + w.Count(id)
	}
}

// HoldsWaste reports whether goods that are taken to a stockpile's tile would push waste out.
func (b *Book) HoldsWaste(p world.Point) bool {
	s := b.At(p)
	stack := b.storedStack(p, s)
	return stack != 0 && s.givesWay(b.world.Kind(stack))
}

// PriorityOf returns the priority of the stockpile that holds an item, or zero.
func (b *Book) PriorityOf(item world.ID) int {
	w := b.world
	p := w.Place(item)
	s := b.At(p)
	if s == nil || w.Holder(item) != 0 {
		return 0
	}
	// This agrees with storedStack, but stops at the first rival: it is asked of every stack in a heap.
	needed := b.rank(item, s) // by a rival; of two equals, the earlier is stored
	if needed == 0 {
		return 0
	}
	for id := range w.ItemsAt(p) {
		if id == item {
			needed++
		} else if b.rank(id, s) >= needed {
			return 0
		}
	}
	return s.Priority
}

// Room returns how many more of a kind can be promised to a stockpile's tile.
func (b *Book) Room(p world.Point, kind *world.Kind) int { return b.RoomFor(0, p, kind) }

// RoomFor is Room for an owner, who may use what it has been promised already.
func (b *Book) RoomFor(owner world.ID, p world.Point, kind *world.Kind) int {
	s := b.At(p)
	if !s.takes(kind) || !worksite.HasFloor(b.world, p) || b.world.Forbidden(p) || b.buildings.At(p) != 0 {
		return 0
	}
	room := kind.Stack
	if stack := b.storedStack(p, s); stack != 0 {
		if stored := b.world.Kind(stack); stored == kind {
			room -= b.world.Count(stack)
		} else if !s.givesWay(stored) || s.givesWay(kind) {
			return 0
		}
	}
	for c := range b.claims.On(claims.OnStockpile(p)) {
		if c.Owner == owner {
			continue
		}
		if c.Item != kind {
			return 0
		}
		room -= c.Count
	}
	return max(room, 0)
}

// HasRoom reports whether any stockpile of a priority has room for a kind.
func (b *Book) HasRoom(kind *world.Kind, priority int) bool {
	hasRoom := func(p world.Point, s *Stockpile) bool {
		return s != nil && s.Priority == priority && b.Room(p, kind) > 0
	}
	if !kind.Storable() {
		return false
	}
	last := b.lastRoom[kind.Index]
	if hasRoom(last, b.At(last)) {
		return true
	}
	for p, s := range b.byTile.From(last) {
		if hasRoom(p, s) {
			b.lastRoom[kind.Index] = p
			return true
		}
	}
	return false
}

// HighestWithRoom returns the highest priority, from some up, of a stockpile that has room for a kind; or zero.
func (b *Book) HighestWithRoom(kind *world.Kind, least int) int {
	for priority := rules.HighestPriority; priority >= least; priority-- {
		if b.HasPriority(priority) && b.HasRoom(kind, priority) {
			return priority
		}
	}
	return 0
}

// Full reports whether some stockpile takes a kind, and none has room for it.
func (b *Book) Full(kind *world.Kind) bool {
	taken := false
	for p, s := range b.All() {
		if b.Room(p, kind) > 0 {
			return false
		}
		taken = taken || s.takes(kind) && worksite.HasFloor(b.world, p)
	}
	return taken
}
