package world

import (
	"iter"
	"maps"
	"slices"
)

// Flooding is a tile that fluid is going to make Deep or Hot.
type Flooding struct {
	At    Point
	Tick  int // when it first will be
	Fluid *Tile
}

// Replacement is a tile that a forecast supposes to have been set.
type Replacement struct {
	At   Point
	With *Tile
}

// passingTicks is how long a tile can be under cool fluid that flows on, and not count as flooded.
const passingTicks = 5 * TicksPerSecond

// Forecaster works out where fluid will go, by letting it flow in a copy of the terrain.
// It holds only the memory for that, and its zero value is ready to use.
type Forecaster struct {
	copy      World
	changed   Feed
	flooded   []floodedTile
	floodedAt map[Point]int  // an index into flooded
	opened    map[Point]bool // the tiles that are supposed to be set, which are then in sight
	basin     []Point
	inBasin   []bool // by cell
}

// floodedTile is a tile that a forecast has flooded, and for how long.
type floodedTile struct {
	Flooding
	since int // the tick when it was last flooded, or zero while it is not
	ticks int // that it was flooded for before that
}

// Floods lists the tiles that the fluid in sight will flood within some ticks, the soonest
// first. It uses only what the colony knows: where open ground runs on out of sight, it takes
// the first unseen tile to stay as it is, as an endless spring or drain.
//
// It looks less far ahead if it would have to visit more tiles than a budget, and returns
// how many it did visit: none, if no fluid in sight is moving.
func (f *Forecaster) Floods(w *World, ticks, budget int) (floods []Flooding, visits int) {
	if !w.fluidMovesInSight() {
		return nil, 0
	}
	f.begin(w)
	return f.run(w, ticks, budget, func(Point) {})
}

// FloodsAfter is [Forecaster.Floods] for the world as it would be if some tiles of the map were
// set now. A tile that is filled in displaces its fluid. The list includes what would flood anyway.
func (f *Forecaster) FloodsAfter(w *World, changes []Replacement, ticks, budget int) (floods []Flooding, visits int) {
	if !w.fluidMovesInSight() && !slices.ContainsFunc(changes, w.touchesFluid) {
		return nil, 0
	}
	f.suppose(w, changes)
	return f.run(w, ticks, budget, func(Point) {})
}

// suppose begins a copy in which some tiles have been set.
func (f *Forecaster) suppose(w *World, changes []Replacement) {
	f.begin(w)
	for _, change := range changes {
		if change.With.Shape.Has(Watertight) {
			f.copy.Displace(change.At)
		}
		f.copy.SetTile(change.At, change.With)
		f.opened[change.At] = true
	}
}

// touchesFluid reports whether a change could set fluid in sight moving.
func (w *World) touchesFluid(change Replacement) bool {
	fall := w.Foresee(change.At, change.With.Shape)
	for p := range fall.Opened().Union(change.At.Shift(0, fall.Drop).Around(0)).Grow(1).Points() {
		if (w.Fill(p).Level > 0 || w.Tile(p).seepFluid != nil) && w.Seen(p) {
			return true
		}
	}
	return change.With.Fluid != nil
}

// sees reports whether the colony would know what happens in a tile.
func (f *Forecaster) sees(w *World, p Point) bool { return w.Seen(p) || f.opened[p] }

// run lets the copy flow, and reports each change that it makes to a tile in sight.
func (f *Forecaster) run(w *World, ticks, budget int, changed func(Point)) (floods []Flooding, visits int) {
	c := &f.copy
	for !c.Still() && c.tick < w.tick+ticks && visits < budget {
		visits += 1 + c.flowQueue.count/4 // most of them only wait, or do not change
		c.Flow()
		visits += len(c.events) + len(c.pressure.marked)/8
		for _, e := range c.events {
			if f.sees(w, e.At) {
				changed(e.At)
			} else if !c.Shape(e.At).Has(Watertight) {
				c.SetFill(e.At, w.Fill(e.At))
			}
		}
		c.events = c.events[:0]
		c.tick++
		for _, p := range f.changed.Take() {
			if f.sees(w, p) {
				f.noteShape(w, p)
			}
		}
	}
	for _, s := range f.flooded {
		if s.since != 0 || s.Fluid.Fluid.Hot || s.ticks > passingTicks {
			floods = append(floods, s.Flooding)
		}
	}
	return floods, visits
}

// movingFluidInSight yields the seen tiles whose fluid may be moving.
func (w *World) movingFluidInSight(yield func(Point) bool) {
	if w.Still() {
		return
	}
	for y, columns := range w.flowQueue.rows {
		for _, x := range columns {
			p := Point{x, y}
			if w.Seen(p) && (w.Fill(p).Level > 0 || w.canSeep(p)) && !yield(p) {
				return
			}
		}
	}
}

