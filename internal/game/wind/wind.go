// Package wind works out the wind in each tile, from the tiles and the buildings that blow.
//
// A source blows along straight lanes, until something solid is in the way. The wind follows from
// the map and the wires alone, so none of it is saved. It is worked out only for a body that is
// awake, so a source with nothing in its lanes costs nothing.
package wind

import (
	"fmt"
	"slices"

	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// Spec is the wind that a kind of tile or building makes.
type Spec struct {
	Way   string    `lua:"required"`
	Speed fixed.Num `lua:"required" range:"0.1,50"` // tiles a second
	Reach int       `lua:"required" range:"1,32"`   // tiles beyond the source
}

var ways = map[string]world.Point{"up": {Y: -1}, "down": {Y: 1}, "left": {X: -1}, "right": {X: 1}}

// Check returns an error unless a spec is valid, or nil.
func (s *Spec) Check() error {
	if s != nil && ways[s.Way] == (world.Point{}) {
		return fmt.Errorf(`wind.way must be "up", "down", "left" or "right", not %q`, s.Way)
	}
	return nil
}

// Rules are the specs by name. What makes no wind has nil.
type Rules struct {
	Tiles, Buildings map[string]*Spec
}

// Options describe the wind of one world.
type Options struct {
	World   *world.World
	Physics *physics.Engine
	Rules   Rules
	HeldOff func(world.ID) bool // whether a building is switched off
}

// Field is the wind everywhere.
type Field struct {
	world   *world.World
	physics *physics.Engine
	heldOff func(world.ID) bool

	tileSpecs, kindSpecs []*Spec // by TileID, and by kind

	sources map[source][]*lane
	lanes   map[world.Point][]*lane // by each tile that they could reach
}

// source is a building, or else a tile.
type source struct {
	building world.ID
	tile     world.Point
}

// lane is one row or column of a source's wind.
type lane struct {
	building world.ID
	first    world.Point
	step     world.Point
	depth    int // how many of its tiles are the source's own
	area     world.Rect
	velocity fixed.Vec
}

// New returns the field of a world, and gives it to physics.
func New(options Options) *Field {
	w := options.World
	f := &Field{
		world:   w,
		physics: options.Physics,
		heldOff: options.HeldOff,
		sources: map[source][]*lane{},
		lanes:   map[world.Point][]*lane{},
	}
	for _, tile := range w.Catalog().Tiles() {
		f.tileSpecs = append(f.tileSpecs, options.Rules.Tiles[tile.Name])
	}
	for _, kind := range w.Catalog().Kinds() {
		f.kindSpecs = append(f.kindSpecs, options.Rules.Buildings[kind.Name])
	}
	if slices.ContainsFunc(f.tileSpecs, func(spec *Spec) bool { return spec != nil }) {
		for p := range w.Bounds().Points() {
			f.addTile(p)
		}
	}
	for id := range w.All(world.Building) {
		f.addBuilding(id)
	}
	w.On(world.TileChanged, f.onTileChanged)
	w.On(world.Spawned, f.onSpawned)
	w.On(world.Removed, f.onRemoved)
	f.physics.SetWind(f.At)
	return f
}

// At returns the velocity of the air in a tile, in tiles a second. Winds that meet are added.
func (f *Field) At(p world.Point) (velocity fixed.Vec) {
	for _, l := range f.lanes[p] {
		if f.reaches(l, p) {
			velocity = velocity.Add(l.velocity)
		}
	}
	return velocity
}

func (f *Field) reaches(l *lane, p world.Point) bool {
	if l.building != 0 && f.heldOff(l.building) {
		return false
	}
	for i := l.depth; i <= p.Distance(l.first); i++ {
		if f.world.Shape(l.first.Shift(i*l.step.X, i*l.step.Y)).Has(world.Watertight) {
			return false
		}
	}
	return !f.world.Shape(p).Has(world.Solid)
}

// OnSwitched must be called when a building goes on or off.
func (f *Field) OnSwitched(e world.Event) { f.wake(f.sources[source{building: e.Who}]) }

func (f *Field) onTileChanged(e world.Event) {
	f.wake(f.lanes[e.At])
	f.remove(source{tile: e.At})
	f.addTile(e.At)
	f.wake(f.sources[source{tile: e.At}])
}

func (f *Field) onSpawned(e world.Event) {
	if f.world.Alive(e.Who) {
		f.addBuilding(e.Who)
		f.wake(f.sources[source{building: e.Who}])
	}
}

func (f *Field) onRemoved(e world.Event) {
	f.wake(f.sources[source{building: e.Who}])
	f.remove(source{building: e.Who})
}

func (f *Field) wake(lanes []*lane) {
	for _, l := range lanes {
		f.physics.Wake(l.area)
	}
}

func (f *Field) addTile(p world.Point) {
	if spec := f.tileSpecs[f.world.Tile(p).ID]; spec != nil {
		f.add(source{tile: p}, p.Around(0), spec)
	}
}

func (f *Field) addBuilding(id world.ID) {
	kind := f.world.Kind(id)
	if spec := f.kindSpecs[kind.Index]; spec != nil {
		f.add(source{building: id}, kind.Footprint(f.world.Place(id)), spec)
	}
}

// add starts a lane at each tile of the back edge of a source.
func (f *Field) add(s source, area world.Rect, spec *Spec) {
	f.remove(s)
	step := ways[spec.Way]
	depth := area.Height()
	if step.X != 0 {
		depth = area.Width()
	}
	far := depth + spec.Reach - 1
	for first := range area.Points() {
		if area.Contains(first.Shift(-step.X, -step.Y)) {
			continue
		}
		l := &lane{
			building: s.building,
			first:    first,
			step:     step,
			depth:    depth,
			area:     world.Span(first, first.Shift(far*step.X, far*step.Y)),
			velocity: fixed.Vec{X: spec.Speed * fixed.Num(step.X), Y: spec.Speed * fixed.Num(step.Y)},
		}
		f.sources[s] = append(f.sources[s], l)
		for p := range l.area.Points() {
			f.lanes[p] = append(f.lanes[p], l)
		}
	}
}

func (f *Field) remove(s source) {
	for _, l := range f.sources[s] {
		for p := range l.area.Points() {
			f.lanes[p] = slices.DeleteFunc(f.lanes[p], func(other *lane) bool { return other == l })
			if len(f.lanes[p]) == 0 {
				delete(f.lanes, p)
			}
		}
	}
	delete(f.sources, s)
}
