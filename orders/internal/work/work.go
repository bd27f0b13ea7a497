// Package work carries out marks.
//
// A worker's tree only adds progress. Tiles change in [Finisher.Finish], one at a time
// and each after a last safety check, since two changes that are each safe can be
// unsafe together. [Builder] makes the changes.
package work

import (
	"colony/ai"
	"colony/orders/internal/claims"
	"colony/orders/internal/colonists"
	"colony/orders/internal/items"
	"colony/orders/internal/jobs"
	"colony/orders/internal/marks"
	"colony/orders/internal/precedence"
	"colony/orders/internal/safety"
	"colony/physics"
	"colony/world"
)

// Finisher collects the marks whose work is done, and completes those that are safe.
type Finisher struct {
	World      *world.World
	Physics    *physics.Engine
	Walkers    *ai.Walkers
	Marks      *marks.Book
	Forecast   *marks.Forecast
	Claims     *claims.Ledger
	Jobs       *jobs.Board
	Colonists  *colonists.Roster
	Safety     *safety.Check
	Precedence *precedence.Graph
	Builder    *Builder

	due []world.Point // in this tick
}

// Finish completes the marks that are due.
func (f *Finisher) Finish() {
	if len(f.due) == 0 {
		return
	}
	f.World.Dispatch() // a tree may have changed a site in this very tick
	f.Safety.CatchUp()
	for _, p := range f.due[:f.allowance()] {
		f.finish(p)
	}
	f.due = f.due[:0]
}

// allowance returns how many of the changes that are due are made in this tick. Workers
// who all began at once would finish at once, again and again. Some of a great
// wave wait a tick or two, which breaks it up.
func (f *Finisher) allowance() int {
	const minChanges, colonistsPerChange, ticksPerWave = 16, 50, 4
	due := len(f.due)
	if !f.Colonists.Crowded() {
		return due
	}
	return min(due, max(minChanges, f.Colonists.Len()/colonistsPerChange, due/ticksPerWave))
}

func (f *Finisher) finish(p world.Point) {
	if m := f.Marks.At(p); m != nil && m.NextBlueprint() != nil {
		// A builder looks into the site, and may find that it has no floor.
		f.World.LookFrom(p)
		f.World.Dispatch()
	}
	m := f.Marks.At(p)
	if m == nil || !f.World.Alive(m.Worker) || !f.Colonists.Contains(m.Worker) {
		return
	}
	switch f.verdict(m) {
	case safety.Safe:
		f.Builder.Complete(m)
		// The next check must see who has lost their footing.
		f.World.Dispatch()
		f.Safety.NoteFalling(p)
	case safety.Unsafe:
		f.Claims.Evict(claims.OnSite(p))
	case safety.Wait: // the worker's leaf asks again in the next tick
	}
}

func (f *Finisher) verdict(m *marks.Mark) safety.Verdict {
	if !f.Forecast.Ready(m) || !f.workerHasMaterials(m) {
		return safety.Unsafe
	}
	f.Safety.ForgetRisks()
	f.Precedence.Reset()
	verdict := f.Safety.Verdict(f.Forecast.Work(m), m.Worker)
	if verdict == safety.Safe && f.Precedence.Blocker(m) != nil {
		return safety.Unsafe
	}
	return verdict
}

func (f *Finisher) workerHasMaterials(m *marks.Mark) bool {
	blueprint := m.NextBlueprint()
	if blueprint == nil {
		return true
	}
	for _, cost := range blueprint.Cost {
		if items.CountInLoad(f.World, m.Worker, cost.Kind) < cost.Count {
			return false
		}
	}
	return true
}