func (w *World) fluidMovesInSight() bool {
	for range w.movingFluidInSight {
		return true
	}
	return false
}

// Basin yields the tiles in sight whose fluid is moving, and then all that are joined to them by
// open or loose ground, the nearest first. That fluid can flood no other tile.
func (f *Forecaster) Basin(w *World) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		if len(f.inBasin) != w.Cells() {
			f.inBasin = make([]bool, w.Cells())
		}
		defer func() {
			for _, p := range f.basin {
				f.inBasin[w.Cell(p)] = false
			}
			f.basin = f.basin[:0]
		}()
		add := func(p Point) {
			f.inBasin[w.Cell(p)] = true
			f.basin = append(f.basin, p)
		}
		for p := range w.movingFluidInSight {
			add(p)
		}
		for i := 0; i < len(f.basin) && yield(f.basin[i]); i++ {
			for _, p := range neighbours(f.basin[i]) {
				if w.Contains(p) && !f.inBasin[w.Cell(p)] && (!w.Shape(p).Has(Solid) || w.Tile(p).Falls) {
					add(p)
				}
			}
		}
	}
}

// begin copies as much of a world as Flow needs, and as the colony knows.
func (f *Forecaster) begin(w *World) {
	c := &f.copy
	ground := w.ground
	ground.Tiles = append(c.ground.Tiles[:0], w.ground.Tiles...)
	ground.Seen = c.ground.Seen // all of it, so that the copy has nothing to reveal
	if len(ground.Seen) != w.Cells() {
		ground.Seen = slices.Repeat([]bool{true}, w.Cells())
	}
	*c = World{
		catalog:   w.catalog,
		tick:      w.tick,
		ground:    ground,
		shapes:    append(c.shapes[:0], w.shapes...),
		air:       w.air,
		rock:      w.rock,
		outside:   w.outside,
		fluids:    fluidLayer{cells: append(c.fluids.cells[:0], w.fluids.cells...), volume: slices.Clone(w.fluids.volume)},
		flowQueue: flowQueue{rows: make([][]int, ground.Height)},
		seeped:    maps.Clone(w.seeped),
		pressure:  c.pressure,
		events:    c.events[:0],
		feeds:     []*Feed{&f.changed},
	}
	f.flooded = f.flooded[:0]
	f.floodedAt = map[Point]int{}
	f.opened = map[Point]bool{}
	f.changed.Take()

	for cell, seen := range w.ground.Seen {
		if !seen && !w.shapes[cell].Has(Solid) && !w.bordersSeenOpening(w.PointOf(cell)) {
			c.ground.Tiles[cell] = w.rock.ID
			c.fluids.cells[cell] = fillCell{}
			c.updateShape(cell)
		}
	}
	for y, columns := range w.flowQueue.rows {
		for _, x := range columns {
			p := Point{x, y}
			c.fluids.cells[w.Cell(p)].active = false
			if w.Seen(p) || c.Fill(p).Level > 0 {
				c.activate(p)
			}
		}
	}
}

func (w *World) bordersSeenOpening(p Point) bool {
	for _, next := range neighbours(p) {
		if !w.Shape(next).Has(Solid) && w.Seen(next) {
			return true
		}
	}
	return false
}

// noteShape follows a change of shape in the copy. A tile that was flooded from the start, and
// only drains, is not listed.
func (f *Forecaster) noteShape(w *World, p Point) {
	c := &f.copy
	flooded := c.Shape(p).Has(fluidFlags)
	i, known := f.floodedAt[p]
	if !known {
		if flooded && !w.Shape(p).Has(fluidFlags) {
			f.floodedAt[p] = len(f.flooded)
			f.flooded = append(f.flooded, floodedTile{Flooding: Flooding{p, c.tick, c.Fill(p).Fluid}, since: c.tick})
		}
		return
	}
	switch s := &f.flooded[i]; {
	case flooded && s.since == 0:
		s.since = c.tick
	case !flooded && s.since != 0:
		s.ticks += c.tick - s.since
		s.since = 0
	}
}

// Splashes lists the tiles that were flooded, if only for a moment, and left more than half full, by
// the latest forecast that visited any tile. A little more fluid would flood them again.
func (f *Forecaster) Splashes() (floods []Flooding) {
	for _, s := range f.flooded {
		if f.copy.Fill(s.At).Level > FullLevel/2 {
			floods = append(floods, s.Flooding)
		}
	}
	return floods
}
