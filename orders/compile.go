package orders

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"colony/internal/text"
	"colony/orders/internal/rules"
	"colony/world"
)

// compiler resolves the names in specs, and keeps every mistake that it meets.
type compiler struct {
	set      *rules.Set
	current  world.Declared // which is blamed for them
	problems []error
}

func compile(catalog *world.Catalog, specs Rules) (*rules.Set, error) {
	c := compiler{set: &rules.Set{Catalog: catalog, Labours: rules.BuiltInLabours()}}
	for _, tile := range catalog.Tiles() {
		c.addTile(tile, specs.Tiles[tile.Name])
	}
	for _, kind := range catalog.Kinds() {
		c.addBuilding(kind, specs.Buildings[kind.Name])
	}
	for _, spec := range specs.Recipes {
		c.addRecipe(spec)
	}
	for _, spec := range specs.Kinds {
		c.addOrderKind(spec)
	}
	return c.set, errors.Join(c.problems...)
}

func (c *compiler) note(err error) { c.problems = append(c.problems, c.current.Blame(err)) }

func (c *compiler) stacks(amounts []world.Amount) []world.Stack {
	stacks, err := c.set.Catalog.Stacks(amounts)
	c.note(err)
	return stacks
}

func (c *compiler) task(spec *Task) *rules.Task {
	if spec == nil {
		return nil
	}
	task := &rules.Task{Work: max(spec.Work, 1), Yields: c.stacks(spec.Yields)}
	if spec.Becomes != "" {
		var err error
		task.Becomes, err = c.set.Catalog.Tile(spec.Becomes)
		c.note(err)
	}
	return task
}

func (c *compiler) addLock(sort, subject string, spec Lock) *rules.Lock {
	lock := &rules.Lock{Sort: sort, Name: c.current.Name, Subject: subject, Locked: spec.Locked, Hint: spec.Hint}
	c.set.Locks = append(c.set.Locks, lock)
	return lock
}

// addBlueprint completes and adds a blueprint, unless there is no spec.
func (c *compiler) addBlueprint(spec *Construction, sort string, lock Lock, b rules.Blueprint) *rules.Blueprint {
	if spec == nil {
		if lock.Locked {
			c.note(errors.New("it has no build, so there is nothing to lock"))
		}
		return nil
	}
	b.Index = len(c.set.Blueprints)
	b.Name = c.current.Name
	b.Lock = c.addLock(sort, "the "+b.Look.Label, lock)
	b.Cost = c.stacks(spec.Cost)
	b.Work = max(spec.Work, 1)
	c.set.Blueprints = append(c.set.Blueprints, &b)
	return &b
}

func (c *compiler) addTile(tile *world.Tile, spec TileWork) {
	c.current = tile.Declared
	c.set.Tiles = append(c.set.Tiles, rules.Tile{
		Dig:       c.task(spec.Dig),
		Harvest:   c.task(spec.Harvest),
		Crop:      spec.Crop && spec.Harvest != nil,
		Blueprint: c.addBlueprint(spec.Build, rules.TileSort, spec.Locked, rules.Blueprint{Look: &tile.Look, Size: world.Pt(1, 1), Tile: tile}),
		Backing:   c.backing(tile, spec.Backing),
	})
}

func (c *compiler) backing(tile *world.Tile, spec *Backing) *rules.Backing {
	switch {
	case spec == nil && slices.Contains(tile.Tags, rules.UnbuildableTag):
		return &rules.Backing{Refusal: "runes forbid all building"}
	case spec == nil:
		return nil
	}
	for _, word := range spec.Holds {
		if c.set.Catalog.CheckWord(world.Building, word) != nil && c.set.Catalog.CheckTileWord(word) != nil {
			c.note(fmt.Errorf("backing.holds has %q, which is not the id or a tag of a tile or a building", word))
		}
	}
	return &rules.Backing{Holds: spec.Holds, Refusal: text.Clean(spec.Refusal)}
}

