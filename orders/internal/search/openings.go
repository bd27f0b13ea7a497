package search

import (
	"iter"
	"slices"

	"colony/orders/internal/jobs"
	"colony/orders/internal/marks"
	"colony/orders/internal/worksite"
	"colony/world"
)

// Opening is work that nobody has: a mark, or else a workshop or a machine to work or an item to haul.
type Opening struct {
	Mark   *marks.Mark
	Entity world.ID
}

// NeedsMaterials reports whether the work is to build something that has a cost.
func (o Opening) NeedsMaterials() bool {
	return o.Mark != nil && o.Mark.NextBlueprint() != nil && len(o.Mark.Build.Cost) > 0
}

// ListOpenings lists, in a buffer, up to limit of the openings of the finder's
// priority. It asks nothing of routes or safety. Call RequestIngredients first.
func (f *Finder) ListOpenings(buffer []Opening, limit int) []Opening {
	list := buffer[:0]
	for i, r := range f.requests {
		if i == 0 || f.requests[i-1].item != r.item {
			list = append(list, Opening{Entity: r.item})
		}
	}
	for id, shop := range f.Workshops.All() {
		if shop.Stocked && shop.Priority == f.Priority && f.Claims.Unclaimed(id) > 0 {
			list = append(list, Opening{Entity: id})
		}
	}
	for id, call := range f.Calls.All() {
		if call.Priority == f.Priority && f.Calls.Worker(id) == 0 {
			list = append(list, Opening{Entity: id})
		}
	}
	for item := range f.Conveyors.Consigned() {
		if f.awaitsHauler(item) && !f.requested(item) {
			list = append(list, Opening{Entity: item})
		}
	}
	list = f.appendMarks(list, limit)
	list = f.appendItemsToStore(list, limit)
	return list[:min(len(list), limit)]
}

// awaitsHauler reports whether an item lies at an outlet, with a place of the finder's priority kept for it.
func (f *Finder) awaitsHauler(item world.ID) bool {
	return f.bookedPriority(item) == f.Priority && f.World.Holder(item) == 0 && f.Claims.Unclaimed(item) > 0
}

// appendMarks appends the unclaimed marks that are neither buried nor deferred.
func (f *Finder) appendMarks(list []Opening, limit int) []Opening {
	if !f.Marks.HasPriority(f.Priority) {
		return list
	}
	for p, priority := range f.Marks.Open() {
		if len(list) >= limit {
			break
		}
		if int(priority) == f.Priority && !f.Deferrals.Contains(p) && worksite.Exposed(f.World, p) {
			list = append(list, Opening{Mark: f.Marks.At(p)})
		}
	}
	return list
}

// appendItemsToStore appends the items that a stockpile has room for, and that are
// not in one as good.
func (f *Finder) appendItemsToStore(list []Opening, limit int) []Opening {
	if len(list) >= limit || !f.Stockpiles.HasPriority(f.Priority) {
		return list
	}
	w := f.World
	f.hasRoom = f.hasRoom[:0]
	for _, kind := range w.Catalog().Kinds() {
		f.hasRoom = append(f.hasRoom, kind.Class == world.Item && w.Stock(kind) > 0 && f.Stockpiles.HasRoom(kind, f.Priority))
	}
	if !slices.Contains(f.hasRoom, true) {
		return list
	}
	for item := range w.All(world.Item) {
		if len(list) >= limit {
			break
		}
		if !f.hasRoom[w.Kind(item).Index] || w.Holder(item) != 0 || !w.Seen(w.Place(item)) {
			continue
		}
		if f.awaitsHauler(item) || f.Conveyors.Needed(item) {
			continue
		}
		if f.Stockpiles.PriorityOf(item) < f.Priority && f.Claims.Unclaimed(item) > 0 && !f.requested(item) {
			list = append(list, Opening{Entity: item})
		}
	}
	return list
}

// Area yields the tiles from which an opening's work might be done.
func (f *Finder) Area(o Opening) iter.Seq[world.Point] {
	switch {
	case o.Mark != nil:
		return o.Mark.At.Around(worksite.Reach).Points()
	case f.Calls.Get(o.Entity) != nil:
		return f.Calls.Stands(o.Entity)
	case f.Workshops.Contains(o.Entity):
		return f.Buildings.UseTile(o.Entity).Around(0).Points()
	}
	return f.World.Place(o.Entity).Around(0).Points()
}

// JobAt returns the job that an opening is for the worker, from a tile of its area; or nil.
// The job's cost leaves out the way to that tile.
func (s *Search) JobAt(o Opening, stand world.Point) *jobs.Job {
	switch {
	case o.Mark != nil:
		return s.markJob(o.Mark, stand)
	case s.finder.Workshops.Contains(o.Entity):
		return s.craftJob(o.Entity, stand)
	case s.finder.Calls.Get(o.Entity) != nil:
		return s.machineJob(o.Entity, stand)
	}
	return s.haulJob(o.Entity, stand)
}
