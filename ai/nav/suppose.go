package nav

import (
	"slices"

	"colony/world"
)

// sketch is a layer as it would be after one change. It shares every block but
// those that read the changed tile.
type sketch struct {
	layer
	change  world.Change
	current bool
	redrawn []int
	// An order that waits is asked after again and again, so blocks are kept
	// for as long as nothing that they read changes.
	kept  []redraft
	index map[redraftKey]*block
	spare []*block
}

const mostKept = 2048

type redraftKey struct {
	change world.Change
	number int
}

type redraft struct {
	redraftKey
	*block
}

func (s *sketch) invalidate(p world.Point) {
	s.discard(func(r redraft) bool { return r.read.Contains(p) })
}

func (s *sketch) discard(stale func(redraft) bool) {
	s.current = false
	s.kept = slices.DeleteFunc(s.kept, func(r redraft) bool {
		if !stale(r) {
			return false
		}
		delete(s.index, r.redraftKey)
		s.spare = append(s.spare, r.block)
		return true
	})
}

// redraw returns a block as it would be after the sketch's change.
func (s *sketch) redraw(i int) *block {
	key := redraftKey{s.change, i}
	b := s.index[key]
	if b != nil {
		return b
	}
	if last := len(s.spare) - 1; last >= 0 {
		b, s.spare = s.spare[last], s.spare[:last]
	} else {
		b = new(block)
	}
	s.generate(i, b)
	s.index[key], s.kept = b, append(s.kept, redraft{key, b})
	return b
}

// changed is a terrain after a change.
type changed struct {
	world.Terrain
	world.Change
}

func (c changed) Shape(p world.Point) world.Shape { return c.ShapeAt(p, c.Terrain.Shape(p)) }

func (l *layer) suppose(change world.Change) *sketch {
	if l.sketch == nil {
		l.sketch = &sketch{
			layer: layer{graph: l.graph, build: l.build, figure: l.figure, most: l.most, blocks: slices.Clone(l.blocks)},
			index: map[redraftKey]*block{},
		}
	}
	s := l.sketch
	if s.current && s.change == change {
		return s
	}
	for _, i := range s.redrawn {
		s.blocks[i] = l.blocks[i]
	}
	if len(s.kept) > mostKept {
		s.discard(func(redraft) bool { return true })
	}
	s.change, s.current, s.terrain = change, true, changed{l.terrain, change}
	if l.build.known {
		s.terrain = l.graph.world.KnownAfter(change)
	}
	s.redrawn = s.redrawn[:0]
	for _, area := range [...]world.Rect{change.Opened(), change.Heap()} {
		for p := range area.Points() {
			s.redrawn = slices.AppendSeq(s.redrawn, l.readers(p))
		}
	}
	slices.Sort(s.redrawn)
	s.redrawn = slices.Compact(s.redrawn)
	for _, i := range s.redrawn {
		s.blocks[i] = s.redraw(i)
	}
	s.version++
	return s
}

// Outlook is a view of the graph as it would be after a change.
type Outlook struct {
	View
	before View
}

// Suppose returns what the creature could do after a change. The outlook is good
// until another change is supposed, or [Graph.For] meets a new class of profile:
// get the views first.
func (v View) Suppose(change world.Change) Outlook {
	s := v.layer.suppose(change)
	if v.after == nil || v.after.layer != &s.layer {
		v.after = newRegions(&s.layer, v.limits, v.still)
	}
	return Outlook{View: View{regions: v.after, pace: v.pace}, before: v}
}

// Harmless looks for proof that the change cuts no route: a short way round
// every step that it takes away. Then whoever could get from one tile to another
// still can, from wherever the change leaves them. False means only that no
// proof was found nearby, and that Reaches must be asked.
func (o Outlook) Harmless() bool {
	l := o.before.layer
	for _, i := range l.sketch.redrawn {
		old := l.blocks[i]
		if old.sameMoves(o.layer.blocks[i]) {
			continue
		}
		for local := range blockTiles {
			from := node(i*blockTiles + local)
			for _, e := range o.before.edges(from) {
				if o.allows(&e) && !o.keeps(from, e.to) && !o.bypasses(from, e.to) {
					return false
				}
			}
		}
	}
	return true
}

func (o Outlook) keeps(from, to node) bool {
	return slices.ContainsFunc(o.edges(from), func(e edge) bool { return e.to == to && o.allows(&e) })
}

func (o Outlook) bypasses(from, to node) (found bool) {
	const nearby = 120 // tiles searched before giving up
	start, startOK := o.standIn(from)
	goal, goalOK := o.standIn(to)
	if !startOK || !goalOK {
		return false
	}
	searched := 0
	for p := range o.Explore(start) {
		if searched++; p == goal || searched == nearby {
			return p == goal
		}
	}
	return false
}

// standIn returns the tile that takes a node's place after the change: itself,
// where one would fall to from it, or a neighbour if it is filled in.
func (o Outlook) standIn(n node) (world.Point, bool) {
	p := o.layer.graph.grid.point(n)
	if o.Open(p) {
		return o.Landing(p)
	}
	for step := range o.before.Steps(p) {
		if o.Rests(step.To) {
			return step.To, true
		}
	}
	return p, false
}
