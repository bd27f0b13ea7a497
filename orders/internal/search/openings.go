package search

import (
	"iter"
	"slices"

	"colony/orders/internal/jobs"
	"colony/orders/internal/marks"
	"colony/orders/internal/worksite"
	"colony/world"
)

// Opening is work that nobody has: a mark, or else a workshop to work or an item to haul.
type Opening struct {
	Mark   *marks.Mark
	Entity world.ID
}

// Openings yields the work of a priority that might be taken. It asks nothing of
// routes or safety. Call RequestIngredients first.
func (f *Finder) Openings(priority int) iter.Seq[Opening] {
	return func(yield func(Opening) bool) {
		for item := range f.RequestedItems() {
			if !yield(Opening{Entity: item}) {
				return
			}
		}
		for id, shop := range f.Workshops.All() {
			if shop.Stocked && shop.Priority == priority && f.Claims.Unclaimed(id) > 0 && !yield(Opening{Entity: id}) {
				return
			}
		}
		for m := range f.exposedMarks(priority) {
			if !yield(Opening{Mark: m}) {
				return
			}
		}
		for item := range f.itemsToStore(priority) {
			if !f.Requested(item) && !yield(Opening{Entity: item}) {
				return
			}
		}
	}
}

// exposedMarks yields the unclaimed marks of a priority that are not buried.
func (f *Finder) exposedMarks(priority int) iter.Seq[*marks.Mark] {
	return func(yield func(*marks.Mark) bool) {
		if !f.Marks.HasPriority(priority) {
			return
		}
		for p, own := range f.Marks.Open() {
			if int(own) == priority && worksite.Exposed(f.World, p) && !yield(f.Marks.At(p)) {
				return
			}
		}
	}
}

// itemsToStore yields the items that a stockpile of a priority has room for, and
// that are not in one as good.
func (f *Finder) itemsToStore(priority int) iter.Seq[world.ID] {
	return func(yield func(world.ID) bool) {
		if !f.Stockpiles.HasPriority(priority) {
			return
		}
		w := f.World
		hasRoom := make([]bool, len(w.Catalog().Kinds()))
		for _, kind := range w.Catalog().Kinds() {
			hasRoom[kind.Index] = kind.Class == world.Item && w.Stock(kind) > 0 && f.Stockpiles.HasRoom(kind, priority)
		}
		if !slices.Contains(hasRoom, true) {
			return
		}
		for item := range w.All(world.Item) {
			if !hasRoom[w.Kind(item).Index] || w.Holder(item) != 0 || !w.Seen(w.Place(item)) {
				continue
			}
			if f.Stockpiles.PriorityOf(item) < priority && f.Claims.Unclaimed(item) > 0 && !yield(item) {
				return
			}
		}
	}
}

// Area returns the tiles from which an opening's work might be done.
func (f *Finder) Area(o Opening) world.Rect {
	switch {
	case o.Mark != nil:
		return o.Mark.At.Around(worksite.Reach)
	case f.Workshops.Contains(o.Entity):
		return f.Buildings.UseTile(o.Entity).Around(0)
	}
	return f.World.Place(o.Entity).Around(0)
}

// JobAt returns the job that an opening is for the worker, from a tile of its area; or nil.
// The job's cost leaves out the way to that tile.
func (s *Search) JobAt(o Opening, stand world.Point) *jobs.Job {
	switch {
	case o.Mark != nil:
		return s.MarkJob(o.Mark, stand)
	case s.finder.Workshops.Contains(o.Entity):
		return s.CraftJob(o.Entity, stand)
	}
	return s.HaulJob(o.Entity, stand)
}
