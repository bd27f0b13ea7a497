package orders

import (
	"cmp"
	"slices"

	"colony/world"
)

// mendTicks is how often the ways that are being made are looked over.
const mendTicks = 50

// reconnect plans a way afresh, when the ground has turned out not to be as it was
// taken to be. What is left of the old plan goes, and any other way that counted on
// that is made whole.
func (o *Orders) reconnect(goal world.Point) {
	priority := 0
	for _, m := range o.marks.tiles.all() {
		if m.joins && m.goal == goal {
			priority = max(priority, m.priority)
			o.unmark(m)
		}
	}
	others := o.ways()
	d, err := o.draftWay(goal, true)
	if err != nil {
		o.world.Logf(world.Bad, goal, "The plan to connect is given up: %v.", err)
	}
	o.placeWay(d, cmp.Or(priority, DefaultPriority))
	for _, other := range others {
		if d, err := o.draftWay(other.goal, true); err == nil {
			d.marks = slices.DeleteFunc(d.marks, o.marked)
			o.placeWay(d, other.priority)
		}
	}
}

func (o *Orders) placeWay(d Draft, priority int) {
	for i := range d.marks {
		if d.marks[i].joins {
			d.marks[i].priority = priority
		}
	}
	o.Place(d)
}

// way is a plan to connect that has work left.
type way struct {
	goal     world.Point
	priority int  // the highest of its marks
	worked   bool // one of them is claimed
}

func (o *Orders) ways() (ways []way) {
	for _, m := range o.marks.tiles.all() {
		if !m.joins {
			continue
		}
		i := slices.IndexFunc(ways, func(w way) bool { return w.goal == m.goal })
		if i < 0 {
			i, ways = len(ways), append(ways, way{goal: m.goal})
		}
		ways[i].priority, ways[i].worked = max(ways[i].priority, m.priority), ways[i].worked || m.worker != 0
	}
	return ways
}

// mendWays plans afresh each way that nobody works on, and that its marks would no
// longer make: ground has fallen in, or water has been found.
func (o *Orders) mendWays() {
	for _, way := range o.ways() {
		if way.worked {
			continue
		}
		if d, err := o.draftWay(way.goal, true); err != nil || len(slices.DeleteFunc(d.marks, o.marked)) > 0 {
			o.reconnect(way.goal)
		}
	}
}

// disband makes plain orders of a way's marks, so that it is not mended.
func (o *Orders) disband(goal world.Point) {
	for p, m := range o.marks.tiles.all() {
		if m.joins && m.goal == goal {
			o.marks.edit(p, func(m *mark) { m.joins, m.goal = false, world.Point{} })
		}
	}
}

// marked reports whether the work of a drafted mark is marked already.
func (o *Orders) marked(m mark) bool {
	old := o.marks.tiles.get(m.at)
	return old != nil && old.clear == m.clear && old.build == m.build
}
