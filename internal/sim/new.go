package sim

import (
	"cmp"
	"fmt"

	"colony/internal/game/story"
	"colony/internal/game/worldgen"
	"colony/internal/lua/script"
	"colony/internal/sim/system"
	"colony/internal/text"
	"colony/physics"
	"colony/world"
)

// Options say what game to start.
type Options struct {
	Seed       uint64
	Size       world.Point  // zero for the usual size
	Difficulty string       // empty for the default
	Scenario   string       // a file or a built-in name; if set, Seed, Size and Difficulty are not used
	Ironman    bool         // the colony has one save, and cannot be rewound
	Mods       []string     // paths
	Library    []string     // the paths of mods that are loaded only if another, or a save, needs them
	Print      func(string) // takes what mods print, and warnings

	// Layout, if set, stands in for the generated world. The game has its story, and is a sandbox too.
	Layout func(*world.Catalog) (worldgen.Plan, error)

	Without       []string // the names of mods that a save is to go on without
	RefuseChanged bool     // a save whose mod has changed is refused, and not adapted to it
}

func loadRules(options Options) (*script.Runtime, *world.Catalog, error) {
	scripts, err := script.Load(script.Options{Mods: options.Mods, Library: options.Library, Print: options.Print})
	if err != nil {
		return nil, nil, err
	}
	catalog, err := world.NewCatalog(scripts.Rules.Tiles, scripts.Rules.Kinds)
	return scripts, catalog, err
}

// New starts a game at tick 0.
func New(options Options) (*Game, error) {
	scripts, catalog, err := loadRules(options)
	if err != nil {
		return nil, err
	}
	difficulty, err := scripts.Rules.Story.Difficulty(options.Difficulty)
	if err != nil && options.Difficulty == "" {
		return nil, scripts.Rules.Story.Saga.Blame(err)
	} else if err != nil {
		return nil, err
	}
	start := script.Scenario{Seed: options.Seed, Gravity: physics.DefaultGravity, Needs: true}
	switch {
	case options.Layout != nil:
		start.Plan, err = options.Layout(catalog)
	case options.Scenario != "":
		start, err = scripts.Scenario(options.Scenario, catalog)
	default:
		start.Plan, err = worldgen.Generate(catalog, scripts.Rules.World, options.Seed, options.Size, difficulty.Foes)
	}
	if err != nil {
		return nil, err
	}
	w := world.New(world.Options{Catalog: catalog, Seed: start.Seed, Ground: start.Ground})
	g, err := assemble(scripts, w, conditions{gravity: start.Gravity, needs: start.Needs, camp: campOf(start.Plan, catalog)})
	if err != nil {
		return nil, err
	}
	g.systems.Colony.Name, g.systems.Colony.Sandbox, g.ironman = start.Name, options.Scenario != "" || options.Layout != nil, options.Ironman
	if options.Scenario == "" {
		g.systems.Story.Start(difficulty, start.Twist)
	}
	if err := g.populate(start); err != nil {
		return nil, fmt.Errorf("%s: %w", cmp.Or(options.Scenario, scripts.Rules.World.Source), err)
	}
	return g, g.beginHistory()
}

// campOf returns a plan's home, or else where its first dwarf is.
func campOf(plan worldgen.Plan, catalog *world.Catalog) world.Point {
	if plan.Home != nil {
		return *plan.Home
	}
	for _, c := range plan.Creatures {
		if kind, err := catalog.Kind(c.Kind); err == nil && kind.Faction == world.Colony && kind.Is(story.SettlerTag) {
			return c.At
		}
	}
	return world.Point{}
}

func (g *Game) populate(start script.Scenario) error {
	if start.Home != nil {
		if err := g.systems.CheckTile(*start.Home); err != nil {
			return fmt.Errorf("home: %w", err)
		}
	}
	entities := len(start.Buildings) + len(start.Creatures)
	for _, item := range start.Items {
		if kind, err := g.Catalog().Kind(item.Kind); err == nil {
			entities += system.EntitiesFor(kind, max(item.Count, 1))
		}
	}
	if err := system.CheckEntityCount(entities); err != nil {
		return err
	}
	for _, b := range start.Buildings {
		if err := g.placeBuilding(b); err != nil {
			return fmt.Errorf("the %s at %v: %w", text.Clean(text.Clip(b.Kind)), b.At, err)
		}
	}
	for _, c := range start.Creatures {
		if err := g.placeCreature(c); err != nil {
			return fmt.Errorf("%s at %v: %w", text.Clean(text.Clip(cmp.Or(c.Name, "the "+c.Kind))), c.At, err)
		}
	}
	// Names are made up last, so that none takes one that the plan gives.
	for id := range g.systems.World.All(world.Creature) {
		g.systems.Life.Christen(id)
	}
	for _, item := range start.Items {
		if err := g.placeItem(item); err != nil {
			return fmt.Errorf("the %s at %v: %w", text.Clean(text.Clip(item.Kind)), item.At, err)
		}
	}
	g.systems.Settle()
	for i, line := range start.Commands {
		command, err := Parse(line)
		if err == nil {
			_, err = g.Do(command)
		}
		if err != nil {
			return fmt.Errorf("commands: entry %d: %w", i+1, err)
		}
	}
	return nil
}

// ScenarioInfo describes a scenario that comes with the game.
type ScenarioInfo struct{ Name, About string }

// Scenarios lists the scenarios that come with the game.
func Scenarios() (infos []ScenarioInfo) {
	scripts, catalog, err := loadRules(Options{})
	if err != nil {
		return nil
	}
	for _, name := range script.BuiltInScenarios() {
		if scenario, err := scripts.Scenario(name, catalog); err == nil {
			infos = append(infos, ScenarioInfo{name, scenario.About})
		}
	}
	return infos
}
