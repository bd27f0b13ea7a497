package orders

import (
	"iter"

	"colony/ai"
	"colony/orders/internal/claims"
	"colony/orders/internal/items"
	"colony/world"
	"colony/world/fixed"
)

// Colonists yields the living creatures that take orders.
func (o *Orders) Colonists() iter.Seq[world.ID] { return o.colonists.Living() }

// Commands reports whether a creature takes orders.
func (o *Orders) Commands(id world.ID) bool { return o.colonists.Contains(id) }

// UpdateFaction has a creature take orders, or stop, after its faction or its kind has changed.
// Its action must have been interrupted.
func (o *Orders) UpdateFaction(id world.ID) {
	wasColonist := o.colonists.Contains(id)
	o.colonists.UpdateMembership(id)
	o.claims.Evict(claims.OnEntity(id))
	o.jobs.MatchSoon = true
	if o.colonists.Contains(id) {
		o.world.LookFrom(o.world.Place(id))
	} else if wasColonist {
		items.DropLoad(o.world, id) // which it would otherwise carry for ever
	}
}

// Crowded reports whether the colony is too large for each of it to search far, often.
func (o *Orders) Crowded() bool { return o.colonists.Crowded() }

// SetRate gives the speed at which each worker does each labour. One is normal.
// In a crowd it may be asked about the hauling of several workers at the same time.
func (o *Orders) SetRate(rate func(world.ID, Labour) fixed.Num) { o.jobs.Rate = rate }

// SetTimid says which colonists keep out of dreaded areas.
func (o *Orders) SetTimid(timid func(world.ID) bool) { o.colonists.Timid = timid }

// SetMayVisit says where a colonist may go for its own needs, unless it is desperate.
// The test must be pure, and is given the number of the [ai.Walkers.Reader] to use.
func (o *Orders) SetMayVisit(may func(reader int, id world.ID, goal world.Point) bool) {
	o.nearest.MayVisit = may
}

// OrderedToMove reports whether a creature has yet to carry out an order to move.
func (o *Orders) OrderedToMove(id world.ID) bool { return o.colonists.HasMove(id) }

// CallRoll decides at once which areas a colonist keeps out of, and whether it is
// stranded. Otherwise that is done every few seconds.
func (o *Orders) CallRoll(id world.ID) { o.colonists.UpdateAccess(id) }

// Stranded reports whether a colonist could not get home, when last asked.
func (o *Orders) Stranded(id world.ID) bool { return o.colonists.Stranded(id) }

// CheckMove returns an error unless a creature can be ordered to a tile.
func (o *Orders) CheckMove(id world.ID, to world.Point) error { return o.colonists.CheckMove(id, to) }

// Move orders a colonist to a tile that CheckMove has passed.
func (o *Orders) Move(id world.ID, to world.Point) { o.colonists.Move(id, to) }

// Duty is a kind of work that a colonist can be told to do or to leave.
type Duty struct {
	Action *ai.Action
	On     bool
}

// Duties lists the work that a colonist's kind can do.
func (o *Orders) Duties(id world.ID) (duties []Duty) {
	for _, action := range o.minds.BornWith(o.world.Kind(id)) {
		if action.Rank == ai.Work {
			duties = append(duties, Duty{Action: action, On: o.minds.Has(id, action)})
		}
	}
	return duties
}

// Duty finds one of a colonist's duties by name.
func (o *Orders) Duty(id world.ID, name string) (Duty, error) {
	if err := o.colonists.Check(id); err != nil {
		return Duty{}, err
	}
	return world.Find("kind of work", name, o.Duties(id), func(d Duty) string { return d.Action.Name })
}

// Assign switches a duty on or off.
func (o *Orders) Assign(id world.ID, duty Duty) {
	o.jobs.MatchSoon = true
	if duty.On {
		o.minds.Grant(id, duty.Action)
		return
	}
	o.minds.Revoke(id, duty.Action)
	if o.minds.Doing(id) == duty.Action {
		o.minds.Interrupt(id)
	}
}

// OfferedPriority returns the priority of the job that a colonist has been offered in this
// tick, or zero.
func (o *Orders) OfferedPriority(id world.ID) int { return o.jobs.OfferedPriority(id) }

// Backlog estimates each colonist's share of the marked work of a labour, in ticks at
// the normal rate, and up to a day.
func (o *Orders) Backlog(labour Labour) int {
	return int(min(o.forecast.Backlog(labour)/int64(max(o.colonists.Len(), 1)), world.TicksPerDay))
}
