package conveyors

import (
	"slices"

	"colony/world"
)

// A winding conveyor follows a course through whatever open tiles join its ends. The course is
// saved, since it stays as it was laid until something blocks it.

func (l *Lines) winds(id world.ID) bool { return l.winding.Get(id) != nil }

// Track lists the tiles of a conveyor. That of a winding one is empty until it has been laid.
func (l *Lines) Track(id world.ID) []world.Point {
	if l.winds(id) {
		return l.all.Get(id).course
	}
	return slices.Collect(world.Span(l.Ends(Lane{Conveyor: id})).Points())
}

// length returns the tiles from one end of a conveyor to the other, by its track.
func (l *Lines) length(id world.ID) int {
	if l.winds(id) {
		return len(l.all.Get(id).course) - 1
	}
	inlet, outlet := l.Ends(Lane{Conveyor: id})
	return inlet.Distance(outlet)
}

// layCourses gives a course to each winding conveyor that has none, or whose own is blocked.
func (l *Lines) layCourses() {
	const retryTicks = 50
	for id := range l.winding.All() {
		if !l.World.Due(id, retryTicks) || l.lanesOf(id) == nil {
			continue
		}
		c := l.all.Get(id)
		if cause, _ := l.courseTrouble(id); cause == none {
			continue
		}
		from, to := l.Ends(Lane{Conveyor: id})
		if course := l.Buildings.EndRules(id).FindPassage(l.World.Known(), from, to); course != nil {
			c.moveTo(course)
		}
	}
}

// moveTo changes the course, and moves the goods that are on the old one to the nearest tile of the new.
func (c *line) moveTo(course []world.Point) {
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

func (l *Lines) courseTrouble(id world.ID) (fault, world.Point) {
	course := l.all.Get(id).course
	if course == nil {
		return unlaid, world.Point{}
	}
	for _, p := range course {
		if !l.open(p) {
			return blocked, p
		}
		if l.flooded(p) {
			return flooded, p
		}
	}
	return none, world.Point{}
}

// nextTile returns the tile that a riding parcel makes for.
func (l *Lines) nextTile(p *Parcel) world.Point {
	lane := p.Legs[0].Lane
	course := l.all.Get(lane.Conveyor).course
	if course == nil {
		_, outlet := l.Ends(lane)
		return outlet
	}
	i := slices.Index(course, world.TileAt(p.Pos))
	if lane.Back {
		return course[max(i-1, 0)]
	}
	return course[min(i+1, len(course)-1)]
}
