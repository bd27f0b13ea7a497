package world

import "slices"

// A reservoir is all the pooled tiles of one fluid that are joined side to side. Pressure takes
// fluid from its highest surface and gives it to the lower ones, where it wells up. Each level
// that moves ends lower than it began, so nothing rises above its source, and every flow ends.

// pressureScratch is memory that pressure reuses. Nothing in it outlasts a tick.
type pressureScratch struct {
	unsorted []Point
	keys     []int64
	active   []Point        // the active tiles that hold a fluid with pressure
	marks    []pressureMark // by cell
	marked   []int32        // the cells of all the reservoirs of this tick
	route    []int32        // the queue of routeFrom
	tops     []Point
	outlets  []Point
}

// pressureMark says what has been found out about a tile in this tick.
type pressureMark uint8

const (
	unmarked pressureMark = iota
	inReservoir
	isSource
	fedFrom // plus an index into neighbours: the side that leads back to the source
)

// head returns the height of the surface of the fluid in p, or of its floor, in levels.
func (w *World) head(p Point) int { return w.Fill(p).Level - FullLevel*p.Y }

// sortByHead sorts tiles from the lowest head if sign is 1, or from the highest if it is -1.
// Equals keep their order. Sorting plain numbers is many times quicker than comparing tiles.
func (w *World) sortByHead(tiles []Point, sign int) {
	s := &w.pressure
	s.unsorted = append(s.unsorted[:0], tiles...)
	s.keys = s.keys[:0]
	for i, p := range tiles {
		s.keys = append(s.keys, int64(sign*w.head(p))<<32+int64(i))
	}
	slices.Sort(s.keys)
	for i, key := range s.keys {
		tiles[i] = s.unsorted[uint32(key)]
	}
}

// applyPressure moves fluid within each reservoir that has an active tile.
func (w *World) applyPressure() {
	s := &w.pressure
	s.marked = s.marked[:0]
	if len(s.active) > 0 && len(s.marks) != w.Cells() {
		s.marks = make([]pressureMark, w.Cells())
	}
	for _, p := range s.active {
		fluid := w.Fill(p).Fluid
		if fluid != nil && fluid.Fluid.Pressure && w.joinsReservoir(p, fluid) {
			w.surveyReservoir(p, fluid)
			w.levelReservoir()
		}
	}
	for _, cell := range s.marked {
		s.marks[cell] = unmarked
	}
	s.active = s.active[:0]
}

// joinsReservoir reports whether p is pooled, and not yet part of a reservoir.
func (w *World) joinsReservoir(p Point, fluid *Tile) bool {
	return w.Contains(p) && w.pressure.marks[w.Cell(p)] == unmarked && w.isPooled(p, fluid)
}

// surveyReservoir marks the reservoir that contains start, and lists its tops and its outlets.
func (w *World) surveyReservoir(start Point, fluid *Tile) {
	s := &w.pressure
	s.tops = s.tops[:0]
	s.outlets = s.outlets[:0]
	add := func(p Point) {
		s.marks[w.Cell(p)] = inReservoir
		s.marked = append(s.marked, int32(w.Cell(p)))
	}
	next := len(s.marked)
	add(start)
	for ; next < len(s.marked); next++ {
		p := w.PointOf(int(s.marked[next]))
		for _, beside := range neighbours(p) {
			if w.joinsReservoir(beside, fluid) {
				add(beside)
			}
		}
		level := w.Fill(p).Level
		if level == FullLevel && w.Fill(p.Above()).Fluid == fluid {
			continue
		}
		s.tops = append(s.tops, p)
		switch {
		case level == FullLevel && w.canHold(p.Above(), fluid):
			s.outlets = append(s.outlets, p.Above())
		case level < FullLevel && (level >= deepLevel || w.Fill(p.Below()).Fluid == fluid):
			// A shallow stream on a floor is no outlet: it is filled from the side.
			s.outlets = append(s.outlets, p)
		}
	}
}

// levelReservoir makes one move of the reservoir that was last surveyed. Outlets of about the
// same height are one surface, and share one rate of flow.
func (w *World) levelReservoir() {
	s := &w.pressure
	w.sortByHead(s.tops, -1)
	w.sortByHead(s.outlets, 1)
	highest := 0 // an index into tops
	for rest := s.outlets; len(rest) > 0; {
		width := 1
		for width < len(rest) && w.head(rest[width])-w.head(rest[width-1]) <= 1 {
			width++
		}
		surface := rest[:width]
		rest = rest[width:]
		var moved int
		moved, highest = w.raiseSurface(surface, highest)
		if moved == 0 {
			return
		}
		w.addReservoirCurrent(s.tops[0], surface[0], moved)
	}
}

