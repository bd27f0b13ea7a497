package physics

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// BodySpec defines the body of a kind of entity.
type BodySpec struct {
	// Width and Height are in tiles. A creature's come from its movement profile.
	Width     fixed.Num `range:"0.1,8"`
	Height    fixed.Num `range:"0.1,8"`
	Material  string
	Group     string   // its collision group; by default its class
	Touches   []string // the groups that it reports contacts with
	Kinematic bool     // a deck: it goes where it is told, and carries what rests on it
	Trigger   bool     // an area: it never moves, and reports what enters it
}

// Groups is a set of collision groups.
type Groups uint32

// AllGroups is the set of every group.
const AllGroups = ^Groups(0)

const (
	mostGroups  = 32
	defaultSize = fixed.One * 2 / 5
	tallest     = 4 // tiles; no creature is taller
)

// build is what the bodies of one kind share.
type build struct {
	starting           Figure
	material           Material
	group, touches     Groups
	kinematic, trigger bool
}

type body struct {
	*build
	figure   Figure
	vel      fixed.Vec // tiles a second
	grounded bool
	carrier  world.ID    // the deck that it rests on
	reeling  bool        // it was knocked, and takes no requests until it stops
	touching world.Point // the normals of the terrain that it is against
	request  request
	contacts int32 // how many it is in
	placed   bool  // it has been spawned or restored, so its figure is no longer a guess
}

func (b *build) moves() bool { return !b.kinematic && !b.trigger }

func (e *Engine) compile(kind *world.Kind, spec BodySpec, materials []Material) (*build, error) {
	width, height := cmp.Or(spec.Width, defaultSize), cmp.Or(spec.Height, defaultSize)
	b := &build{starting: Figure{HalfWidth: width / 2, Height: height, Doors: true}, kinematic: spec.Kinematic, trigger: spec.Trigger}
	if b.moves() && max(width, height) > fixed.One {
		return nil, errors.New("only a deck or a trigger can have a body larger than one tile")
	}
	if b.kinematic && b.trigger {
		return nil, errors.New("a body cannot be both kinematic and a trigger")
	}
	e.largest = max(e.largest, width.Ceil(), height.Ceil())
	for _, name := range append([]string{cmp.Or(spec.Group, string(kind.Class))}, spec.Touches...) {
		if !slices.Contains(e.groups, name) {
			e.groups = append(e.groups, name)
		}
	}
	if len(e.groups) > mostGroups {
		return nil, fmt.Errorf("there can be at most %d collision groups", mostGroups)
	}
	b.group, b.touches = e.Groups(cmp.Or(spec.Group, string(kind.Class))), e.Groups(spec.Touches...)
	var err error
	b.material, err = findMaterial(materials, spec.Material)
	return b, err
}

// Groups returns the set of the named collision groups.
func (e *Engine) Groups(names ...string) (set Groups) {
	for bit, group := range e.groups {
		if slices.Contains(names, group) {
			set |= 1 << bit
		}
	}
	return set
}

// bodyPart is the [world.Component].
type bodyPart struct{ *Engine }

func (e bodyPart) Attach(id world.ID, kind *world.Kind) {
	b := e.bodies.Add(id)
	b.build = e.builds[kind.Index]
	b.figure = b.starting
	switch {
	case b.kinematic:
		e.decks.Add(id)
	case b.trigger:
		for p := range b.figure.tiles(e.world.Pos(id)).Points() {
			i, _ := slices.BinarySearch(e.triggers[p], id)
			e.triggers[p] = slices.Insert(e.triggers[p], i, id)
		}
	default:
		e.awake.Add(id)
	}
}

func (e bodyPart) Detach(id world.ID) {
	switch b := e.bodies.Get(id); {
	case b.kinematic:
		for _, rider := range e.riders(id) {
			e.Alight(rider)
		}
	case b.trigger:
		for p := range b.figure.tiles(e.world.Pos(id)).Points() {
			e.triggers[p] = slices.DeleteFunc(e.triggers[p], func(other world.ID) bool { return other == id })
		}
	}
	if e.bodies.Get(id).contacts > 0 {
		e.dropContacts(func(c contact) bool { return c.mover == id || c.other == id })
	}
	e.bodies.Delete(id)
	e.awake.Delete(id)
	e.decks.Delete(id)
}

// State is what can be known of a body from outside.
type State struct {
	Figure   Figure
	Velocity fixed.Vec // tiles a second
	Grounded bool      // something bears it, or it hovers
	Reeling  bool      // it was knocked, and takes no requests until it stops
	Asleep   bool      // it is not moved until something wakes it
	Deck     bool      // it is kinematic
	Trigger  bool
	Carrier  world.ID // the deck that it rests on, or zero
}

// State returns the state of an entity's body, if it has one.
func (e *Engine) State(id world.ID) (State, bool) {
	b := e.bodies.Get(id)
	if b == nil {
		return State{}, false
	}
	return State{
		Figure: b.figure, Velocity: b.vel, Grounded: b.grounded, Reeling: b.reeling,
		Asleep: e.awake.Get(id) == nil, Deck: b.kinematic, Trigger: b.trigger, Carrier: b.carrier,
	}, true
}

// Resting reports whether a body lies or stands still on the terrain.
func (e *Engine) Resting(id world.ID) bool {
	b := e.bodies.Get(id)
	return b != nil && b.grounded && b.carrier == 0 && b.vel == fixed.Vec{}
}

// Mass returns how heavy a body is. A tile of water weighs 1.
func (e *Engine) Mass(id world.ID) fixed.Num {
	b := e.bodies.Get(id)
	one := b.material.Density.Mul(2 * b.figure.HalfWidth).Mul(b.figure.Height)
	return max(one.Mul(fixed.Int(e.world.Count(id))), fixed.Epsilon)
}

// SetFigure changes a body's size and what it can rest on. A body that is still
// being spawned or restored stays where it is, whatever figures it is given.
func (e *Engine) SetFigure(id world.ID, figure Figure) {
	b := e.bodies.Get(id)
	changed := b.figure != figure
	b.figure = figure
	if changed && b.placed {
		e.disturb(id, b)
	}
}
