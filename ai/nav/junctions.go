package nav

import (
	"slices"

	"colony/world"
)

// junctions is the steps of one class with its corridors drawn together. A tile
// is in a corridor if the only steps to and from it join it to the tiles on two
// opposite sides, and all four are alike. Any other tile with a step is a junction.
type junctions struct {
	class  *regions
	grid   *grid
	places byNode[place]
	tiles  []node      // by place
	arcs   [2]arcTable // by direction; backward ones are in order of the tile before, then of its edges
	unused []place
	runs   runs

	pinned   []node // to be junctions until they are released, whatever their steps
	untraced []node // junctions whose arcs are out of date
	found    []arc
}

// place is the number of a junction, or one of these.
type place int32

const (
	nowhere  place = 0
	inRow    place = -1
	inColumn place = -2
)

func (p place) axis() world.Point {
	if p == inRow {
		return right
	}
	return down
}

func newJunctions(class *regions) *junctions {
	grid := &class.layer.graph.grid
	j := &junctions{class: class, grid: grid, places: newByNode[place](*grid), runs: runs{numbers: map[run]int32{}}}
	j.grow() // for nowhere
	for i, b := range class.layer.blocks {
		for local := 0; b != nil && local < blockTiles; local++ {
			n, v := node(i*blockTiles+local), &b.vertices[local]
			if len(v.out())+len(v.in()) == 0 {
				continue
			}
			if corridor := j.corridorAt(n); corridor != nowhere {
				*j.places.at(n) = corridor
			} else {
				j.add(n)
			}
		}
	}
	j.trace()
	return j
}

// corridorAt returns the sort of corridor that a tile's steps make it, or nowhere.
func (j *junctions) corridorAt(n node) place {
	var ways [2]edge
	v, found := j.class.layer.vertex(n), 0
	for i := range v.out() {
		if e := &v.out()[i]; j.class.allows(e) {
			if found == len(ways) {
				return nowhere
			}
			ways[found], found = *e, found+1
		}
	}
	if found < len(ways) || !ways[0].like(&ways[1]) {
		return nowhere
	}
	for _, source := range v.in() {
		edges := j.class.edges(source)
		for i := range edges {
			if e := &edges[i]; e.to == n && j.class.allows(e) {
				way := slices.IndexFunc(ways[:found], func(way edge) bool { return way.to == source })
				if way < 0 || !e.like(&ways[way]) {
					return nowhere
				}
				found--
				ways[way], ways[found] = ways[found], ways[way]
			}
		}
	}
	p, a, b := j.grid.point(n), j.grid.point(min(ways[0].to, ways[1].to)), j.grid.point(max(ways[0].to, ways[1].to))
	switch {
	case found == 0 && a == p.Shift(-1, 0) && b == p.Shift(1, 0):
		return inRow
	case found == 0 && a == p.Above() && b == p.Below():
		return inColumn
	}
	return nowhere
}

func (e *edge) like(f *edge) bool {
	return e.length == f.length && e.ticks == f.ticks && e.typ == f.typ && e.variant == f.variant
}

func (j *junctions) grow() place {
	j.tiles = append(j.tiles, 0)
	for d := range j.arcs {
		j.arcs[d].spans = append(j.arcs[d].spans, span{})
	}
	return place(len(j.tiles) - 1)
}

func (j *junctions) add(n node) (number place) {
	if last := len(j.unused) - 1; last >= 0 {
		number, j.unused = j.unused[last], j.unused[:last]
	} else {
		number = j.grow()
	}
	j.tiles[number], *j.places.at(n), j.untraced = n, number, append(j.untraced, n)
	return number
}

// noteChange pins the ends of the steps that differ between two lists of a tile's.
func (j *junctions) noteChange(n node, old, edges []edge) {
	j.pinned = append(j.pinned, n)
	for _, list := range [...][]edge{old, edges} {
		for i := range list {
			if e := &list[i]; j.class.allows(e) && !sameStepsTo(e.to, old, edges) {
				j.pinned = append(j.pinned, e.to)
			}
		}
	}
}