// raiseSurface moves fluid to one surface, a level at a time, from the highest top to the lowest outlet.
// It returns how many levels it moved, and the top that is then the highest.
func (w *World) raiseSurface(surface []Point, highest int) (moved, next int) {
	tops := w.pressure.tops
	lowest := 0
	for rate := pressureRate(w.head(tops[highest]) - w.head(surface[0])); moved < rate; moved++ {
		from, to := tops[highest], surface[lowest]
		if w.head(from)-w.head(to) <= 1 || w.Fill(from).Level == 0 || w.Fill(to).Level == FullLevel {
			break
		}
		w.transfer(from, to, 1)
		// Both lists stay in order, since equals are taken in turn.
		highest++
		if highest == len(tops) || w.head(tops[highest]) <= w.head(from) {
			highest = 0
		}
		lowest++
		if lowest == len(surface) || w.head(surface[lowest]) >= w.head(to) {
			lowest = 0
		}
	}
	return moved, highest
}

// pressureRate returns the levels that a difference of heads drives in one move: its square
// root, as in a real pipe, up to a whole tile.
func pressureRate(difference int) int {
	rate := 1
	for rate < FullLevel && rate*rate < difference {
		rate++
	}
	return rate
}

// addReservoirCurrent records the current that carries some levels through a reservoir to an outlet.
func (w *World) addReservoirCurrent(source, outlet Point, levels int) {
	if !w.currents.kept() {
		return
	}
	marks := w.pressure.marks
	if marks[w.Cell(source)] != isSource {
		w.routeFrom(source)
	}
	p := outlet
	if marks[w.Cell(p)] < isSource {
		p = p.Below()
		w.addCurrent(p, outlet, levels)
	}
	for marks[w.Cell(p)] >= fedFrom {
		from := neighbours(p)[marks[w.Cell(p)]-fedFrom]
		// The same flow is slower where the way is broad.
		breadth := 1
		across := Point{p.Y - from.Y, p.X - from.X}
		for _, side := range [...]Point{p.Shift(across.X, across.Y), p.Shift(-across.X, -across.Y)} {
			if w.Fill(side).Level > 0 {
				breadth += 2
			}
		}
		w.addCurrent(from, p, levels/breadth)
		p = from
	}
}

// routeFrom marks each tile of a reservoir with the first step of a shortest way to its source.
func (w *World) routeFrom(source Point) {
	s := &w.pressure
	s.marks[w.Cell(source)] = isSource
	s.route = append(s.route[:0], int32(w.Cell(source)))
	for next := 0; next < len(s.route); next++ {
		sides := neighbours(w.PointOf(int(s.route[next])))
		for side, p := range sides {
			if w.Contains(p) && s.marks[w.Cell(p)] == inReservoir {
				opposite := len(sides) - 1 - side
				s.marks[w.Cell(p)] = fedFrom + pressureMark(opposite)
				s.route = append(s.route, int32(w.Cell(p)))
			}
		}
	}
}

// wellsUp reports whether pressure would drive more than a level of fluid up into p, if it were
// open. It follows the fluid only through the tiles for which counts returns true.
func (w *World) wellsUp(p Point, counts func(Point) bool) bool {
	fluid := w.Fill(p.Below()).Fluid
	if fluid == nil || !fluid.Fluid.Pressure {
		return false
	}
	pooled := func(q Point) bool { return w.isPooled(q, fluid) && counts(q) }
	// It goes a run of a row at a time, and knows each run by its left end.
	visited := map[Point]bool{}
	for pending := []Point{p.Below()}; len(pending) > 0; {
		q := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if !pooled(q) {
			continue
		}
		for pooled(q.Shift(-1, 0)) {
			q.X--
		}
		if visited[q] {
			continue
		}
		visited[q] = true
		var wasAbove, wasBelow bool
		for ; pooled(q); q.X++ {
			if w.head(q)+FullLevel*p.Y > 1 {
				return true
			}
			above, below := pooled(q.Above()), pooled(q.Below())
			if below && !wasBelow {
				pending = append(pending, q.Below())
			}
			if above && !wasAbove {
				pending = append(pending, q.Above())
			}
			wasAbove, wasBelow = above, below
		}
	}
	return false
}
