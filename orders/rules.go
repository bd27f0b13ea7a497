package orders

import (
	"errors"
	"slices"

	"colony/world"
)

// Rules is the work that can be done in a game.
type Rules struct {
	Tiles     map[string]TileWork     // by the name of the tile
	Buildings map[string]BuildingSpec // by the name of the kind
	Recipes   []RecipeSpec
	Kinds     []KindSpec
}

// TileWork defines what can be done to a kind of tile.
type TileWork struct {
	Dig     *Task
	Harvest *Task
	Build   *Construction
	Crop    bool // it is harvested without being marked
}

// Task is work that takes something from a tile.
type Task struct {
	Work    int `range:"1,30000"` // ticks
	Yields  []world.Amount
	Becomes string // by default, air
}

// Construction is what it takes to build something.
type Construction struct {
	Work int `range:"1,30000"` // ticks
	Cost []world.Amount
}

// BuildingSpec defines a building's part in the colony's work.
type BuildingSpec struct {
	Build *Construction
	Home  bool // dwarves must always be able to get to one such building
	Vital bool // it takes force to cut it off from home
}

// RecipeSpec defines something that a workshop makes.
type RecipeSpec struct {
	world.Declared
	Workshop string // the name of a kind of building
	Work     int    `range:"1,30000"` // ticks
	Takes    []world.Amount
	Makes    []world.Amount // exactly one
}

// Blueprint is something that can be built: a tile or a building.
type Blueprint struct {
	Name string
	Look *world.Look
	Size world.Point // in tiles
	Cost []world.Stack

	work  int
	tile  *world.Tile
	kind  *world.Kind
	spans bool // it leads from one tile to another, and needs no floor
}

// Recipe is a compiled RecipeSpec.
type Recipe struct {
	Name     string
	Workshop *world.Kind
	Takes    []world.Stack
	Makes    world.Stack

	index, work int
}

type task struct {
	work    int
	yields  []world.Stack
	becomes *world.Tile
	spares  bool // without becomes, it leaves the tile as it is
}

type tileRules struct {
	dig, harvest *task
	blueprint    *Blueprint
	crop         bool
}

type buildingRules struct {
	blueprint   *Blueprint
	home, vital bool
}

type compiledRules struct {
	tiles      []tileRules     // by TileID
	buildings  []buildingRules // by kind
	blueprints []*Blueprint
	recipes    []*Recipe
	kinds      []*Kind
	labours    []Labour
}

// rulesCompiler resolves names, and keeps every mistake that it meets.
type rulesCompiler struct {
	catalog  *world.Catalog
	current  world.Declared
	problems []error
}

func (c *rulesCompiler) note(err error) { c.problems = append(c.problems, c.current.Blame(err)) }

func (c *rulesCompiler) stacks(amounts []world.Amount) []world.Stack {
	stacks, err := c.catalog.Stacks(amounts)
	c.note(err)
	return stacks
}

func (c *rulesCompiler) task(spec *Task) *task {
	if spec == nil {
		return nil
	}
	t := &task{work: max(spec.Work, 1), yields: c.stacks(spec.Yields)}
	if spec.Becomes != "" {
		var err error
		t.becomes, err = c.catalog.Tile(spec.Becomes)
		c.note(err)
	}
	return t
}

func (c *rulesCompiler) recipe(spec RecipeSpec, index int) *Recipe {
	c.current = spec.Declared
	r := &Recipe{Name: spec.Name, Takes: c.stacks(spec.Takes), index: index, work: max(spec.Work, 1)}
	var err error
	r.Workshop, err = c.catalog.Kind(spec.Workshop, world.Building)
	if err == nil && !slices.Contains(r.Workshop.Components, WorkshopComponent) {
		err = errors.New("its workshop must be declared with workshop = true")
	}
	c.note(err)
	if len(spec.Makes) != 1 {
		c.note(errors.New("a recipe makes one kind of item"))
	} else if makes := c.stacks(spec.Makes); makes != nil {
		r.Makes = makes[0]
	}
	return r
}

func compile(catalog *world.Catalog, rules Rules) (r compiledRules, err error) {
	c := rulesCompiler{catalog: catalog}
	blueprint := func(spec *Construction, b Blueprint) *Blueprint {
		if spec == nil {
			return nil
		}
		b.Name, b.Cost, b.work = c.current.Name, c.stacks(spec.Cost), max(spec.Work, 1)
		r.blueprints = append(r.blueprints, &b)
		return &b
	}
	for _, tile := range catalog.Tiles() {
		c.current = tile.Declared
		spec := rules.Tiles[tile.Name]
		r.tiles = append(r.tiles, tileRules{
			dig: c.task(spec.Dig), harvest: c.task(spec.Harvest), crop: spec.Crop && spec.Harvest != nil,
			blueprint: blueprint(spec.Build, Blueprint{Look: &tile.Look, Size: world.Pt(1, 1), tile: tile}),
		})
	}
	for _, kind := range catalog.Kinds() {
		c.current = kind.Declared
		spec := rules.Buildings[kind.Name]
		r.buildings = append(r.buildings, buildingRules{
			home: spec.Home, vital: spec.Vital || slices.Contains(kind.Components, WorkshopComponent),
			blueprint: blueprint(spec.Build, Blueprint{Look: &kind.Look, Size: kind.Size, kind: kind, spans: spans(kind)}),
		})
	}
	for i, spec := range rules.Recipes {
		r.recipes = append(r.recipes, c.recipe(spec, i))
	}
	r.labours = slices.Clone(labours)
	for _, spec := range rules.Kinds {
		r.kinds, r.labours = append(r.kinds, c.kind(spec, r.labours)), append(r.labours, Labour(spec.Name))
	}
	return r, errors.Join(c.problems...)
}

// Blueprints lists all that can be built.
func (o *Orders) Blueprints() []*Blueprint { return o.rules.blueprints }

// Blueprint finds something that can be built, by name.
func (o *Orders) Blueprint(name string) (*Blueprint, error) {
	return world.Find("thing to build", name, o.rules.blueprints, func(b *Blueprint) string { return b.Name })
}

// Recipes lists all that workshops can make.
func (o *Orders) Recipes() []*Recipe { return o.rules.recipes }

// Diggable reports whether a kind of tile can be dug.
func (o *Orders) Diggable(tile *world.Tile) bool { return o.rules.tiles[tile.ID].dig != nil }

// shaped returns the first blueprint of a tile that has a shape.
func (r *compiledRules) shaped(shape world.Shape) *Blueprint {
	for _, b := range r.blueprints {
		if b.tile != nil && b.tile.Shape == shape {
			return b
		}
	}
	return nil
}

func (b *Blueprint) footprint(at world.Point) world.Rect {
	return world.Span(at, at.Shift(b.Size.X-1, 1-b.Size.Y))
}

func (b *Blueprint) solid() bool { return b.tile != nil && b.tile.Solid }

func (b *Blueprint) needsFloor() bool {
	return b.kind != nil && !b.spans || b.tile != nil && b.tile.NeedsFloor
}
