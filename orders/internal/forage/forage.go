// Package forage marks plants for harvest unasked: ripe crops, and wild plants for
// the keep orders that no workshop can fill.
package forage

import (
	"iter"
	"slices"

	"colony/orders/internal/container"
	"colony/orders/internal/edit"
	"colony/orders/internal/marks"
	"colony/orders/internal/production"
	"colony/orders/internal/rules"
	"colony/world"
)

// Ticks is how often plants are looked over.
const Ticks = 50

// Forager marks the plants.
type Forager struct {
	world   *world.World
	rules   *rules.Set
	marks   *marks.Book
	editor  *edit.Editor
	planner *production.Planner
	ripe    container.TileMap[bool] // the crops that have been seen; derived from the world
}

// New returns a forager that knows of the crops on the map.
func New(editor *edit.Editor, planner *production.Planner) *Forager {
	f := &Forager{
		world:   editor.World,
		rules:   editor.Rules,
		marks:   editor.Marks,
		editor:  editor,
		planner: planner,
		ripe:    container.NewTileMap[bool](editor.World),
	}
	for p := range f.world.Bounds().Points() {
		f.TileChanged(p)
	}
	return f
}

// TileChanged notes whether a tile is a ripe crop.
func (f *Forager) TileChanged(p world.Point) {
	f.ripe.Set(p, f.world.Seen(p) && f.rules.Tiles[f.world.Tile(p).ID].Crop)
}

// UnmarkedCrops yields the ripe crops that could be marked.
func (f *Forager) UnmarkedCrops() iter.Seq[world.Point] {
	return func(yield func(world.Point) bool) {
		for p := range f.ripe.All() {
			if f.marks.At(p) == nil && !f.world.Forbidden(p) && !yield(p) {
				return
			}
		}
	}
}

// MarkPlants marks the crops that the colony is short of, and the wild plants
// that its orders need.
func (f *Forager) MarkPlants() {
	const plenty = 40
	scarce := func(yield world.Stack) bool { return f.world.Stock(yield.Kind) < plenty }
	for p := range f.UnmarkedCrops() {
		if slices.ContainsFunc(f.yields(p), scarce) {
			f.mark(p, rules.DefaultPriority)
		}
	}
	for _, order := range f.planner.Standing.All() {
		if kind := f.planner.Standing.Foraged(order); kind != nil {
			f.markWildPlants(kind, order)
		}
	}
}

// markWildPlants sees that enough plants are marked to fill an order, from home outward.
func (f *Forager) markWildPlants(kind *world.Kind, order production.Order) {
	stock := f.planner.CountStock()
	missing := order.Count - stock.Goods(kind)
	if missing <= 0 {
		return
	}
	for p := range stock.Outward() {
		if !f.rules.Regrows(f.world.Tile(p), kind) || f.world.Forbidden(p) || !stock.InReach(p) {
			continue
		}
		if f.marks.At(p) == nil {
			f.mark(p, order.Priority)
		}
		missing -= rules.CountOf(kind, f.yields(p))
		if missing <= 0 {
			return
		}
	}
}

func (f *Forager) yields(p world.Point) []world.Stack {
	return f.rules.Tiles[f.world.Tile(p).ID].Harvest.Yields
}

func (f *Forager) mark(p world.Point, priority int) {
	draft := f.editor.Drafter.Clearing(rules.Harvest, p.Around(0), false)
	for i := range draft {
		draft[i].Priority = priority
	}
	f.editor.Place(draft)
}
