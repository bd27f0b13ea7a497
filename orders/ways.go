package orders

import (
	"cmp"
	"slices"

	"colony/world"
)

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
	d, err := o.DraftConnection(goal)
	if err != nil {
		o.world.Logf(world.Bad, goal, "The plan to connect is given up: %v.", err)
	}
	o.placeWay(d, cmp.Or(priority, DefaultPriority))
	for _, other := range others {
		if d, err := o.DraftConnection(other.goal); err == nil {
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
	priority int // the highest of its marks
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
		ways[i].priority = max(ways[i].priority, m.priority)
	}
	return ways
}

// brokenWays returns the goals that their marks would no longer join to home.
func (o *Orders) brokenWays() (goals []world.Point) {
	for _, way := range o.ways() {
		if d, err := o.DraftConnection(way.goal); err != nil || len(slices.DeleteFunc(d.marks, o.marked)) > 0 {
			goals = append(goals, way.goal)
		}
	}
	return goals
}

// marked reports whether the work of a drafted mark is marked already.
func (o *Orders) marked(m mark) bool {
	old := o.marks.tiles.get(m.at)
	return old != nil && old.clear == m.clear && old.build == m.build
}
