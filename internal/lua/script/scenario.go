package script

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/data"
	"colony/internal/game/worldgen"
	"colony/internal/lua/vm"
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
	Commands []string // given before the first tick
}

type scenarioFile struct {
	Map       string `lua:"required"`
	Legend    *lua.LTable
	About     string
	Seed      uint64
	Gravity   fixed.Num `range:"1,100"`
	Needs     bool
	Home      *world.Point
	Creatures []struct {
		worldgen.Creature
		Move *lua.LTable
	}
	Items     []worldgen.Item
	Buildings []worldgen.Building
	Commands  []string
}

// BuiltInScenarios lists the scenarios that come with the game.
func BuiltInScenarios() (names []string) {
	files, _ := fs.Glob(data.Scenarios(), "*.lua")
	for _, file := range files {
		names = append(names, strings.TrimSuffix(file, ".lua"))
	}
	return names
}

// Scenario reads a scenario file or, if there is no such file, the built-in
// scenario of that name.
func (r *Runtime) Scenario(path string, catalog *world.Catalog) (Scenario, error) {
	source, err := readSource(func(name string) (fs.File, error) { return os.Open(name) }, path)
	if name := strings.ToLower(path); err != nil && slices.Contains(BuiltInScenarios(), name) {
		source, err = readSource(data.Scenarios().Open, name+".lua")
	}
	if nearest, found := text.Nearest(path, BuiltInScenarios()); err != nil && found {
		return Scenario{}, fmt.Errorf("cannot read the scenario %s: %w; did you mean the built-in %q?", path, err, nearest)
	} else if err != nil {
		return Scenario{}, fmt.Errorf("cannot read the scenario %s: %w (built in: %s)", path, err, text.Join(BuiltInScenarios(), "and"))
	}
	chunk, err := r.vm.Compile(r.vm.NewEnv(), path, source)
	if err != nil {
		return Scenario{}, err
	}
	result, err := r.vm.Call(chunk, vm.LoadBudget)
	if err != nil {
		return Scenario{}, err
	}
	scenario, err := r.readScenario(result, catalog)
	if err != nil {
		return scenario, fmt.Errorf("%s: %w", path, err)
	}
	scenario.Name = text.Capital(text.Clean(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))))
	return scenario, nil
}

func (r *Runtime) readScenario(result lua.LValue, catalog *world.Catalog) (s Scenario, err error) {
	if result.Type() != lua.LTTable {
		return s, errors.New("a scenario must return a table, as in return { map = [[ ... ]] }")
	}
	file := scenarioFile{Seed: 1, Gravity: physics.DefaultGravity}
	if err := decode(r, result, &file); err != nil {
		return s, err
	}
	s = Scenario{
		Plan:  worldgen.Plan{Home: file.Home, Items: file.Items, Buildings: file.Buildings},
		About: text.Clean(file.About), Seed: file.Seed, Gravity: file.Gravity, Needs: file.Needs, Commands: file.Commands,
	}
	for i, c := range file.Creatures {
		kind, err := catalog.Kind(c.Kind, world.Creature)
		if err == nil && c.Move != nil {
			c.Birth.Move = new(r.Rules.Profiles[kind.Name])
			err = decode(r, c.Move, c.Birth.Move)
			if err != nil {
				err = fmt.Errorf("move: %w", err)
			}
		}
		if err != nil {
			return s, fmt.Errorf("creatures: entry %d: %w", i+1, err)
		}
		s.Creatures = append(s.Creatures, c.Creature)
	}
	legend, err := r.readLegend(file.Legend, catalog)
	if err != nil {
		return s, fmt.Errorf("legend: %w", err)
	}
	s.Ground, err = readMap(file.Map, legend, catalog)
	if err != nil {
		return s, fmt.Errorf("map: %w", err)
	}
	return s, nil
}

// readLegend gives each tile its own letter, and then those of a scenario's legend.
func (r *Runtime) readLegend(own *lua.LTable, catalog *world.Catalog) (map[rune]world.TileID, error) {
	legend := map[rune]world.TileID{}
	for _, tile := range catalog.Tiles() {
		legend[[]rune(tile.Letter)[0]] = tile.ID
	}
	if own == nil {
		return legend, nil
	}
	return legend, r.eachNamed(own, func(letter string, value lua.LValue) error {
		if len([]rune(letter)) != 1 || strings.TrimSpace(letter) == "" {
			return errors.New(`a key must be one character, as in { t = "tree" }`)
		}
		var name string
		if err := decode(r, value, &name); err != nil {
			return err
		}
		tile, err := catalog.Tile(name)
		if err == nil {
			legend[[]rune(letter)[0]] = tile.ID
		}
		return err
	})
}

func readMap(picture string, legend map[rune]world.TileID, catalog *world.Catalog) (g world.Ground, err error) {
	var rows [][]rune
	for line := range strings.Lines(picture) {
		if row := strings.TrimSpace(line); row != "" {
			rows = append(rows, []rune(row))
		}
	}
	if len(rows) == 0 {
		return g, errors.New("it has no rows")
	}
	g.Width, g.Height = usualLength(rows), len(rows)
	if err := world.CheckSize(g.Width, g.Height); err != nil {
		return g, err
	}
	back, err := catalog.Tile("stone")
	if err != nil {
		return g, err
	}
	for y, row := range rows {
		if len(row) != g.Width {
			return g, fmt.Errorf("row %d (y = %d, %q) has %d tiles, but others have %d", y+1, y, text.Clip(string(row)), len(row), g.Width)
		}
		for x, letter := range row {
			tile, known := legend[letter]
			if !known {
				return g, fmt.Errorf("%q at %d,%d is not in the legend", letter, x, y)
			}
			g.Tiles, g.Backs, g.Seen = append(g.Tiles, tile), append(g.Backs, back.ID), append(g.Seen, true)
		}
	}
	return g, nil
}

// usualLength returns the length that most rows have, so that the odd one out gets
// the blame even if it is the first.
func usualLength(rows [][]rune) (usual int) {
	counts := map[int]int{}
	for _, row := range rows {
		counts[len(row)]++
		if counts[len(row)] > counts[usual] {
			usual = len(row)
		}
	}
	return usual
}
