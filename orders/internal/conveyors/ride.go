package conveyors

import (
	"slices"

	"colony/internal/machinery"
	"colony/world"
	"colony/world/fixed"
)

// Advance runs one tick of every conveyor that holds something.
func (n *Network) Advance() {
	const retryTicks = 10
	n.layCourses()
	for id := range n.busy.All() {
		if !n.World.Alive(id) {
			continue
		}
		c := n.all.Get(id)
		n.forgetTaken(id)
		if len(c.parcels) == 0 {
			continue
		}
		if !c.stopped || n.World.Due(id, retryTicks) {
			c.stopped = !n.Runs(id)
		}
		n.letOut(id, c)
		switch {
		case c.stopped:
		case n.Spec(id).HasCar:
			n.driveCar(id, c)
		default:
			n.runBelt(id, c)
		}
		n.forgetTaken(id)
	}
	n.reviewConsignments()
}

// approach moves a position by at most some distance toward a tile: up or down first, and then across.
func approach(pos fixed.Vec, to world.Point, distance fixed.Num) fixed.Vec {
	way := to.Foot().Sub(pos)
	dy := way.Y.Limit(distance)
	return pos.Add(fixed.Vec{X: way.X.Limit(distance - dy.Abs()), Y: dy})
}

// runBelt moves each parcel by itself. One sets out when the last is a little way ahead.
func (n *Network) runBelt(id world.ID, c *conveyor) {
	const gap = 2 * fixed.One
	for i := range c.parcels {
		p := &c.parcels[i]
		tooNear := func(other Parcel) bool { return other.Stage == Riding && other.Pos.Sub(p.Pos).Len() < gap }
		if p.Stage == Waiting && !slices.ContainsFunc(c.parcels[:i], tooNear) {
			p.Stage = Riding
		}
		if p.Stage != Riding {
			continue
		}
		_, outlet := n.Ends(p.Legs[0].Lane)
		p.Pos = approach(p.Pos, n.nextTile(p), n.Spec(id).Pace)
		if p.Pos == outlet.Foot() {
			n.arrive(p)
		}
	}
}

// driveCar takes a loaded car to its outlet, and an empty one to the parcel that has waited longest.
func (n *Network) driveCar(id world.ID, c *conveyor) {
	from := n.Car(id)
	first := slices.IndexFunc(c.parcels, func(p Parcel) bool { return p.Stage == Riding })
	loaded := first >= 0
	if !loaded {
		first = slices.IndexFunc(c.parcels, func(p Parcel) bool { return p.Stage == Waiting })
	}
	if first < 0 {
		return
	}
	goal, outlet := n.Ends(c.parcels[first].Legs[0].Lane)
	if loaded {
		goal = outlet
	}
	to := approach(from, goal, n.Spec(id).Pace)
	c.car = c.car.Add(to.Sub(from))
	if loaded {
		n.ram(id, c, from, to)
	}
	for i := range c.parcels {
		switch p := &c.parcels[i]; {
		case p.Stage == Riding:
			p.Pos = to
			if to == goal.Foot() {
				n.arrive(p)
			}
		case p.Stage == Waiting && !loaded && p.Pos == to:
			p.Stage = Riding
			c.rammed = nil
		}
	}
}

// ram reports each creature that a car passes, once in a trip.
func (n *Network) ram(id world.ID, c *conveyor, from, to fixed.Vec) {
	w := n.World
	for other := range w.NonItemsWithin(world.Span(world.TileAt(from), world.TileAt(to))) {
		if w.Kind(other).Class == world.Creature && !slices.Contains(c.rammed, other) {
			c.rammed = append(c.rammed, other)
			w.Emit(world.Event{Kind: machinery.Rammed, Who: id, Other: other, At: w.Place(other), Normal: world.Pt((to.X - from.X).Sign(), (to.Y - from.Y).Sign())})
		}
	}
}
