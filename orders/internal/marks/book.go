package marks

import (
	"bytes"
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"colony/orders/internal/container"
	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/world"
)

// Book holds the marks, with indexes that spare searches from reading them all.
type Book struct {
	// BeforeEdit, if set, is given each mark as it was.
	BeforeEdit func(Mark)

	world   *world.World
	byTile  container.TileMap[*Mark]
	workers container.TileMap[world.ID] // a claim on a tile outlasts any edit of its mark

	sites       container.TileMap[*Mark] // every tile that a planned thing will take up
	marked      tileBits
	digs        tileBits                 // the marks that dig, and build nothing
	open        container.TileMap[uint8] // the priority of each mark that nobody has claimed
	openTiles   tileBits                 // those of open
	byPriority  [rules.HighestPriority + 1]int
	materials   []tally // by kind: what all planned things will take
	underWay    []tally // the same, for the marks that have a worker
	connections connectionIndex
}

// tally is a count for each priority, and at index zero their sum.
type tally [rules.HighestPriority + 1]int

// addCost adds a mark's materials to some tallies if sign is 1, and removes them if it is -1.
func addCost(byKind []tally, m *Mark, sign int) {
	if m.Build == nil {
		return
	}
	for _, cost := range m.Build.Cost {
		byKind[cost.Kind.Index][0] += sign * cost.Count
		byKind[cost.Kind.Index][m.Priority] += sign * cost.Count
	}
}

// NewBook returns a book with no marks.
func NewBook(w *world.World) *Book {
	return &Book{
		world:     w,
		byTile:    container.NewTileMap[*Mark](w),
		workers:   container.NewTileMap[world.ID](w),
		sites:     container.NewTileMap[*Mark](w),
		marked:    newTileBits(w),
		digs:      newTileBits(w),
		open:      container.NewTileMap[uint8](w),
		openTiles: newTileBits(w),
		materials: make([]tally, len(w.Catalog().Kinds())),
		underWay:  make([]tally, len(w.Catalog().Kinds())),
	}
}

// Edit changes the mark on a tile. There may be none before, and one that is left
// with no work is removed.
func (b *Book) Edit(p world.Point, change func(*Mark)) {
	m := b.At(p)
	if m == nil {
		m = &Mark{At: p, Priority: rules.DefaultPriority}
	} else {
		b.index(m, -1)
	}
	if b.BeforeEdit != nil {
		b.BeforeEdit(*m)
	}
	change(m)
	if m.HasWork() {
		b.index(m, 1)
	}
	b.Assign(p, b.workers.Get(p))
}

// ScaleCost changes what a blueprint costs, and with that what its marks will take.
func (b *Book) ScaleCost(blueprint *rules.Blueprint, percent int) {
	count := func(sign int) {
		for _, m := range b.All() {
			if m.Build == blueprint {
				addCost(b.materials, m, sign)
				b.indexWorker(m, sign)
			}
		}
	}
	count(-1)
	blueprint.ScaleCost(percent)
	count(1)
}

// Put replaces the mark on a tile.
func (b *Book) Put(m Mark) { b.Edit(m.At, func(old *Mark) { *old = m }) }

// Assign notes who has claimed the work on a tile, or with zero that nobody has.
func (b *Book) Assign(p world.Point, worker world.ID) {
	b.workers.Set(p, worker)
	var openPriority uint8
	if m := b.At(p); m != nil {
		b.indexWorker(m, -1)
		m.Worker = worker
		b.indexWorker(m, 1)
		if worker == 0 {
			openPriority = uint8(m.Priority)
		}
	}
	b.openTiles.set(p, openPriority != 0)
	b.open.Set(p, openPriority)
}

// index adds a mark to the indexes if sign is 1, and removes it if sign is -1.
func (b *Book) index(m *Mark, sign int) {
	entry := m
	if sign < 0 {
		entry = nil
	}
	b.byTile.Set(m.At, entry)
	b.byPriority[m.Priority] += sign
	b.marked.set(m.At, sign > 0)
	b.digs.set(m.At, sign > 0 && m.Clear == rules.Dig && m.Build == nil)
	if m.Connects {
		b.connections.update(m, sign > 0)
	}
	if m.Build == nil {
		return
	}
	for p := range m.Build.Footprint(m.At).Points() {
		b.sites.Set(p, entry)
	}
	addCost(b.materials, m, sign)
	b.indexWorker(m, sign)
}

func (b *Book) indexWorker(m *Mark, sign int) {
	if m.Worker != 0 && m.NextBlueprint() != nil {
		addCost(b.underWay, m, sign)
	}
}

// At returns the mark on a tile, or nil.
func (b *Book) At(p world.Point) *Mark { return b.byTile.Get(p) }

