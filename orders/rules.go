package orders

import (
	"colony/internal/machinery"
	"colony/orders/internal/rules"
	"colony/world"
)

// Labour is a kind of work. It is a string.
type Labour = rules.Labour

// The labours.
const (
	Dig     = rules.Dig
	Harvest = rules.Harvest
	Build   = rules.Build
	Remove  = rules.Remove
	Haul    = rules.Haul
	Craft   = rules.Craft
)

// Blueprint is something that can be built: a tile or a building.
type Blueprint struct {
	Name string
	Look *world.Look
	Size world.Point // in tiles
	Cost []world.Stack

	compiled *rules.Blueprint
}

// Lock says whether the blueprint is locked now.
func (b *Blueprint) Lock() Lock { return publicLock(b.compiled.Lock) }

// Building returns the kind that the blueprint makes, or nil if it makes a tile.
func (b *Blueprint) Building() *world.Kind { return b.compiled.Kind }

// Recipe is a compiled RecipeSpec.
type Recipe struct {
	Name         string
	Workshop     *world.Kind
	Takes        []world.Stack
	Tools        []world.Stack
	Products     []world.Stack // may be empty
	Makes        world.Stack   // the first of them, or zero
	Label, About string
}

// Kind is a compiled KindSpec.
type Kind struct {
	KindSpec
	compiled *rules.OrderKind
}

// publicRules is the part of the compiled rules that other programs may rely on,
// in the same order.
type publicRules struct {
	blueprints []*Blueprint
	recipes    []*Recipe
	kinds      []*Kind
	conveyors  []*machinery.ConveyorSpec // by the index of the kind
}

func publish(set *rules.Set, specs Rules) (public publicRules) {
	for _, b := range set.Blueprints {
		public.blueprints = append(public.blueprints, &Blueprint{Name: b.Name, Look: b.Look, Size: b.Size, Cost: b.Cost, compiled: b})
	}
	for i, r := range set.Recipes {
		recipe := &Recipe{
			Name:     r.Name,
			Workshop: r.Workshop,
			Takes:    r.Takes,
			Tools:    r.Tools,
			Products: r.Makes,
			Label:    r.Label,
			About:    specs.Recipes[i].About,
		}
		if len(r.Makes) > 0 {
			recipe.Makes = r.Makes[0]
		}
		public.recipes = append(public.recipes, recipe)
	}
	for i, kind := range set.OrderKinds {
		public.kinds = append(public.kinds, &Kind{KindSpec: specs.Kinds[i], compiled: kind})
	}
	for _, kind := range set.Catalog.Kinds() {
		public.conveyors = append(public.conveyors, specs.Buildings[kind.Name].Conveyor)
	}
	return public
}

// Blueprints lists all that can be built.
func (o *Orders) Blueprints() []*Blueprint { return o.public.blueprints }

// Blueprint finds something that can be built, by name.
func (o *Orders) Blueprint(name string) (*Blueprint, error) {
	b, err := o.rules.Blueprint(name)
	if err != nil {
		return nil, err
	}
	return o.public.blueprints[b.Index], nil
}

// Recipes lists all that workshops can make.
func (o *Orders) Recipes() []*Recipe { return o.public.recipes }

// Kinds lists the declared kinds of order.
func (o *Orders) Kinds() []*Kind { return o.public.kinds }

// Labours names the labours: the built-in ones, and then the declared kinds of order.
func (o *Orders) Labours() (names []string) { return o.rules.LabourNames() }

// Clears reports whether a tile can be marked for a labour.
func (o *Orders) Clears(labour Labour) bool { return o.rules.Clears(labour) }

// Diggable reports whether a kind of tile can be dug.
func (o *Orders) Diggable(tile *world.Tile) bool { return o.rules.Tiles[tile.ID].Dig != nil }
