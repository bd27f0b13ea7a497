package edit

import (
	"slices"

	"colony/internal/record"
	"colony/orders/internal/container"
	"colony/orders/internal/marks"
	"colony/orders/internal/production"
	"colony/orders/internal/stockpiles"
	"colony/world"
)

// recorder notes what a command changes, as it was before.
type recorder struct {
	revision record.Revision
	marks    []marks.Mark
	noted    container.TileMap[int32] // the place of each in marks, counted from 1
}

func (r *recorder) noteMark(was marks.Mark) {
	if r.noted.Get(was.At) == 0 {
		r.marks = append(r.marks, was)
		r.noted.Set(was.At, int32(len(r.marks)))
	}
}

func (r *recorder) noteStockpile(p world.Point, was *stockpiles.Stockpile) {
	r.revision.Stockpiles = append(r.revision.Stockpiles, was.Record(p))
}

func (r *recorder) noteForbidding(p world.Point) {
	r.revision.Toggled = append(r.revision.Toggled, p.Record())
}

func (r *recorder) noteStanding(was, next production.Order) {
	revised := record.RevisedStanding{Was: production.OrderRecord(was), Added: int32(next.Count - was.Count)}
	r.revision.Standing = append(r.revision.Standing, revised)
}

// expectMarks makes room to note so many more marks, if a change is being recorded.
func (e *Editor) expectMarks(count int) {
	if e.recorder != nil {
		e.recorder.marks = slices.Grow(e.recorder.marks, count)
	}
}

// Record runs a change of orders, and returns what Revert needs to take it back.
func (e *Editor) Record(change func()) record.Revision {
	r := &recorder{noted: container.NewTileMap[int32](e.World)}
	e.recorder = r
	e.Marks.BeforeEdit = r.noteMark
	e.Stockpiles.BeforeChange = r.noteStockpile
	e.Standing.BeforeChange = r.noteStanding
	change()
	e.recorder = nil
	e.Marks.BeforeEdit = nil
	e.Stockpiles.BeforeChange = nil
	e.Standing.BeforeChange = nil

	r.revision.Marks = slices.Grow(r.revision.Marks, len(r.marks))
	for _, place := range r.noted.All() {
		was := r.marks[place-1]
		now := e.Marks.Copy(was.At)
		now.Worker = was.Worker // a change of worker is no change of orders
		if now != was {
			r.revision.Marks = append(r.revision.Marks, record.RevisedMark{Was: was.Record(), Left: now.HasWork()})
		}
	}
	if len(r.revision.Marks) == 0 {
		r.revision.Marks = nil // as it would be once saved and loaded
	}
	return r.revision
}

// Revert puts orders back as they were before a revision. Work that has been done
// since stays done, and whatever no longer suits the map is left out.
func (e *Editor) Revert(revision record.Revision) {
	e.revertMarks(revision.Marks)
	for _, was := range slices.Backward(revision.Stockpiles) {
		if p := world.PointFrom(was.At); was.Priority == 0 && e.World.Contains(p) {
			e.Stockpiles.Set(p, nil)
		} else {
			_ = e.Stockpiles.Restore(was) // it refuses only what a damaged save could hold
		}
	}
	for _, at := range revision.Toggled {
		if p := world.PointFrom(at); e.World.Contains(p) {
			e.World.Forbid(p, !e.World.Forbidden(p))
		}
	}
	for _, revised := range revision.Standing {
		e.revertStanding(revised)
	}
	e.Colonists.UpdateAllAccess()
	e.Jobs.MatchSoon = true
}

func (e *Editor) revertMarks(revised []record.RevisedMark) {
	removed := make([]marks.Mark, 0, len(revised))
	changed := make([]world.Point, 0, len(revised))
	for _, r := range revised {
		was, err := marks.FromRecord(r.Was, e.World, e.Rules)
		now := e.Marks.At(was.At)
		if doneSince := now == nil && r.Left; doneSince || err != nil {
			continue
		}
		if now != nil && now.SameWork(&was) {
			// Its worker goes on with it.
			was.Progress = now.Progress
			was.WaitReason = now.WaitReason
			e.Marks.Put(was)
			continue
		}
		if was.HasWork() {
			removed = append(removed, was)
		}
		changed = append(changed, was.At)
		if now != nil {
			e.Unmark(now.At)
		}
	}
	e.putBack(removed)
	for _, p := range changed {
		e.reviewPlans(p)
	}
}

// putBack restores the marks that still suit the map. A plan has room only once its
// site is marked for clearing and its floor is planned, so clearing goes first, and
// then plans from the bottom up.
func (e *Editor) putBack(removed []marks.Mark) {
	for _, was := range removed {
		if was.Clear != "" && e.Forecast.CanClear(was.At, was.Clear) {
			was.Build = nil
			e.Marks.Put(was)
		}
	}
	for _, was := range slices.Backward(removed) {
		if was.Build == nil || e.Drafter.CheckRoom(was.Build, was.At) != nil {
			continue
		}
		if e.Marks.At(was.At) == nil {
			was.EndClearing()
		}
		e.Marks.Put(was)
	}
}

func (e *Editor) revertStanding(revised record.RevisedStanding) {
	was := revised.Was
	if !was.Keep && revised.Added >= 0 {
		// What has been made since is not ordered again.
		was.Count = int32(e.Standing.StillToMake(was.Item, was.Recipe)) - revised.Added
	}
	e.Standing.End(production.Order{Keep: was.Keep, Item: was.Item, Recipe: was.Recipe})
	if was.Count > 0 {
		_ = e.Standing.Restore(was) // as for a stockpile
	}
}
