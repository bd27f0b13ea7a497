package nav

import (
	"slices"

	"colony/ai/nav/internal/digraph"
	"colony/world"
)

// Region is the number of a set of tiles, for one [Class] of profile.
//
// One thing is promised: two tiles with the same region, other than zero, have a route
// each way between them. The converse does not hold, as joined tiles may have different
// regions. Regions are made and merged as queries need them, so their numbers, and
// which tiles share one, depend on what was asked before, and differ in a reloaded
// game. Numbers from before and after a change to the world cannot be compared.
//
// So a region may key a cache only if a miss costs nothing but time. It must not affect
// a result, not even through a budget. [View.Joined] gives the exact answer.
type Region int32

// Region returns the region of a tile on the map. It is zero only in an [Outlook], for a
// tile that the change takes out of its region. Like [View.Reaches], it writes.
func (v View) Region(p world.Point) Region {
	return Region(v.class.regions.Region(v.scratch.probe, v.node(p)))
}

// Reaches reports whether there is a route from one tile to another. It seldom searches.
//
// Reaches writes to the regions of the view's class: it repairs them, labels the tiles
// that have none, and caches its answer. So do the methods that are built on it.
func (v View) Reaches(from, to world.Point) bool {
	if !v.onMap(from) || !v.onMap(to) {
		return false
	}
	start, goal := v.node(from), v.node(to)
	if start == goal || v.class.regions.Proves(start, goal) {
		return true
	}
	return v.Rests(from) && v.Rests(to) && v.class.regions.Reaches(v.scratch.probe, start, goal)
}

// Joined reports whether each of two tiles [View.Reaches] the other.
func (v View) Joined(a, b world.Point) bool { return v.Reaches(a, b) && v.Reaches(b, a) }

// ReachesAny reports whether a tile [View.Reaches] one of some goals.
func (v View) ReachesAny(from world.Point, goals []world.Point) bool {
	return v.joinsAny(from, goals, digraph.Forward)
}

// ReachedFromAny reports whether one of some starts [View.Reaches] a tile.
func (v View) ReachedFromAny(starts []world.Point, to world.Point) bool {
	return v.joinsAny(to, starts, digraph.Backward)
}

// joinsAny reports whether there is a route from a tile to one of some others, or backward, to it from one.
func (v View) joinsAny(p world.Point, others []world.Point, d digraph.Direction) bool {
	const few = 8
	for i, other := range others {
		if d == digraph.Forward && v.Reaches(p, other) || d == digraph.Backward && v.Reaches(other, p) {
			return true
		}
		// A tile that misses one of many is mostly in a small pocket, and then misses them all.
		if i == 0 && len(others) > few && v.onMap(p) {
			if !v.Rests(p) {
				return slices.Contains(others, p)
			}
			if area, small := v.pocket(p, d); small && !slices.ContainsFunc(others, area.Contains) {
				return false
			}
		}
	}
	return false
}

// pocket returns an area that holds all that a tile leads to, or is led to from, if that is little.
func (v View) pocket(p world.Point, d digraph.Direction) (area world.Rect, small bool) {
	const maxTiles = 24
	found := append(v.scratch.pocket[:0], v.node(p))
	area = p.Around(0)
	for i := 0; i < len(found) && len(found) <= maxTiles; i++ {
		v.scratch.neighbours = v.class.steps.AppendNeighbours(v.scratch.neighbours[:0], found[i], d)
		for _, n := range v.scratch.neighbours {
			if !slices.Contains(found, n) {
				found = append(found, n)
				area = area.Union(v.point(n).Around(0))
			}
		}
	}
	v.scratch.pocket = found
	return area, len(found) <= maxTiles
}
