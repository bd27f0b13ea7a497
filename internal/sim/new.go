package sim

import (
	"cmp"
	"fmt"
	"slices"

	"colony/internal/game/story"
	"colony/internal/game/worldgen"
	"colony/internal/lua/script"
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
	Start      string       // empty for the default
	Rank       int          // on the ladder of the start
	Difficulty string       // empty for the default
	Scenario   string       // a file or a built-in name; if set, Seed, Size, Start, Rank and Difficulty are not used
	Ironman    bool         // the colony has one save, and cannot be rewound
	Mods       []string     // paths
	Library    []string     // the paths of mods that are loaded only if another, or a save, needs them
	Print      func(string) // takes what mods print, and warnings

	// Layout, if set, stands in for the generated world. The game has its story, and is a sandbox too.
	Layout func(*world.Catalog) (worldgen.Plan, error)

	Without       []string // the names of mods that a save is to go on without
	RefuseChanged bool     // a save whose mod has changed is refused, and not adapted to it

	skipCommands bool                // a test gives its scenario's commands itself, so that it can name their lines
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
	g, err := begin(scripts, catalog, options)
	return g, scripts.Explain(err)
}

func begin(scripts *script.Runtime, catalog *world.Catalog, options Options) (*Game, error) {
	opening, err := findOpening(scripts, options)
	if err != nil {
		return nil, err
	}
	first, err := firstScenario(scripts, catalog, opening, options)
	if err != nil {
		return nil, err
	}
	if options.skipCommands {
		first.Commands = nil
	}
	w := world.New(world.Options{Catalog: catalog, Seed: first.Seed, Ground: first.Ground})
	setup := system.Setup{Gravity: first.Gravity, Needs: first.Needs, Camp: scenario.Camp(first.Plan, catalog)}
	systems, err := system.New(options.systems(), scripts, w, setup)
	if err != nil {
		return nil, err
	}
	systems.Colony.Name = first.Name
	systems.Colony.Sandbox = options.Scenario != "" || options.Layout != nil
	g := &Game{systems: systems, ironman: options.Ironman}
	if options.Scenario == "" {
		opening.Twist = first.Twist
		opening.Landscape = first.Landscape
		opening.Barriers = first.Barriers
		err = systems.Story.Begin(opening)
	} else {
		err = systems.Story.BeginScenario(kindsOf(first.Creatures), first.File)
	}
	if err == nil {
		err = g.populate(first)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", cmp.Or(options.Scenario, scripts.Rules.WorldOf(opening).Source), err)
	}
	return g, g.beginHistory()
}

func kindsOf(creatures []worldgen.Creature) (kinds []string) {
	for _, creature := range creatures {
		kinds = append(kinds, creature.Kind)
	}
	return kinds
}

// findOpening looks up the start and the difficulty. A start's namespace may be left off.
func findOpening(scripts *script.Runtime, options Options) (opening story.Opening, err error) {
	rules := scripts.Rules.Story
	opening.Start, err = rules.FindStart(options.Start)
	if err != nil {
		return opening, err
	}
	opening.Ranks, err = rules.RanksUpTo(opening.Start, options.Rank)
	if err != nil {
		return opening, err
	}
	if options.Layout == nil {
		opening.Founders = scripts.Rules.WorldOf(opening).Founders
	}
	saga := rules.SagaOf(opening.Start)
	opening.Difficulty, err = rules.Difficulty(cmp.Or(options.Difficulty, saga.Difficulty))
	if options.Difficulty == "" {
		err = saga.Blame(err) // it names the default
	}
	return opening, err
}

// firstScenario returns the world as it is before the first tick.
func firstScenario(
	scripts *script.Runtime, catalog *world.Catalog, opening story.Opening, options Options,
) (first script.Scenario, err error) {
	first = script.Scenario{Seed: options.Seed, Gravity: physics.DefaultGravity, Needs: true}
	switch {
	case options.Layout != nil:
		first.Plan, err = options.Layout(catalog)
	case options.Scenario != "":
		first, err = scripts.Scenario(options.Scenario, catalog)
	default:
		spec := scripts.Rules.WorldOf(opening)
		first.Plan, err = worldgen.Generate(catalog, spec, options.Seed, options.Size, opening.Difficulty.Foes)
		if spec.Name == scripts.Rules.Worlds[0].Name {
			// The base game's world has its saga's forge, which another saga has no use for.
			foreign := scripts.Rules.Story.ForeignKinds(opening.Start)
			first.Buildings = slices.DeleteFunc(first.Buildings, func(b worldgen.Building) bool {
				return slices.Contains(foreign, b.Kind)
			})
		}
	}
	return first, err
}

// populate places a scenario's things, and gives its commands.
func (g *Game) populate(start script.Scenario) error {
	if err := scenario.Populate(g.systems, start); err != nil {
		return err
	}
	for i, line := range start.Commands {
		if err := g.doLine(line); err != nil {
			return fmt.Errorf("commands: entry %d: %w", i+1, err)
		}
	}
	return nil
}