func sameStepsTo(to node, a, b []edge) bool {
	leads := func(e edge) bool { return e.to == to }
	for {
		i, k := slices.IndexFunc(a, leads), slices.IndexFunc(b, leads)
		if i < 0 || k < 0 || a[i] != b[k] {
			return i < 0 && k < 0
		}
		a, b = a[i+1:], b[k+1:]
	}
}

// split makes junctions of the pinned tiles, and tells added of each new one.
// It returns those whose arcs may have changed, in a list that is good until release.
func (j *junctions) split(added func(place)) []node {
	slices.Sort(j.pinned)
	j.pinned = slices.Compact(j.pinned)
	for _, n := range j.pinned {
		was := j.places.get(n)
		if was > nowhere {
			j.untraced = append(j.untraced, n)
			continue
		}
		if was != nowhere {
			j.doubtEnds(n, was)
		}
		added(j.add(n))
	}
	return j.trace()
}

// release lets the pinned tiles be corridors, where their steps allow it.
func (j *junctions) release() {
	for _, n := range j.pinned {
		if corridor := j.corridorAt(n); corridor != nowhere {
			j.unused = append(j.unused, j.places.get(n))
			*j.places.at(n) = corridor
			j.doubtEnds(n, corridor)
		}
	}
	j.pinned = j.pinned[:0]
	j.trace()
}

func (j *junctions) doubtEnds(n node, corridor place) {
	p, axis := j.grid.point(n), corridor.axis()
	for _, side := range sides {
		end, _ := j.follow(p, p.Shift(side*axis.X, side*axis.Y))
		j.untraced = append(j.untraced, j.tiles[end])
	}
}

// follow takes a step, and goes straight on until it comes to a junction.
func (j *junctions) follow(from, to world.Point) (end place, count int32) {
	dx, dy := to.X-from.X, to.Y-from.Y
	for count = 1; ; count, to = count+1, to.Shift(dx, dy) {
		end = j.places.get(j.grid.node(to))
		if end >= nowhere {
			return end, count
		}
	}
}

// trace brings the arcs up to date, and returns the tiles that it looked at.
func (j *junctions) trace() []node {
	slices.Sort(j.untraced)
	traced := slices.Compact(j.untraced)
	for _, n := range traced {
		if number := j.places.get(n); number > nowhere {
			j.traceFrom(n, number)
		}
	}
	j.untraced = j.untraced[:0]
	return traced
}

func (j *junctions) traceFrom(n node, number place) {
	v, p := j.class.layer.vertex(n), j.grid.point(n)
	add := func(step *edge, beside node) {
		end, count := j.follow(p, j.grid.point(beside))
		j.found = append(j.found, arc{end, j.runs.numberOf(*step, count)})
	}
	j.found = j.found[:0]
	for i := range v.out() {
		if e := &v.out()[i]; j.class.allows(e) {
			add(e, e.to)
		}
	}
	j.arcs[forward].set(number, j.found)
	j.found = j.found[:0]
	for _, source := range v.in() {
		edges := j.class.edges(source)
		for i := range edges {
			if e := &edges[i]; e.to == n && j.class.allows(e) {
				add(e, source)
			}
		}
	}
	j.arcs[backward].set(number, j.found)
}

// appendReversed appends the steps of a backward arc of a junction, the last first.
func (j *junctions) appendReversed(steps []Step, to place, a arc) []Step {
	r, from, p := &j.runs.all[a.run], j.grid.point(j.tiles[a.end]), j.grid.point(j.tiles[to])
	typ, dx, dy := j.class.layer.graph.generators[r.step.typ], (from.X-p.X)/int(r.count), (from.Y-p.Y)/int(r.count)
	first := len(steps)
	steps = slices.Grow(steps, int(r.count))[:first+int(r.count)]
	for i := first; i < len(steps); i++ {
		step := &steps[i]
		step.Type, step.From, step.To, step.Variant = typ, p.Shift(dx, dy), p, r.step.variant
		p = p.Shift(dx, dy)
	}
	return steps
}