// Digs reports whether a tile is marked to be dug. It seldom has to fetch the mark.
func (b *Book) Digs(p world.Point) bool {
	return b.digs.has(p) || b.marked.has(p) && b.At(p).Clear == rules.Dig
}

// PlannedOver returns the mark of the thing that is to be built over a tile, or nil.
func (b *Book) PlannedOver(p world.Point) *Mark { return b.sites.Get(p) }

// Covering returns the mark on a tile, or else that of a thing planned over it, or nil.
func (b *Book) Covering(p world.Point) *Mark {
	if m := b.At(p); m != nil {
		return m
	}
	return b.PlannedOver(p)
}

// Copy returns a copy of the mark on a tile, or a blank mark.
func (b *Book) Copy(p world.Point) Mark {
	if m := b.At(p); m != nil {
		return *m
	}
	return Mark{At: p, Priority: rules.DefaultPriority}
}

// Len counts the marks.
func (b *Book) Len() int { return b.byTile.Len() }

// HasPriority reports whether any mark has a priority.
func (b *Book) HasPriority(priority int) bool { return b.byPriority[priority] > 0 }

// MaterialNeeded returns how many of a kind of item all planned things will take.
func (b *Book) MaterialNeeded(kind *world.Kind) int { return b.materials[kind.Index][0] }

// SiteRadius is how near the marks are that count as one building site.
const SiteRadius = 16

// AtSite yields the marks of the building site round a tile.
func (b *Book) AtSite(p world.Point) iter.Seq[*Mark] { return b.Within(p.Around(SiteRadius)) }

// SiteNeeds reports whether anything that is planned round a tile takes a kind.
func (b *Book) SiteNeeds(p world.Point, kind *world.Kind) bool {
	if b.MaterialNeeded(kind) == 0 {
		return false
	}
	for m := range b.AtSite(p) {
		if m.Takes(kind) > 0 {
			return true
		}
	}
	return false
}

// MaterialNeededAt is MaterialNeeded for the marks of one priority.
func (b *Book) MaterialNeededAt(kind *world.Kind, priority int) int {
	return b.materials[kind.Index][priority]
}

// MaterialUnderWay returns how many of a kind are for what builders have set out to build,
// up to a priority.
func (b *Book) MaterialUnderWay(kind *world.Kind, upTo int) (count int) {
	for priority := rules.LowestPriority; priority <= upTo; priority++ {
		count += b.underWay[kind.Index][priority]
	}
	return count
}

// AnyInReach reports whether any mark is within reach of a tile.
func (b *Book) AnyInReach(stand world.Point) bool { return b.marked.inReach(stand) != 0 }

// All yields every mark, in reading order.
func (b *Book) All() iter.Seq2[world.Point, *Mark] { return b.byTile.All() }

// Within yields the marks in an area.
func (b *Book) Within(area world.Rect) iter.Seq[*Mark] {
	return func(yield func(*Mark) bool) {
		for p := range area.Points() {
			if m := b.At(p); m != nil && !yield(m) {
				return
			}
		}
	}
}

// Open yields the tile and the priority of each unclaimed mark, in reading order.
func (b *Book) Open() iter.Seq2[world.Point, uint8] { return b.open.All() }

// OpenInReach is Open for the marks within reach of a tile, the nearest first.
func (b *Book) OpenInReach(stand world.Point) iter.Seq2[world.Point, uint8] {
	return func(yield func(world.Point, uint8) bool) {
		for rest := b.openTiles.nearestFirst(stand); rest != 0; rest &= rest - 1 {
			offset := worksite.NearestFirst[bits.TrailingZeros32(rest)]
			p := stand.Shift(offset.X, offset.Y)
			if !yield(p, b.open.Get(p)) {
				return
			}
		}
	}
}

// Check returns an error if the indexes disagree with the marks.
func (b *Book) Check() error {
	fresh := NewBook(b.world)
	for p, m := range b.All() {
		fresh.index(m, 1)
		fresh.Assign(p, m.Worker)
	}
	if fresh.byPriority != b.byPriority ||
		!slices.Equal(fresh.materials, b.materials) ||
		!slices.Equal(fresh.underWay, b.underWay) ||
		!fresh.connections.equal(&b.connections) ||
		!fresh.open.Equal(&b.open) ||
		!bytes.Equal(fresh.marked.bytes, b.marked.bytes) ||
		!bytes.Equal(fresh.digs.bytes, b.digs.bytes) ||
		!bytes.Equal(fresh.openTiles.bytes, b.openTiles.bytes) ||
		fresh.sites.Len() != b.sites.Len() {
		return fmt.Errorf("the indexes of the %d marks are out of date", b.Len())
	}
	return nil
}
