// Package scenario reads and writes the Lua files that describe a world by hand.
//
// A scenario returns one table: a picture of the map, and what stands in it. It runs
// with the standard library only, after the mods, and cannot declare anything.
package scenario

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/ai/nav"
	"colony/data"
	"colony/internal/game/worldgen"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/mods"
	"colony/internal/lua/vm"
	"colony/internal/record"
	"colony/internal/text"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// Scenario is a world that was written by hand.
type Scenario struct {
	worldgen.Plan
	About    string
	Seed     uint64
	Gravity  fixed.Num
	Needs    bool
	Memories map[world.Point]*lua.LTable // what buildings remember besides what their kinds do, by their At
	Commands []string                    // given before the first tick
	File     record.ScenarioFile         // zero unless it has goals
}

// Rules is what a scenario needs to know of the mods.
type Rules struct {
	Catalog  *world.Catalog
	Profiles map[string]nav.Profile // how each kind of creature moves
	Mods     []string               // other than the base game
}

// spec is the fields of the table that a scenario returns.
type spec struct {
	Map       string `lua:"required"`
	Legend    *lua.LTable
	Sky       bool
	About     string
	Seed      uint64
	Gravity   fixed.Num `range:"1,100"`
	Needs     bool
	Home      *world.Point
	Creatures []creatureSpec
	Items     []worldgen.Item
	Buildings []buildingSpec
	Commands  []string
	Goals     *lua.LTable // read when the game begins, and again from a save
}

type creatureSpec struct {
	worldgen.Creature
	Move *lua.LTable // decoded over the profile of its kind
}

type buildingSpec struct {
	worldgen.Building
	Memory *lua.LTable
}

func defaultSpec() spec { return spec{Seed: 1, Gravity: physics.DefaultGravity} }

// Outline lists the fields of a scenario, for checking the manual against.
func Outline() convert.Outline { return convert.OutlineOf(defaultSpec()) }

// BuiltIn lists the scenarios that come with the game.
func BuiltIn() (names []string) {
	files, _ := fs.Glob(data.Scenarios(), "*.lua")
	for _, file := range files {
		names = append(names, strings.TrimSuffix(file, ".lua"))
	}
	return names
}

// Read runs a scenario file or, if there is no such file, the built-in scenario of that name.
func Read(v *vm.VM, path string, rules Rules) (Scenario, error) {
	source, err := ReadFile(path)
	if err != nil {
		return Scenario{}, err
	}
	chunk, err := v.Compile(v.NewEnv(), path, source)
	if err != nil {
		return Scenario{}, err
	}
	result, err := v.Call(chunk, vm.LoadBudget)
	if err != nil {
		return Scenario{}, err
	}
	scenario, err := decode(&convert.Decoder{VM: v}, result, rules, ignoredFields(path))
	if err != nil {
		return Scenario{}, fmt.Errorf("%s: %w", path, err)
	}
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	scenario.Name = text.Capital(text.Clean(strings.ReplaceAll(name, "_", " ")))
	if result.(*lua.LTable).RawGetString("goals") != lua.LNil {
		scenario.File = record.ScenarioFile{Name: filepath.Base(path), Source: string(source)}
	}
	return scenario, nil
}

// ReadFile returns the text of a scenario file or, if there is no such file, of a built-in scenario.
func ReadFile(path string) ([]byte, error) {
	source, err := mods.ReadPath(path)
	if err == nil {
		return source, nil
	}
	builtIn := BuiltIn()
	if name := strings.ToLower(path); slices.Contains(builtIn, name) {
		return mods.ReadFile(data.Scenarios().Open, name+".lua")
	}
	if nearest, found := text.Nearest(path, builtIn); found {
		return nil, fmt.Errorf("cannot read the scenario %s: %w; did you mean the built-in %q?", path, err, nearest)
	}
	return nil, fmt.Errorf("cannot read the scenario %s: %w (built in: %s)", path, err, text.Join(builtIn, "and"))
}

func decode(decoder *convert.Decoder, result lua.LValue, rules Rules, ignored []string) (Scenario, error) {
	if result.Type() != lua.LTTable {
		return Scenario{}, errors.New("a scenario must return a table, as in return { map = [[ ... ]] }")
	}
	file := defaultSpec()
	if err := convert.Decode(decoder, result, &file, ignored...); err != nil {
		return Scenario{}, err
	}
	plan := worldgen.Plan{Home: file.Home, Items: file.Items}
	memories := map[world.Point]*lua.LTable{}
	for _, entry := range file.Buildings {
		plan.Buildings = append(plan.Buildings, entry.Building)
		memories[entry.At] = entry.Memory
	}
	for i, entry := range file.Creatures {
		creature, err := decodeCreature(decoder, entry, rules)
		if err != nil {
			return Scenario{}, fmt.Errorf("creatures: entry %d: %w", i+1, err)
		}
		plan.Creatures = append(plan.Creatures, creature)
	}
	legend, err := decodeLegend(decoder, file.Legend, rules.Catalog)
	if err != nil {
		return Scenario{}, fmt.Errorf("legend: %w", err)
	}
	plan.Ground, err = parseMap(file.Map, legend, rules.Catalog)
	if err != nil {
		return Scenario{}, fmt.Errorf("map: %w", err)
	}
	if file.Sky {
		openSky(plan.Ground, rules.Catalog)
	}
	return Scenario{
		Plan:     plan,
		Memories: memories,
		About:    text.Clean(file.About),
		Seed:     file.Seed,
		Gravity:  file.Gravity,
		Needs:    file.Needs,
		Commands: file.Commands,
	}, nil
}

func decodeCreature(decoder *convert.Decoder, entry creatureSpec, rules Rules) (worldgen.Creature, error) {
	creature := entry.Creature
	kind, err := rules.Catalog.Kind(creature.Kind, world.Creature)
	if err != nil || entry.Move == nil {
		return creature, err
	}
	creature.Move = new(rules.Profiles[kind.Name])
	if err := convert.Decode(decoder, entry.Move, creature.Move); err != nil {
		return creature, fmt.Errorf("move: %w", err)
	}
	return creature, nil
}
