package orders

import (
	"errors"

	"colony/ai"
	"colony/world"
)

// Duty is a kind of work that a colonist can be told to do or to leave.
type Duty struct {
	Action *ai.Action
	On     bool
}

// Duties lists the work that a colonist's kind can do.
func (o *Orders) Duties(id world.ID) (duties []Duty) {
	for _, action := range o.minds.BornWith(o.world.Kind(id)) {
		if action.Rank == ai.Work {
			duties = append(duties, Duty{action, o.minds.Has(id, action)})
		}
	}
	return duties
}

// Duty finds one of a colonist's duties by name.
func (o *Orders) Duty(id world.ID, name string) (Duty, error) {
	if o.colonists.Get(id) == nil {
		return Duty{}, errors.New(o.world.Title(id) + " takes no orders from the colony")
	}
	return world.Find("kind of work", name, o.Duties(id), func(d Duty) string { return d.Action.Name })
}

// Assign switches a duty on or off.
func (o *Orders) Assign(id world.ID, duty Duty) {
	o.rematch = true
	if duty.On {
		o.minds.Grant(id, duty.Action)
		return
	}
	o.minds.Revoke(id, duty.Action)
	if o.minds.Doing(id) == duty.Action {
		o.minds.Interrupt(id)
	}
}

// trades returns the labours that a colonist does at all.
func (o *Orders) trades(id world.ID) (set labourSet) {
	for sensor := range o.minds.Sensing(id) {
		if s, ok := sensor.(jobSensor); ok {
			set |= o.bit(s.labour)
		}
	}
	return set
}

// willing returns the labours that a colonist would take up right now.
func (o *Orders) willing(id world.ID) (set labourSet) {
	if action := o.minds.Doing(id); action != nil && action.Rank >= ai.Work {
		return 0
	}
	for sensor := range o.minds.Seeking(id) {
		if s, ok := sensor.(jobSensor); ok {
			set |= o.bit(s.labour)
		}
	}
	return set
}
