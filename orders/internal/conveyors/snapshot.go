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
func (n *Network) Snapshot() (changed []record.Conveyor, consigned []record.Consignment) {
	for id, c := range n.all.All() {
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
		changed = append(changed, r)
	}
	for item, c := range n.consigned.All() {
		consigned = append(consigned, record.Consignment{Item: uint64(item), Until: int64(c.until), ForSite: c.forSite, Site: c.site.Record()})
	}
	return changed, consigned
}

func (p Parcel) record() record.Parcel {
	r := record.Parcel{Item: uint64(p.Item), Pos: world.VecRecord(p.Pos), Stage: uint8(p.Stage), Skipped: uint16(p.skipped)}
	for _, leg := range p.Legs {
		r.Legs = append(r.Legs, record.Leg{Conveyor: uint64(leg.Conveyor), Back: leg.Back, Exit: leg.Exit.Record()})
	}
	return r
}

// Restore puts back a saved conveyor. If the rules no longer let it carry its goods, it lets go of them.
func (n *Network) Restore(r record.Conveyor) error {
	id := world.ID(r.ID)
	lanes := n.lanesOf(id)
	for _, saved := range r.Parcels {
		p := Parcel{Item: world.ID(saved.Item), Pos: world.VecFrom(saved.Pos), Stage: Stage(saved.Stage), skipped: int(saved.Skipped)}
		for _, leg := range saved.Legs {
			p.Legs = append(p.Legs, Leg{Lane{world.ID(leg.Conveyor), leg.Back}, world.PointFrom(leg.Exit)})
		}
		offMap := func(leg Leg) bool { return !n.World.Contains(leg.Exit) }
		if p.Stage > Leaving || len(p.Legs) == 0 || !n.World.Contains(world.TileAt(p.Pos)) || slices.ContainsFunc(p.Legs, offMap) {
			return rules.ErrRange
		}
		if slices.Contains(lanes, p.Legs[0].Lane) {
			n.all.Get(id).parcels = append(n.all.Get(id).parcels, p)
			n.busy.Add(id)
		} else if n.holds(id, p.Item) {
			n.World.Drop(p.Item, p.Pos)
		}
	}
	if lanes == nil {
		return nil
	}
	c := n.all.Get(id)
	c.car = world.VecFrom(r.Car)
	c.stopped = r.Stopped
	for _, other := range r.Rammed {
		c.rammed = append(c.rammed, world.ID(other))
	}
	if err := n.restoreCourse(id, r.Course); err != nil {
		return err
	}
	return n.checkCar(id)
}

// restoreCourse leaves it out if the rules no longer have the conveyor wind.
func (n *Network) restoreCourse(id world.ID, saved []record.Point) error {
	if !n.winds(id) || len(saved) == 0 {
		return nil
	}
	var course []world.Point
	for i, r := range saved {
		p := world.PointFrom(r)
		if !n.World.Contains(p) || i > 0 && p.Distance(course[i-1]) != 1 {
			return rules.ErrRange
		}
		course = append(course, p)
	}
	if from, to := n.Ends(Lane{Conveyor: id}); course[0] != from || course[len(course)-1] != to {
		return rules.ErrRange
	}
	n.all.Get(id).course = course
	return nil
}

// RestoreConsignment puts back what a stack was sent for, unless a change of rules has removed the stack.
func (n *Network) RestoreConsignment(r record.Consignment) error {
	item := world.ID(r.Item)
	if !n.World.Alive(item) {
		return nil
	}
	if n.World.Kind(item).Class != world.Item {
		return rules.ErrRange
	}
	*n.consigned.Add(item) = consignment{until: int(r.Until), forSite: r.ForSite, site: world.PointFrom(r.Site)}
	return nil
}

// Check returns an error if a conveyor has goods or its car off its track.
func (n *Network) Check() error {
	for id := range n.busy.All() {
		parcels := n.Parcels(id)
		for i, p := range parcels {
			twice := slices.ContainsFunc(parcels[:i], func(other Parcel) bool { return other.Item == p.Item })
			if twice || p.Stage != Leaving && !slices.Contains(n.Track(id), world.TileAt(p.Pos)) {
				return fmt.Errorf("stack %d is in %s twice, or has left its track", p.Item, n.World.Title(id))
			}
		}
		if err := n.checkCar(id); err != nil {
			return err
		}
	}
	for item := range n.consigned.All() {
		if !n.World.Alive(item) || len(n.Claims.Of(item)) > 1 {
			return fmt.Errorf("stack %d has room kept for it twice, or is gone", item)
		}
		booking, booked := n.Booking(item)
		if booked && (booking.Item != n.World.Kind(item) || booking.Target.Kind != claims.Stockpile && booking.Target.Kind != claims.Delivery) {
			return fmt.Errorf("stack %d has a claim on something other than room for itself", item)
		}
	}
	return nil
}

func (n *Network) checkCar(id world.ID) error {
	if !world.Span(n.Ends(Lane{Conveyor: id})).Contains(world.TileAt(n.Car(id))) {
		return fmt.Errorf("the car of %s has left its track", n.World.Title(id))
	}
	return nil
}
