// Package physics decides where bodies end up.
//
// Behaviour only requests motion: [Engine.Drive], [Engine.Launch],
// [Engine.Glide] and the like last for one tick, and [Engine.Step] then moves
// every body that is awake. A body is a box that is swept through the tiles one
// grid line at a time, so nothing tunnels at any speed, and it slides along what
// it hits. In the air it follows the true parabola, sampled once a tick. At rest
// it sleeps, and costs nothing until a tile near it changes. Fluid slows a body
// that is not driven, and it floats or sinks by its density.
//
// Bodies do not block each other. Those whose groups meet report contacts, and
// the game decides what a contact means. Kinematic bodies are decks that carry
// what rests on them. Triggers are areas that only report contacts.
//
// What terrain means to a body is all in its [Figure], a plain value. Route
// planning uses the same figure and the same sweep to rehearse a [Leap], so a
// planned jump and a real one agree.
package physics

import (
	"errors"
	"fmt"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// Limits, in tiles and seconds.
const (
	DefaultGravity = 30 * fixed.One
	MinGravity     = fixed.One
	MaxGravity     = 100 * fixed.One
	MaxSpeed       = 200 * fixed.One // on each axis
)

// Component is the name under which kinds ask for a body.
const Component = "body"

// What physics reports. Other is zero when the other party is terrain, and
// Normal points from it toward Who.
const (
	ContactBegan world.EventKind = "contact_began" // Who, Other, At, Normal; Amount is the force
	ContactEnded world.EventKind = "contact_ended" // Who, Other
	Landed       world.EventKind = "landed"        // Who, At; Amount is the height of the fall that gives its speed
	Struck       world.EventKind = "struck"        // Who flew into Other; Amount is as for Landed
	Entered      world.EventKind = "entered"       // Who entered the trigger Other
	Left         world.EventKind = "left"          // Who left the trigger Other
)

// Material is what a tile or a body is made of.
type Material struct {
	world.Declared
	Friction    fixed.Num `range:"0,10"`
	Restitution fixed.Num `range:"0,1"`     // the share of its speed that a bounce keeps
	Density     fixed.Num `range:"0.01,30"` // water is 1
	Burns       bool      // a hot fluid destroys an item that is made of it
}

// Options describe an engine.
type Options struct {
	World     *world.World
	Gravity   fixed.Num // tiles a second squared
	Materials []Material
	Bodies    map[string]BodySpec // by the name of the kind
}

// Engine moves the bodies of one world.
type Engine struct {
	world   *world.World
	gravity fixed.Num

	surfaces []Material // by TileID
	builds   []*build   // by kind
	groups   []string   // by bit
	largest  int        // no body reaches farther than this many tiles from its feet

	bodies   world.Table[body]
	awake    world.Table[struct{}]
	decks    world.Table[struct{}]
	triggers map[world.Point][]world.ID // by the tiles that they cover
	contacts []contact                  // sorted
}

// New returns an engine, registered with its world as the body component.
func New(options Options) (*Engine, error) {
	if options.Gravity < MinGravity || options.Gravity > MaxGravity {
		return nil, fmt.Errorf("gravity %v is outside %v to %v", options.Gravity, MinGravity, MaxGravity)
	}
	w := options.World
	e := &Engine{world: w, gravity: options.Gravity, largest: tallest, triggers: map[world.Point][]world.ID{}}
	var problems []error
	for _, tile := range w.Catalog().Tiles() {
		surface, err := findMaterial(options.Materials, tile.Material)
		e.surfaces, problems = append(e.surfaces, surface), append(problems, tile.Blame(err))
	}
	e.builds = make([]*build, len(w.Catalog().Kinds()))
	for i, kind := range w.Catalog().Kinds() {
		if slices.Contains(kind.Components, Component) {
			var err error
			e.builds[i], err = e.compile(kind, options.Bodies[kind.Name], options.Materials)
			problems = append(problems, kind.Blame(err))
		}
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	w.Register(Component, bodyPart{e})
	w.On(world.TileChanged, e.tileChanged)
	w.On(world.FillChanged, e.fillChanged)
	w.On(world.Dropped, e.dropped)
	w.On(world.Spawned, e.spawned)
	return e, nil
}

func findMaterial(materials []Material, name string) (Material, error) {
	if name == "" {
		return Material{Friction: fixed.One, Density: fixed.One}, nil
	}
	return world.Find("material", name, materials, func(m Material) string { return m.Name })
}

// Gravity returns the pull on every body, in tiles a second squared.
func (e *Engine) Gravity() fixed.Num { return e.gravity }

// Step runs one tick: decks, then every other body that is awake.
func (e *Engine) Step() {
	for id := range e.decks.All() {
		e.moveDeck(id)
	}
	for id := range e.awake.All() {
		if b := e.bodies.Get(id); e.loose(id) && b.moves() {
			e.move(id, b)
		} else {
			e.awake.Delete(id)
		}
	}
	e.endContacts()
}

// loose reports whether an entity is on the map in its own right.
func (e *Engine) loose(id world.ID) bool { return e.world.Alive(id) && e.world.Holder(id) == 0 }

func (e *Engine) move(id world.ID, b *body) {
	from := e.world.Pos(id)
	asked := b.request != request{}
	result := e.advance(b, from)
	b.request, b.placed = request{}, true
	e.world.SetPos(id, result.to)
	e.touchTerrain(id, b, result)
	e.touchBodies(id, b, from, result)
	if b.grounded && b.vel == (fixed.Vec{}) && !asked {
		e.sleep(id, b)
	}
	e.scorch(id, b, result.to)
}

// sleep puts a body to rest. One that hangs over an edge is drawn back, so that
// its tile is the one that bears it.
func (e *Engine) sleep(id world.ID, b *body) {
	if pos := e.world.Pos(id); b.carrier == 0 && !b.figure.Hovers {
		footing, _ := b.figure.footing(e.world, pos)
		pos.X = min(max(pos.X, fixed.Int(footing.X)), fixed.Int(footing.X+1)-fixed.Epsilon)
		e.world.SetPos(id, pos)
	}
	b.reeling = false
	e.awake.Delete(id)
}
