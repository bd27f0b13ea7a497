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
	Touches   []string // the groups that it reports contacts with; an item has at most four at once
	Kinematic bool     // a deck: it moves only on request, and carries what rests on it
	Trigger   bool     // an area: it never moves, and reports what enters it
	Sinks     bool     // a creature: it neither floats nor swims
	Round     bool     // it rolls: it loses little speed on a floor, and turns a drop into more
}

// Groups is a set of collision groups.
type Groups uint32

// AllGroups is the set of every group.
const AllGroups = ^Groups(0)

const (
	maxGroups         = 32
	defaultSize       = fixed.One * 2 / 5
	maxCreatureHeight = 4 // in tiles
)

// bodyType is what the bodies of one kind of entity share.
type bodyType struct {
	defaultFigure      Figure
	material           Material
	group, touches     Groups
	kinematic, trigger bool
	sinks              bool
	round              bool
}

// isDynamic reports whether gravity and collisions move bodies of this type.
func (t *bodyType) isDynamic() bool { return !t.kinematic && !t.trigger }

// newBodyType checks a spec, and registers the collision groups that it names.
func (e *Engine) newBodyType(kind *world.Kind, spec BodySpec, materials []Material) (*bodyType, error) {
	width, height := cmp.Or(spec.Width, defaultSize), cmp.Or(spec.Height, defaultSize)
	t := &bodyType{
		defaultFigure: Figure{HalfWidth: width / 2, Height: height, Doors: true},
		kinematic:     spec.Kinematic,
		trigger:       spec.Trigger,
		sinks:         spec.Sinks,
		round:         spec.Round,
	}
	if t.isDynamic() && max(width, height) > fixed.One {
		return nil, errors.New("only a deck or a trigger can have a body larger than one tile")
	}
	if t.sinks && kind.Class != world.Creature {
		return nil, errors.New("only a creature's body has sinks; anything else sinks if its material is dense")
	}
	if t.kinematic && t.trigger {
		return nil, errors.New("a body cannot be both kinematic and a trigger")
	}
	if t.round && (kind.Class != world.Item || !t.isDynamic()) {
		return nil, errors.New("only an item can be round")
	}
	e.maxBodySize = max(e.maxBodySize, width.Ceil(), height.Ceil())
	group := cmp.Or(spec.Group, string(kind.Class))
	for _, name := range append([]string{group}, spec.Touches...) {
		if !slices.Contains(e.groups, name) {
			e.groups = append(e.groups, name)
		}
	}
	if len(e.groups) > maxGroups {
		return nil, fmt.Errorf("there can be at most %d collision groups", maxGroups)
	}
	t.group = e.Groups(group)
	if kind.Class == world.Item {
		e.itemGroups |= t.group
	}
	t.touches = e.Groups(spec.Touches...)
	var err error
	t.material, err = findMaterial(materials, spec.Material)
	return t, err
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
