package conveyors

import (
	"fmt"
	"slices"

	"colony/internal/record"
	"colony/orders/internal/claims"
	"colony/orders/internal/rules"
	"colony/world"
	"colony/world/fixed"
)

// Snapshot returns the conveyors that are not as they were built, and the consignments.
func (l *Lines) Snapshot() (lines []record.Conveyor, consigned []record.Consignment) {
	for id, c := range l.all.All() {
		if len(c.parcels) == 0 && c.car == (fixed.Vec{}) && c.course == nil {
			continue
		}
		r := record.Conveyor{ID: uint64(id), Car: world.VecRecord(c.car), Stopped: c.stopped}
		for _, p := range c.course {
			r.Course = append(r.Course, p.Record())
		}
		for _, other := range c.rammed {
			r.Rammed = append(r.Rammed, uint64(other))
		}
		for _, p := range c.parcels {
			r.Parcels = append(r.Parcels, p.record())
		}
		lines = append(lines, r)
	}
	for item, c := range l.consigned.All() {
		consigned = append(consigned, record.Consignment{Item: uint64(item), Until: int64(c.until), ForSite: c.forSite, Site: c.site.Record()})
	}
	return lines, consigned
}

func (p Parcel) record() record.Parcel {
	r := record.Parcel{Item: uint64(p.Item), Pos: world.VecRecord(p.Pos), Stage: uint8(p.Stage), Skipped: uint16(p.skipped)}
	for _, leg := range p.Legs {
		r.Legs = append(r.Legs, record.Leg{Conveyor: uint64(leg.Conveyor), Back: leg.Back, Exit: leg.Exit.Record()})
	}
	return r
}

// Restore puts back a saved conveyor. If the rules no longer let it carry its goods, it lets go of them.
func (l *Lines) Restore(r record.Conveyor) error {
	id := world.ID(r.ID)
	lanes := l.lanesOf(id)
	for _, saved := range r.Parcels {
		p := Parcel{Item: world.ID(saved.Item), Pos: world.VecFrom(saved.Pos), Stage: Stage(saved.Stage), skipped: int(saved.Skipped)}
		for _, leg := range saved.Legs {
			p.Legs = append(p.Legs, Leg{Lane{world.ID(leg.Conveyor), leg.Back}, world.PointFrom(leg.Exit)})
		}
		offMap := func(leg Leg) bool { return !l.World.Contains(leg.Exit) }
		if p.Stage > Leaving || len(p.Legs) == 0 || !l.World.Contains(world.TileAt(p.Pos)) || slices.ContainsFunc(p.Legs, offMap) {
			return rules.ErrRange
		}
		if slices.Contains(lanes, p.Legs[0].Lane) {
			l.all.Get(id).parcels = append(l.all.Get(id).parcels, p)
			l.busy.Add(id)
		} else if l.holds(id, p.Item) {
			l.World.Drop(p.Item, p.Pos)
		}
	}
	if lanes == nil {
		return nil
	}
	c := l.all.Get(id)
	c.car = world.VecFrom(r.Car)
	c.stopped = r.Stopped
	for _, other := range r.Rammed {
		c.rammed = append(c.rammed, world.ID(other))
	}
	if err := l.restoreCourse(id, r.Course); err != nil {
		return err
	}
	return l.checkCar(id)
}

// restoreCourse leaves it out if the rules no longer have the conveyor wind.
func (l *Lines) restoreCourse(id world.ID, saved []record.Point) error {
	if !l.winds(id) || len(saved) == 0 {
		return nil
	}
	var course []world.Point
	for i, r := range saved {
		p := world.PointFrom(r)
		if !l.World.Contains(p) || i > 0 && p.Distance(course[i-1]) != 1 {
			return rules.ErrRange
		}
		course = append(course, p)
	}
	if from, to := l.Ends(Lane{Conveyor: id}); course[0] != from || course[len(course)-1] != to {
		return rules.ErrRange
	}
	l.all.Get(id).course = course
	return nil
}

// RestoreConsignment puts back what a stack was sent for, unless a change of rules has removed the stack.
func (l *Lines) RestoreConsignment(r record.Consignment) error {
	item := world.ID(r.Item)
	if !l.World.Alive(item) {
		return nil
	}
	if l.World.Kind(item).Class != world.Item {
		return rules.ErrRange
	}
	*l.consigned.Add(item) = consignment{until: int(r.Until), forSite: r.ForSite, site: world.PointFrom(r.Site)}
	return nil
}

// Check returns an error if a conveyor has goods or its car off its line.
func (l *Lines) Check() error {
	for id := range l.busy.All() {
		parcels := l.Parcels(id)
		for i, p := range parcels {
			twice := slices.ContainsFunc(parcels[:i], func(other Parcel) bool { return other.Item == p.Item })
			if twice || p.Stage != Leaving && !slices.Contains(l.Track(id), world.TileAt(p.Pos)) {
				return fmt.Errorf("stack %d is in %s twice, or has left its line", p.Item, l.World.Title(id))
			}
		}
		if err := l.checkCar(id); err != nil {
			return err
		}
	}
	for item := range l.consigned.All() {
		if !l.World.Alive(item) || len(l.Claims.Of(item)) > 1 {
			return fmt.Errorf("stack %d has room kept for it twice, or is gone", item)
		}
		booking, booked := l.Booking(item)
		if booked && (booking.Item != l.World.Kind(item) || booking.Target.Kind != claims.Stockpile && booking.Target.Kind != claims.Delivery) {
			return fmt.Errorf("stack %d has a claim on something other than room for itself", item)
		}
	}
	return nil
}

func (l *Lines) checkCar(id world.ID) error {
	if !world.Span(l.Ends(Lane{Conveyor: id})).Contains(world.TileAt(l.Car(id))) {
		return fmt.Errorf("the car of %s has left its line", l.World.Title(id))
	}
	return nil
}
