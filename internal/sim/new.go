package sim

import (
	"cmp"
	"fmt"

	"colony/internal/game/story"
	"colony/internal/game/worldgen"
	"colony/internal/lua/script"
	"colony/internal/sim/command"
	"colony/internal/sim/savedmods"
	"colony/internal/sim/scenario"
	"colony/internal/sim/system"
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

	extraSystems []system.Definition // for tests of a system that is added later
}

func (o Options) systems() []system.Definition { return append(system.List(), o.extraSystems...) }

func loadRules(options Options) (*script.Runtime, *world.Catalog, error) {
	return savedmods.LoadRules(script.Options{Mods: options.Mods, Library: options.Library, Print: options.Print})
}

// New starts a game at tick 0.
func New(options Options) (*Game, error) {
	scripts, catalog, err := loadRules(options)
	if err != nil {
		return nil, err
	}
	difficulty, err := findDifficulty(scripts.Rules.Story, options.Difficulty)
	if err != nil {
		return nil, err
	}
	start, err := startingScenario(scripts, catalog, difficulty, options)
	if err != nil {
		return nil, err
	}
	w := world.New(world.Options{Catalog: catalog, Seed: start.Seed, Ground: start.Ground})
	setup := system.Setup{Gravity: start.Gravity, Needs: start.Needs, Camp: scenario.Camp(start.Plan, catalog)}
	systems, err := system.New(options.systems(), scripts, w, setup)
	if err != nil {
		return nil, err
	}
	systems.Colony.Name = start.Name
	systems.Colony.Sandbox = options.Scenario != "" || options.Layout != nil
	if options.Scenario == "" {
		systems.Story.Start(difficulty, start.Twist)
	}
	g := &Game{systems: systems, ironman: options.Ironman}
	if err := g.populate(start); err != nil {
		return nil, fmt.Errorf("%s: %w", cmp.Or(options.Scenario, scripts.Rules.World.Source), err)
	}
	return g, g.beginHistory()
}

func findDifficulty(rules story.Rules, name string) (story.Difficulty, error) {
	difficulty, err := rules.Difficulty(name)
	if name == "" {
		err = rules.Saga.Blame(err) // it names the default
	}
	return difficulty, err
}

func startingScenario(
	scripts *script.Runtime, catalog *world.Catalog, difficulty story.Difficulty, options Options,
) (start script.Scenario, err error) {
	start = script.Scenario{Seed: options.Seed, Gravity: physics.DefaultGravity, Needs: true}
	switch {
	case options.Layout != nil:
		start.Plan, err = options.Layout(catalog)
	case options.Scenario != "":
		start, err = scripts.Scenario(options.Scenario, catalog)
	default:
		start.Plan, err = worldgen.Generate(catalog, scripts.Rules.World, options.Seed, options.Size, difficulty.Foes)
	}
	return start, err
}

// populate places a scenario's things, and gives its commands.
func (g *Game) populate(start script.Scenario) error {
	if err := scenario.Populate(g.systems, start.Plan); err != nil {
		return err
	}
	for i, line := range start.Commands {
		if err := g.doLine(line); err != nil {
			return fmt.Errorf("commands: entry %d: %w", i+1, err)
		}
	}
	return nil
}

func (g *Game) doLine(line string) error {
	c, err := command.Parse(line)
	if err != nil {
		return err
	}
	_, err = g.Do(c)
	return err
}

// WriteScenario writes a sandbox's map, and the things on it, as a scenario file.
func (g *Game) WriteScenario(path string) error { return scenario.Write(g.systems, path) }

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