func (c *compiler) addBuilding(kind *world.Kind, spec BuildingSpec) {
	c.current = kind.Declared
	blueprint := rules.Blueprint{Look: &kind.Look, Size: kind.Size, Kind: kind, Link: rules.IsLink(kind)}
	blueprint.Ends = c.ends(kind, spec.Ends)
	blueprint.Floorless = spec.NeedsFloor != nil && !*spec.NeedsFloor
	if spec.Fills != nil {
		var err error
		blueprint.Fills, err = c.set.Catalog.Tile(cmp.Or(spec.Fills.Off, "air"))
		c.note(err)
	}
	c.note(checkSpan(&blueprint))
	c.set.Buildings = append(c.set.Buildings, rules.Building{
		Floorless: blueprint.Floorless,
		Fills:     spec.Fills != nil,
		Ends:      blueprint.Ends,
		Worked:    c.worked(kind, spec.Worked),
		Conveyor:  c.conveyor(spec.Conveyor, blueprint.Ends),
		Hearth:    spec.Home,
		Vital:     spec.Vital || slices.Contains(kind.Components, WorkshopComponent),
		Blueprint: c.addBlueprint(spec.Build, rules.BuildingSort, spec.Locked, blueprint),
	})
}

func (c *compiler) addRecipe(spec RecipeSpec) {
	c.current = spec.Declared
	recipe := &rules.Recipe{
		Index: len(c.set.Recipes),
		Name:  spec.Name,
		Label: cmp.Or(spec.Label, spec.Spoken()),
		Takes: c.stacks(spec.Takes),
		Tools: c.stacks(spec.Tools),
		Makes: c.stacks(spec.Makes),
		Work:  max(spec.Work, 1),
	}
	recipe.Needs = slices.Concat(recipe.Takes, recipe.Tools)
	subject := "the " + recipe.Label + " recipe"
	if len(spec.Makes) == 0 {
		subject = recipe.Label
	}
	recipe.Lock = c.addLock(rules.RecipeSort, subject, spec.Locked)
	c.set.Recipes = append(c.set.Recipes, recipe)
	var err error
	recipe.Workshop, err = c.set.Catalog.Kind(spec.Workshop, world.Building)
	if err == nil && !slices.Contains(recipe.Workshop.Components, WorkshopComponent) {
		err = errors.New("its workshop must be declared with workshop = true")
	}
	c.note(err)
	for _, tool := range recipe.Tools {
		if rules.CountOf(tool.Kind, recipe.Takes) > 0 {
			c.note(fmt.Errorf("%s is in both takes and tools; it is either used up or not", tool.Kind.Name))
		}
	}
	if len(spec.Makes) == 0 && c.set.Catalog.CheckWord(world.Item, spec.Name) == nil {
		c.note(errors.New("a recipe that makes nothing is ordered by its id, so that cannot be the id or a tag of an item"))
	}
}

func (c *compiler) addOrderKind(spec KindSpec) {
	c.current = spec.Declared
	kind := &rules.OrderKind{
		Index:  len(c.set.OrderKinds),
		Labour: Labour(spec.Name),
		Label:  spec.Label,
		Tiles:  spec.Tiles,
		Throws: spec.Pulls,
		Task:   c.task(&spec.Task),
		Judge:  spec.Judge,
		Waits:  spec.Waits,
		Lock:   c.addLock(rules.OrderSort, "the order to "+spec.Label, spec.Locked),
	}
	kind.Task.KeepsTile = true
	if slices.Contains(c.set.Labours, kind.Labour) {
		c.note(errors.New("that order is built in; to change it, extend the tiles or the action of that name"))
	}
	if len(c.set.Labours) == rules.MaxLabours {
		c.note(fmt.Errorf("there can be at most %d kinds of order", rules.MaxLabours-len(rules.BuiltInLabours())))
	}
	if spec.Pulls != "" {
		c.note(c.set.Catalog.CheckWord(world.Building, spec.Pulls))
	}
	if spec.Pulls != "" && spec.Becomes != "" {
		c.note(errors.New("an order that pulls a switch leaves its tile as it is, so it has no becomes"))
	}
	for _, word := range spec.Tiles {
		c.note(c.set.Catalog.CheckTileWord(word))
	}
	c.set.OrderKinds = append(c.set.OrderKinds, kind)
	c.set.Labours = append(c.set.Labours, kind.Labour)
}
