// Package edit changes what is ordered: it places and cancels marks, drops those that
// the map no longer allows, and takes a command back. Workers lose their claims on
// whatever changes under them.
package edit

import (
	"colony/orders/internal/claims"
	"colony/orders/internal/colonists"
	"colony/orders/internal/draft"
	"colony/orders/internal/jobs"
	"colony/orders/internal/marks"
	"colony/orders/internal/production"
	"colony/orders/internal/rules"
	"colony/orders/internal/stockpiles"
	"colony/world"
)

// Editor makes the changes.
type Editor struct {
	World      *world.World
	Rules      *rules.Set
	Marks      *marks.Book
	Forecast   *marks.Forecast
	Claims     *claims.Ledger
	Stockpiles *stockpiles.Book
	Standing   *production.StandingOrders
	Colonists  *colonists.Roster
	Jobs       *jobs.Board
	Drafter    *draft.Drafter

	recorder *recorder // set during Record
}

// Place puts a draft's marks on the map.
func (e *Editor) Place(draft []marks.Mark) {
	e.expectMarks(len(draft))
	for _, m := range draft {
		old := e.Marks.At(m.At)
		if old != nil && (old.NextLabour() != m.NextLabour() || old.NextBlueprint() != m.NextBlueprint() || m.WaitReason != "") {
			e.Claims.Evict(claims.OnSite(m.At))
			m.Progress = 0
		}
		// Its worker may have been chosen only because it would be shut out otherwise.
		if old != nil && m.Forced() && !old.Forced() && e.Forecast.Throws(old) != 0 {
			e.Claims.Evict(claims.OnSite(m.At))
		}
		e.Marks.Put(m)
	}
	// A plan may have counted on a floor that is now to be something else.
	for _, m := range draft {
		e.reviewPlans(m.At)
	}
	e.Jobs.MatchSoon = true
}

// Unmark removes the mark on a tile.
func (e *Editor) Unmark(p world.Point) {
	e.Claims.Evict(claims.OnSite(p))
	e.Marks.Put(marks.Mark{At: p})
}

// Cancel clears tiles of marks, stockpiles and forbidden areas.
func (e *Editor) Cancel(tiles []world.Point) {
	e.expectMarks(min(len(tiles), e.Marks.Len()))
	for _, p := range tiles {
		for e.Marks.Covering(p) != nil {
			m := e.Marks.Covering(p)
			if m.Connects {
				e.dissolveConnection(m.Goal)
			}
			e.Unmark(m.At)
		}
		e.Stockpiles.Set(p, nil)
		e.setForbidden(p, false)
	}
	// What was planned for ground that will now not be cleared has no room.
	for _, p := range tiles {
		e.reviewPlans(p)
	}
}

// dissolveConnection makes plain orders of a connection's marks, so that it is not repaired.
func (e *Editor) dissolveConnection(goal world.Point) {
	for m := range e.Marks.Connection(goal) {
		e.Marks.Edit(m.At, func(m *marks.Mark) {
			m.Connects = false
			m.Goal = world.Point{}
		})
	}
}

// Prioritise sets the priority of the marks and stockpiles on some tiles.
func (e *Editor) Prioritise(tiles []world.Point, priority int) {
	e.expectMarks(min(len(tiles), e.Marks.Len()))
	for _, p := range tiles {
		if m := e.Marks.Covering(p); m != nil {
			e.Marks.Edit(m.At, func(m *marks.Mark) { m.Priority = priority })
		}
		if old := e.Stockpiles.At(p); old != nil {
			e.Stockpiles.Set(p, &stockpiles.Stockpile{Filter: old.Filter, Priority: priority})
		}
	}
}

// Stockpile makes tiles a stockpile with a filter. Those that were one keep their priority.
func (e *Editor) Stockpile(tiles []world.Point, filter []string) {
	for _, p := range tiles {
		stockpile := &stockpiles.Stockpile{Filter: filter, Priority: rules.DefaultPriority}
		if old := e.Stockpiles.At(p); old != nil {
			stockpile.Priority = old.Priority
		}
		e.Stockpiles.Set(p, stockpile)
	}
	e.Jobs.MatchSoon = true
}

// Forbid keeps the colony's routes and hauling out of an area.
func (e *Editor) Forbid(area world.Rect) {
	for p := range area.Points() {
		e.setForbidden(p, true)
	}
	e.Colonists.UpdateAllAccess()
}

func (e *Editor) setForbidden(p world.Point, forbidden bool) {
	if e.recorder != nil && e.World.Forbidden(p) != forbidden {
		e.recorder.noteForbidding(p)
	}
	e.World.Forbid(p, forbidden)
}

// FollowVein marks the ore that touches a tile which has just been dug.
func (e *Editor) FollowVein(dug world.Point, ore *world.Tile, priority int) {
	w := e.World
	dig := func(p world.Point, follow bool) {
		if !e.Forecast.CanClear(p, rules.Dig) {
			return
		}
		e.Marks.Edit(p, func(m *marks.Mark) {
			if m.Clear == "" {
				m.Clear = rules.Dig
				m.Priority = priority
			}
			m.FollowsVein = m.FollowsVein || follow
		})
	}
	for p := range dug.Around(1).Points() {
		if !w.Seen(p) || w.Tile(p) != ore {
			continue
		}
		dig(p, true)
		// Ore that touches only at a corner is reached by digging the tile beside it.
		beside, sameColumn := world.Pt(p.X, dug.Y), world.Pt(dug.X, p.Y)
		if !world.ClearLine(w, dug, p) && w.Tile(sameColumn) != ore {
			dig(beside, w.Tile(beside) == ore)
		}
	}
}
