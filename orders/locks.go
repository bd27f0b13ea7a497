package orders

import (
	"slices"

	"colony/orders/internal/claims"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/world"
)

// Lock says whether something is kept from being ordered. The zero Lock is open.
type Lock struct {
	Locked bool
	Hint   string // a sentence that says what unlocks it, or ""
}

func publicLock(l *rules.Lock) Lock { return Lock{Locked: l.Locked, Hint: l.Hint} }

// Lock returns the lock of a "recipe", a "building", a "tile" or an "order".
func (o *Orders) Lock(sort, name string) (Lock, error) {
	l, err := o.rules.Lock(sort, name)
	if err != nil {
		return Lock{}, err
	}
	return publicLock(l), nil
}

// SetLock changes what [Orders.Lock] returns, and keeps the old hint if there is no new one.
// Work on a thing stops as it is locked, and its orders wait.
func (o *Orders) SetLock(sort, name string, lock Lock) error {
	l, err := o.rules.Lock(sort, name)
	if err != nil {
		return err
	}
	was := l.Locked
	l.Set(lock.Locked, lock.Hint)
	if was == l.Locked {
		return nil
	}
	o.restartWork(func(m *marks.Mark) bool { return o.forecast.Lock(m) != nil })
	return nil
}

// ScaleCost sets what a tile or a building costs, as a percentage of what was declared. What
// has been ordered, and is not yet built, costs that too.
func (o *Orders) ScaleCost(name string, percent int) error {
	blueprint, err := o.rules.Blueprint(name)
	if err != nil {
		return err
	}
	if err := rules.CheckCostPercent(percent); err != nil {
		return err
	}
	o.marks.ScaleCost(blueprint, percent)
	o.restartWork(func(m *marks.Mark) bool { return m.Build == blueprint })
	return nil
}

// restartWork takes some marks from their workers, and has all work planned afresh, after a change of the rules.
func (o *Orders) restartWork(affected func(*marks.Mark) bool) {
	for id := range o.colonists.All() {
		for _, c := range slices.Clone(o.claims.Of(id)) {
			if m := o.marks.At(c.Target.At); c.Target.Kind == claims.Site && m != nil && affected(m) {
				o.claims.Evict(c.Target)
			}
		}
	}
	o.scheduler.BeginTick()
	o.filler.Allowance.Reset()
	o.deferrals.WakeAll()
	o.jobs.MatchSoon = true
}

// CheckShaft returns an error if the ladders that [Orders.DraftShaft] takes are locked.
func (o *Orders) CheckShaft() error {
	if ladder := o.rules.BlueprintShaped(world.Ladder); ladder != nil {
		return ladder.Lock.Check()
	}
	return nil
}
