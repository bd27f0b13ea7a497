package claims

import (
	"iter"
	"slices"

	"colony/world"
)

// Ledger holds every claim, by owner and by target.
type Ledger struct {
	world      *world.World
	assignSite func(site world.Point, owner world.ID)
	byOwner    world.Table[[]Claim] // in the order that they were made
	byTarget   targetIndex          // in the order of their owners
	spare      [][]Claim            // owners' emptied lists, kept for their memory
}

// NewLedger returns a ledger with no claims. It calls assignSite whenever a site
// gains an owner, and with zero when it loses one.
func NewLedger(w *world.World, assignSite func(site world.Point, owner world.ID)) *Ledger {
	return &Ledger{world: w, assignSite: assignSite, byTarget: newTargetIndex(w)}
}

// Add enters a claim. The caller has seen that there is enough to claim.
func (l *Ledger) Add(c Claim) {
	owned := l.byOwner.Add(c.Owner)
	if *owned == nil {
		*owned = slices.Grow(pop(&l.spare), 2)
	}
	*owned = append(*owned, c)
	l.byTarget.add(c)
	if c.Target.Kind == Site {
		l.assignSite(c.Target.At, c.Owner)
	}
}

// Release removes an owner's claims on a target, and returns how much they were for.
func (l *Ledger) Release(owner world.ID, t Target) (count int) {
	count = l.Share(owner, t)
	if count == 0 {
		return 0
	}
	owned := l.byOwner.Get(owner)
	*owned = slices.DeleteFunc(*owned, func(c Claim) bool { return c.Target == t })
	if len(*owned) == 0 {
		l.spare = append(l.spare, *owned)
		l.byOwner.Delete(owner)
	}
	l.byTarget.remove(owner, t)
	if t.Kind == Site {
		l.assignSite(t.At, 0)
	}
	return count
}

// ReleaseKind gives up at most some count of an owner's claims on a target for one kind, and returns how many.
func (l *Ledger) ReleaseKind(owner world.ID, t Target, item *world.Kind, most int) (count int) {
	owned := slices.Clone(l.Of(owner))
	l.Release(owner, t)
	for _, c := range owned {
		if c.Target != t {
			continue
		}
		if c.Item == item {
			share := min(c.Count, most-count)
			count += share
			c.Count -= share
		}
		if c.Count > 0 {
			l.Add(c)
		}
	}
	return count
}

// Evict takes a target from all its owners, and emits [Lost] for each.
func (l *Ledger) Evict(t Target) { l.EvictIf(t, func(world.ID) bool { return true }) }

// EvictIf is Evict for the owners that pass a test. Each is tested after the one
// before has been evicted.
func (l *Ledger) EvictIf(t Target, test func(owner world.ID) bool) {
	var buffer [8]Claim
	for _, c := range slices.AppendSeq(buffer[:0], l.On(t)) {
		if !test(c.Owner) {
			continue
		}
		released := l.Release(c.Owner, t)
		if released > 0 {
			l.world.Emit(world.Event{Kind: Lost, Who: c.Owner})
		}
	}
}

// All yields each owner with its claims.
func (l *Ledger) All() iter.Seq2[world.ID, []Claim] {
	return func(yield func(world.ID, []Claim) bool) {
		for owner, owned := range l.byOwner.All() {
			if !yield(owner, *owned) {
				return
			}
		}
	}
}

// Of returns an owner's claims, in the order that they were made.
func (l *Ledger) Of(owner world.ID) []Claim {
	if owned := l.byOwner.Get(owner); owned != nil {
		return *owned
	}
	return nil
}

// On yields the claims on a target, in the order of their owners.
func (l *Ledger) On(t Target) iter.Seq[Claim] { return l.byTarget.on(t) }

// First returns the claim of a target's first owner, or the zero claim.
func (l *Ledger) First(t Target) Claim {
	for c := range l.On(t) {
		return c
	}
	return Claim{}
}

// Share returns how much of a target one owner has claimed.
func (l *Ledger) Share(owner world.ID, t Target) (count int) {
	for _, c := range l.Of(owner) {
		if c.Target == t {
			count += c.Count
		}
	}
	return count
}

// Total returns how much of a target is claimed for a kind of item, or for any if nil.
func (l *Ledger) Total(t Target, item *world.Kind) (count int) {
	for c := range l.On(t) {
		if item == nil || c.Item == item {
			count += c.Count
		}
	}
	return count
}

// Unclaimed returns how much of a stack, or of a building, is promised to nobody.
func (l *Ledger) Unclaimed(id world.ID) int {
	return l.world.Count(id) - l.Total(OnEntity(id), nil)
}

// pop removes and returns the last of some values, or the zero value.
func pop[T any](values *[]T) (last T) {
	if n := len(*values); n > 0 {
		last = (*values)[n-1]
		*values = (*values)[:n-1]
	}
	return last
}
