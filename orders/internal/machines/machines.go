// Package machines keeps the calls of buildings that want a worker, and has them worked.
//
// A call is an opening for the labour of crafting. What the work does is left to whoever
// handles [machinery.Turned]. A machine that does not call costs nothing.
package machines

import (
	"errors"
	"fmt"
	"iter"

	"colony/ai"
	"colony/internal/machinery"
	"colony/internal/record"
	"colony/orders/internal/buildings"
	"colony/orders/internal/claims"
	"colony/orders/internal/jobs"
	"colony/orders/internal/rules"
	"colony/orders/internal/worksite"
	"colony/world"
	"colony/world/fixed"
)

// shiftTicks is how long a worker stays before it is matched again, so that more urgent
// work can have it.
const shiftTicks = 15 * world.TicksPerSecond

// Call is a machine's wish to be worked.
type Call struct {
	Priority int
	progress fixed.Num // toward the next turn
}

// Calls holds the calls of one colony.
type Calls struct {
	World     *world.World
	Walkers   *ai.Walkers
	Rules     *rules.Set
	Buildings *buildings.Index
	Claims    *claims.Ledger
	Jobs      *jobs.Board

	byID world.Table[Call]
}

// Rule returns how an entity is worked, or nil if it is no machine.
func (cs *Calls) Rule(id world.ID) *rules.Worked {
	if !cs.World.Exists(id) {
		return nil
	}
	return cs.Rules.Buildings[cs.World.Kind(id).Index].Worked
}

// Get returns a machine's call, or nil.
func (cs *Calls) Get(id world.ID) *Call { return cs.byID.Get(id) }

// All yields every call.
func (cs *Calls) All() iter.Seq2[world.ID, *Call] { return cs.byID.All() }

// Open begins a machine's call, or changes its priority.
func (cs *Calls) Open(id world.ID, priority int) {
	call := cs.byID.Add(id)
	if call.Priority != priority {
		call.Priority = priority
		cs.Jobs.MatchSoon = true
	}
}

// Close ends a machine's call, and sends away whoever had answered it.
func (cs *Calls) Close(id world.ID) {
	if cs.Get(id) != nil {
		cs.byID.Delete(id)
		cs.Claims.Evict(claims.OnEntity(id))
	}
}

// Worker returns who has answered a machine's call, or zero.
func (cs *Calls) Worker(id world.ID) world.ID {
	if cs.Get(id) == nil {
		return 0
	}
	return cs.Claims.First(claims.OnEntity(id)).Owner
}

// AnsweredBy returns the machine whose call a worker has answered, or zero.
func (cs *Calls) AnsweredBy(worker world.ID) world.ID {
	for _, claim := range cs.Claims.Of(worker) {
		if claim.Target.Kind == claims.Entity && cs.Get(claim.Target.Entity) != nil {
			return claim.Target.Entity
		}
	}
	return 0
}

// Running reports whether a machine's worker has arrived.
func (cs *Calls) Running(id world.ID) bool {
	worker := cs.Worker(id)
	return worker != 0 && len(cs.Walkers.Ahead(worker)) == 0 && cs.CanWorkFrom(id, cs.Walkers.Whereabouts(worker))
}

// Handles lists the tiles at which a machine is worked: its ends, or else its use tile.
func (cs *Calls) Handles(id world.ID) []world.Point {
	if ends, joined := cs.Buildings.Ends(id); joined {
		return ends[:]
	}
	return []world.Point{cs.Buildings.UseTile(id)}
}

// Stands yields the tiles from which a machine can be worked, some maybe twice.
func (cs *Calls) Stands(id world.ID) iter.Seq[world.Point] {
	return func(yield func(world.Point) bool) {
		for _, handle := range cs.Handles(id) {
			for p := range handle.Around(worksite.Reach).Clip(cs.World.Bounds()).Points() {
				if cs.CanWorkFrom(id, p) && !yield(p) {
					return
				}
			}
		}
	}
}

// CanWorkFrom reports whether a machine is within reach of a tile that is dry enough to stay in.
func (cs *Calls) CanWorkFrom(id world.ID, stand world.Point) bool {
	w := cs.World
	if cs.tooWet(stand) || w.Shape(stand).Has(world.Hot) || w.Cordoned(stand) {
		return false
	}
	for _, handle := range cs.Handles(id) {
		if stand.Distance(handle) <= worksite.Reach && w.Seen(handle) && world.ClearLine(w, stand, handle) {
			return true
		}
	}
	return false
}

// tooWet reports whether a worker should leave a tile. A narrow place can fill while it
// climbs out, so there it does not wait to wade.
func (cs *Calls) tooWet(p world.Point) bool {
	const film, narrow = 1, 6
	level := cs.World.Fill(p).Level
	if level <= film {
		return false
	}
	width := 1
	for _, side := range [...]int{-1, 1} {
		for at := p.Shift(side, 0); width < narrow && !cs.World.Shape(at).Has(world.Watertight); at.X += side {
			width++
		}
	}
	return level > world.FullLevel/2 || width < narrow
}

// Operate is one tick of a worker's shift, which it counts in the context.
func (cs *Calls) Operate(c *ai.Context, id world.ID) ai.Status {
	call := cs.Get(id)
	if call == nil || !cs.Walkers.Walks(c.Self) || !cs.CanWorkFrom(id, cs.Walkers.Whereabouts(c.Self)) {
		return ai.Failure
	}
	*c.Count++
	call.progress += cs.Jobs.Rate(c.Self, rules.Craft)
	at := cs.Buildings.UseTile(id)
	if turn := fixed.Int(cs.Rule(id).Work); call.progress >= turn {
		call.progress = (call.progress - turn) % turn
		cs.World.Emit(world.Event{Kind: machinery.Turned, Who: id, Other: c.Self, At: at})
	}
	if *c.Count < shiftTicks {
		return ai.Running
	}
	cs.World.Emit(world.Event{Kind: jobs.Done, Who: c.Self, At: at, Word: string(rules.Craft)})
	return ai.Success
}

// Check returns an error if anything calls but a living machine.
func (cs *Calls) Check() error {
	for id := range cs.All() {
		if !cs.World.Alive(id) || cs.Rule(id) == nil {
			return fmt.Errorf("entity %d calls for a worker, and is gone or is no machine", id)
		}
	}
	return nil
}

// Snapshot returns every call as it is saved.
func (cs *Calls) Snapshot() (saved []record.WorkerCall) {
	for id, call := range cs.All() {
		saved = append(saved, record.WorkerCall{ID: uint64(id), Priority: uint8(call.Priority), Progress: int32(call.progress)})
	}
	return saved
}

// Restore puts back a saved call.
func (cs *Calls) Restore(r record.WorkerCall) error {
	id := world.ID(r.ID)
	if cs.Rule(id) == nil {
		return errors.New("its building is not one that is worked")
	}
	if !rules.ValidPriority(r.Priority) || r.Progress < 0 || fixed.Num(r.Progress) >= fixed.Int(cs.Rule(id).Work) {
		return rules.ErrRange
	}
	*cs.byID.Add(id) = Call{Priority: int(r.Priority), progress: fixed.Num(r.Progress)}
	return nil
}

// Adapt fits a saved call to changed rules, and reports whether it stays.
func (cs *Calls) Adapt(r *record.WorkerCall) bool {
	rule := cs.Rule(world.ID(r.ID))
	if rule != nil && fixed.Num(r.Progress) >= fixed.Int(rule.Work) {
		r.Progress = 0
	}
	return rule != nil
}
