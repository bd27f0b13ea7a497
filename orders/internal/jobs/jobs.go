// Package jobs passes work from the matcher to the colonists' minds.
//
// A job is only an offer. The "job" sensor shows it to the worker's mind, which
// may prefer something else. An offer holds its claims until it is taken, or until
// the end of the tick.
package jobs

import (
	"slices"

	"colony/ai"
	"colony/ai/nav"
	"colony/orders/internal/claims"
	"colony/orders/internal/rules"
	"colony/world"
	"colony/world/fixed"
)

// Done is the event of a worker, Who, that did the labour Word, At a tile.
const Done world.EventKind = "work_done"

// Job is work for one colonist.
type Job struct {
	Worker      world.ID
	Labour      rules.Labour
	Priority    int
	Cost        nav.Cost    // the travel before it starts
	Site        world.Point // of the mark, the workshop, or the first item
	Stand       world.Point // where the worker goes
	Entity      world.ID    // the item to haul, or the workshop to work
	Destination ai.Value    // of a haul: a stockpile's tile, or a workshop
	Claims      []claims.Claim
	Booked      bool // the item has the claim on its destination, and hands that over when the job is taken
}

// Board holds the offers of one tick.
type Board struct {
	Rules  *rules.Set
	Minds  *ai.Minds
	Claims *claims.Ledger

	// Rate gives the speed at which a worker does a labour. One is normal.
	Rate func(world.ID, rules.Labour) fixed.Num

	// Adopt has a worker take over the claim that an item has.
	Adopt func(worker, item world.ID)

	// MatchSoon is set by whatever may have made work, or freed a worker, so that
	// the matcher does not wait for its next regular round. It is saved.
	MatchSoon bool

	offers  world.Table[Job]
	sensors []*offerSensor
}

// Offer makes a job's claims, and has its worker think again.
func (b *Board) Offer(job *Job) {
	for _, c := range job.Claims {
		c.Owner = job.Worker
		b.Claims.Add(c)
	}
	*b.offers.Add(job.Worker) = *job
	b.Minds.Nudge(job.Worker)
}

// OfferedPriority returns the priority of the job that a worker has been offered, or zero.
func (b *Board) OfferedPriority(worker world.ID) int {
	if offer := b.offers.Get(worker); offer != nil {
		return offer.Priority
	}
	return 0
}

// Withdraw takes back the offer to a worker, if there is one.
func (b *Board) Withdraw(worker world.ID) {
	offer := b.offers.Get(worker)
	if offer == nil {
		return
	}
	for _, c := range offer.Claims {
		b.Claims.Release(worker, c.Target)
	}
	b.offers.Delete(worker)
}

// WithdrawAll takes back every offer that has not been taken.
func (b *Board) WithdrawAll() {
	for worker := range b.offers.All() {
		b.Withdraw(worker)
	}
}

// ReleaseClaims gives up an owner's claims, but not those of a job that it has
// just been offered.
func (b *Board) ReleaseClaims(owner world.ID) {
	var offered []claims.Claim
	if offer := b.offers.Get(owner); offer != nil {
		offered = offer.Claims
	}
	var buffer [8]claims.Claim
	for _, held := range append(buffer[:0], b.Claims.Of(owner)...) {
		if !slices.ContainsFunc(offered, func(c claims.Claim) bool { return c.Target == held.Target }) {
			b.Claims.Release(owner, held.Target)
		}
	}
}

// Working reports whether a creature is doing a job, or has been offered one.
func (b *Board) Working(id world.ID) bool {
	action := b.Minds.Doing(id)
	return action != nil && action.Rank == ai.Work || b.offers.Get(id) != nil
}

// EnabledLabours returns the labours that a colonist does at all.
func (b *Board) EnabledLabours(id world.ID) (set rules.LabourSet) {
	for _, s := range b.sensors {
		if b.Minds.Has(id, s.action) {
			set = set.Union(s.set)
		}
	}
	return set
}

// IsSetTo reports whether a labour is among those that a colonist does at all.
func (b *Board) IsSetTo(id world.ID, labour rules.Labour) bool {
	return b.Rules.Includes(b.EnabledLabours(id), labour)
}

// WillingLabours returns the labours that a colonist would take up right now.
func (b *Board) WillingLabours(id world.ID) (set rules.LabourSet) {
	if action := b.Minds.Doing(id); action != nil && action.Rank >= ai.Work {
		return set
	}
	for _, s := range b.sensors {
		if b.Minds.Eligible(id, s.action) {
			set = set.Union(s.set)
		}
	}
	return set
}
