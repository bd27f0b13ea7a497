// Package search works out which jobs one worker could do, and what each would
// claim. It offers nothing: package match decides who gets what.
//
// A [Finder] serves one round of matching, and caches what that round has ruled out.
// Its caches only spare work, and never change what a search finds.
package search

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/orders/internal/buildings"
	"colony/orders/internal/claims"
	"colony/orders/internal/container"
	"colony/orders/internal/conveyors"
	"colony/orders/internal/jobs"
	"colony/orders/internal/machines"
	"colony/orders/internal/marks"
	"colony/orders/internal/precedence"
	"colony/orders/internal/production"
	"colony/orders/internal/rules"
	"colony/orders/internal/safety"
	"colony/orders/internal/stockpiles"
	"colony/physics"
	"colony/world"
)

// Finder is what the searches of one round share.
type Finder struct {
	World      *world.World
	Physics    *physics.Engine
	Walkers    *ai.Walkers
	Rules      *rules.Set
	Buildings  *buildings.Index
	Marks      *marks.Book
	Forecast   *marks.Forecast
	Claims     *claims.Ledger
	Stockpiles *stockpiles.Book
	Workshops  *production.Workshops
	Calls      *machines.Calls
	Conveyors  *conveyors.Network
	Jobs       *jobs.Board
	Safety     *safety.Check
	Precedence *precedence.Graph
	Deferrals  *Deferrals
	Allowance  production.Allowance

	// Priority is that of the jobs that are looked for.
	Priority int

	tally         *tally
	helps, gaveUp bool  // see [Helper]
	highestRoom   []int // by kind, for helpers: the highest priority of any stockpile with room
	roomKnownAt   int   // the Priority that highestRoom was worked out for, in this round

	requests      []request // sorted by item
	handles       []handle  // sorted by row
	hasRoom       []bool    // scratch, by kind
	jobPool       container.Pool[jobs.Job]
	bestStockpile map[stockpileKey]int // the highest priority that may have room
	shortages     map[shortageKey]bool // what has been looked for, and not found
}

// The keys hold regions, which may differ after a load. That is safe only because a
// miss costs nothing but time: these searches do not count toward any budget.

// stockpileKey stands for all the places that reach the same stockpiles.
type stockpileKey struct {
	class  *safety.Class
	region nav.Region
	kind   *world.Kind
}

// shortageKey is a number of items that the workers of one region cannot get.
type shortageKey struct {
	class  *safety.Class
	region nav.Region
	kind   *world.Kind
	count  int // zero for an ingredient, of which any number would do
}

// Begin starts a round for so many workers. The jobs of the last one must no longer be in use.
func (f *Finder) Begin(workers int) {
	f.Safety.Refresh()
	f.Precedence.Reset()
	f.Allowance.Reset()
	f.Deferrals.beginRound(workers)
	f.tally = &f.Deferrals.tally
	f.roomKnownAt = 0
	f.requests = f.requests[:0]
	f.jobPool.Reset()
	f.listHandles()
	if f.shortages == nil {
		f.bestStockpile = map[stockpileKey]int{}
		f.shortages = map[shortageKey]bool{}
	}
	clear(f.bestStockpile)
	clear(f.shortages)
}

// HighestPriority returns the highest priority that any job could have, or zero.
func (f *Finder) HighestPriority() int {
	highest := f.Stockpiles.HighestPriority()
	for priority := highest + 1; priority <= rules.HighestPriority; priority++ {
		if f.Marks.HasPriority(priority) {
			highest = priority
		}
	}
	for _, shop := range f.Workshops.All() {
		if shop.Recipe != nil {
			highest = max(highest, shop.Priority)
		}
	}
	for _, call := range f.Calls.All() {
		highest = max(highest, call.Priority)
	}
	return highest
}

// StillOpen reports whether all that a job would claim is still there to be claimed.
func (f *Finder) StillOpen(job *jobs.Job) bool {
	for _, c := range job.Claims {
		if f.unpromised(c) < c.Count {
			return false
		}
	}
	return job.Labour != rules.Build || !f.withheld(f.Marks.At(job.Site))
}

// withheld reports whether what a mark builds next takes materials that are kept for a
// higher priority.
func (f *Finder) withheld(m *marks.Mark) bool {
	blueprint := m.NextBlueprint()
	return blueprint != nil && f.Allowance.Withheld(blueprint, m.Priority) != nil
}

// unpromised returns how much of a claim's target is promised to nobody.
func (f *Finder) unpromised(c claims.Claim) int {
	switch c.Target.Kind {
	case claims.Entity:
		return f.Claims.Unclaimed(c.Target.Entity)
	case claims.Stockpile:
		return f.Stockpiles.Room(c.Target.At, c.Item)
	case claims.Delivery:
		return f.Workshops.Unpromised(c.Target.Entity, c.Item)
	default:
		return 1 - f.Claims.Total(c.Target, nil)
	}
}

// newJob returns a copy of a job, with no claims, that is good for this round.
func (f *Finder) newJob(job jobs.Job) *jobs.Job {
	pooled := f.jobPool.Get()
	job.Claims = pooled.Claims[:0]
	*pooled = job
	return pooled
}
