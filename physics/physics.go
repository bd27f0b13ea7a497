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

// The events that physics emits. Each comment lists the fields that are set. Other
// is zero for a contact with terrain. Normal points from Other or the terrain toward Who.
const (
	ContactBegan world.EventKind = "contact_began" // Who, Other, At, Normal; Amount is the force
	ContactEnded world.EventKind = "contact_ended" // Who, Other
	Landed       world.EventKind = "landed"        // Who, At; Amount is the speed, as the height of a fall
	Struck       world.EventKind = "struck"        // Who flew into Other; Amount is as for Landed
	Entered      world.EventKind = "entered"       // Who entered the trigger Other
	Left         world.EventKind = "left"          // Who left the trigger Other
	Arrived      world.EventKind = "arrived"       // Who is a deck that has ended its course, At
	Blocked      world.EventKind = "blocked"       // Who is a deck that At has stopped, Normal; Other is the rider that met it, if one did
)

// Material is what a tile or a body is made of.
type Material struct {
	world.Declared
	Friction    fixed.Num `range:"0,10"`
	Restitution fixed.Num `range:"0,1"`     // the fraction of its speed that a bounce keeps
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

	tileMaterials []Material  // by TileID
	bodyTypes     []*bodyType // by kind
	groups        []string    // by bit
	itemGroups    Groups      // those that any kind of item is in
	maxBodySize   int         // no body reaches farther than this many tiles from its feet

	largest Figure // at least as wide and as tall as any body that has been, triggers apart

	bodies    world.Table[body]
	awake     world.Table[struct{}]
	movedAt   world.Table[int32] // the step in which each body was last moved; it is read only in that step
	decks     world.Table[struct{}]
	courses   world.Table[course] // of decks
	forces    world.Table[force]
	triggers  map[world.Point][]world.ID // by the tiles that they cover
	contacts  contactSet
	plans     []plannedMove           // of the awake bodies, in this step
	planChunk func(worker, chunk int) // planMoves, bound once
	steps     int32                   // counts the calls of Step

	windAt func(world.Point) fixed.Vec

	room roomFinder
}

// New returns an engine, registered with its world as the body component.
func New(options Options) (*Engine, error) {
	if options.Gravity < MinGravity || options.Gravity > MaxGravity {
		return nil, fmt.Errorf("gravity %v is outside %v to %v", options.Gravity, MinGravity, MaxGravity)
	}
	w := options.World
	e := &Engine{
		world:       w,
		gravity:     options.Gravity,
		maxBodySize: maxCreatureHeight,
		room:        roomFinder{world: w, changes: w.NewFeed()},
		windAt:      func(world.Point) fixed.Vec { return fixed.Vec{} },
		triggers:    map[world.Point][]world.ID{},
	}
	var problems []error
	for _, tile := range w.Catalog().Tiles() {
		material, err := findMaterial(options.Materials, tile.Material)
		e.tileMaterials = append(e.tileMaterials, material)
		problems = append(problems, tile.Blame(err))
	}
	e.bodyTypes = make([]*bodyType, len(w.Catalog().Kinds()))
	for i, kind := range w.Catalog().Kinds() {
		if slices.Contains(kind.Components, Component) {
			var err error
			e.bodyTypes[i], err = e.newBodyType(kind, options.Bodies[kind.Name], options.Materials)
			problems = append(problems, kind.Blame(err))
		}
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	e.planChunk = e.planMoves
	w.Register(Component, bodyComponent{e})
	w.On(world.TileChanged, e.onTileChanged)
	w.On(world.FillChanged, e.onFillChanged)
	w.On(world.Dropped, e.onDropped)
	w.On(world.Spawned, e.onSpawned)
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
