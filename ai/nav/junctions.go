package nav

import (
	"cmp"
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
	all    []junction // by place
	unused []place
	kinds  []edge // one step of each length and duration that an arc has had

	pinned   []node // to be junctions until they are released, whatever their steps
	untraced []node // junctions whose arcs are out of date
	arcSlab  slab[arc]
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

type junction struct {
	at   node
	arcs [2][]arc // by direction; parallel ones keep the order of their edges
}

// arc is a straight run of like steps between two junctions.
type arc struct {
	step  edge // its to is the first tile on the way to end, in a backward arc too
	end   place
	count int32
}

func (a *arc) cost(pace Cost) Cost { return Cost(a.count) * a.step.cost(pace) }

func newJunctions(class *regions) *junctions {
	grid := &class.layer.graph.grid
	j := &junctions{class: class, grid: grid, places: newByNode[place](*grid), all: make([]junction, 1)}
	for i, b := range class.layer.blocks {
		for local := 0; b != nil && local < blockTiles; local++ {
			n, v := node(i*blockTiles+local), &b.vertices[local]
			if len(v.out)+len(v.in) == 0 {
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
	for i := range v.out {
		if e := &v.out[i]; j.class.allows(e) {
			if found == len(ways) {
				return nowhere
			}
			ways[found], found = *e, found+1
		}
	}
	if found < len(ways) || !ways[0].like(&ways[1]) {
		return nowhere
	}
	for _, source := range v.in {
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

func (j *junctions) add(n node) place {
	number := place(len(j.all))
	if last := len(j.unused) - 1; last >= 0 {
		number, j.unused = j.unused[last], j.unused[:last]
	} else {
		j.all = append(j.all, junction{})
	}
	j.all[number].at, *j.places.at(n), j.untraced = n, number, append(j.untraced, n)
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
		j.untraced = append(j.untraced, j.all[end].at)
	}
}

// follow takes a step, and goes straight on until it comes to a junction.
func (j *junctions) follow(from, to world.Point) (end place, count int32) {
	dx, dy := to.X-from.X, to.Y-from.Y
	for count = 1; ; count, to = count+1, to.Shift(dx, dy) {
		if end = j.places.get(j.grid.node(to)); end >= nowhere {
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
			j.traceFrom(&j.all[number])
		}
	}
	j.untraced = j.untraced[:0]
	return traced
}

func (j *junctions) traceFrom(here *junction) {
	v, p := j.class.layer.vertex(here.at), j.grid.point(here.at)
	add := func(d direction, step edge, beside node) {
		step.to = beside
		end, count := j.follow(p, j.grid.point(beside))
		here.arcs[d] = append(here.arcs[d], arc{step, end, count})
	}
	here.arcs = [2][]arc{j.arcSlab.grow(here.arcs[forward][:0], len(v.out)), j.arcSlab.grow(here.arcs[backward][:0], len(v.in))}
	for i := range v.out {
		if e := &v.out[i]; j.class.allows(e) {
			add(forward, *e, e.to)
			j.noteKind(e)
		}
	}
	for _, source := range v.in {
		edges := j.class.edges(source)
		for i := range edges {
			if e := &edges[i]; e.to == here.at && j.class.allows(e) {
				add(backward, *e, source)
			}
		}
	}
}

func (j *junctions) noteKind(e *edge) {
	for i := range j.kinds {
		if j.kinds[i].length == e.length && j.kinds[i].ticks == e.ticks {
			return
		}
	}
	j.kinds = append(j.kinds, *e)
}

// appendReversed appends the steps of a backward arc of a junction, the last first.
func (j *junctions) appendReversed(steps []Step, to place, a *arc) []Step {
	step := Step{Type: j.class.layer.graph.generators[a.step.typ], From: j.grid.point(a.step.to), To: j.grid.point(j.all[to].at), Variant: a.step.variant}
	dx, dy := cmp.Compare(step.From.X, step.To.X), cmp.Compare(step.From.Y, step.To.Y)
	for range a.count {
		steps = append(steps, step)
		step.From, step.To = step.From.Shift(dx, dy), step.From
	}
	return steps
}
