package conveyors

import (
	"slices"

	"colony/world"
)

// A winding conveyor follows a course through whatever open tiles join its ends. The course is
// saved, since it stays as it was laid until something blocks it.

func (n *Network) winds(id world.ID) bool { return n.winding.Get(id) != nil }

// Track lists the tiles of a conveyor. That of a winding one is empty until it has been laid.
func (n *Network) Track(id world.ID) []world.Point {
	if n.winds(id) {
		return n.all.Get(id).course
	}
	return slices.Collect(world.Span(n.Ends(Lane{Conveyor: id})).Points())
}

// length returns the tiles from one end of a conveyor to the other, by its track.
func (n *Network) length(id world.ID) int {
	if n.winds(id) {
		return len(n.all.Get(id).course) - 1
	}
	inlet, outlet := n.Ends(Lane{Conveyor: id})
	return inlet.Distance(outlet)
}

// layCourses gives a course to each winding conveyor that has none, or whose own is blocked.
func (n *Network) layCourses() {
	const retryTicks = 50
	for id := range n.winding.All() {
		if !n.World.Due(id, retryTicks) || n.lanesOf(id) == nil {
			continue
		}
		c := n.all.Get(id)
		if cause, _ := n.trackTrouble(id); cause == none {
			continue
		}
		from, to := n.Ends(Lane{Conveyor: id})
		if course := n.Buildings.EndRules(id).FindPassage(n.World.Known(), from, to); course != nil {
			c.moveTo(course)
		}
	}
}

// moveTo changes the course, and moves the goods that are on the old one to the nearest tile of the new.
func (c *conveyor) moveTo(course []world.Point) {
	c.course = course
	for i := range c.parcels {
		p := &c.parcels[i]
		if here := world.TileAt(p.Pos); p.Stage == Riding {
			p.Pos = nearestOf(course, here).Foot()
		}
	}
}

func nearestOf(tiles []world.Point, to world.Point) world.Point {
	return slices.MinFunc(tiles, func(a, b world.Point) int { return a.Distance(to) - b.Distance(to) })
}

// nextTile returns the tile that a riding parcel makes for.
func (n *Network) nextTile(p *Parcel) world.Point {
	lane := p.Legs[0].Lane
	course := n.all.Get(lane.Conveyor).course
	if course == nil {
		_, outlet := n.Ends(lane)
		return outlet
	}
	i := slices.Index(course, world.TileAt(p.Pos))
	if lane.Back {
		return course[max(i-1, 0)]
	}
	return course[min(i+1, len(course)-1)]
}
