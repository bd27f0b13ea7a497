// Package modtest reads and plays the test_*.lua files of a mod.
//
// A test is a scenario, or the seed of a world, with stages. Each stage gives commands,
// lets ticks pass, and calls a function that can only read the game. The file's own
// table is the first stage.
package modtest

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/scenario"
	"colony/internal/lua/vm"
	"colony/world"
)

// World is where a test is played.
type World struct {
	Generated  bool `lua:"-"` // it has no map, so the other fields say what to generate
	About      string
	Seed       uint64
	Size       world.Point
	Start      string
	Rank       int
	Difficulty string
}

// stageSpec is the fields of a stage that have one type.
type stageSpec struct {
	Refused *lua.LTable
	Ticks   int `range:"0,1000000"`
	WaitFor *lua.LFunction
	Expect  *lua.LFunction
}

type stage struct {
	stageSpec
	commands lua.LValue // a list, or a function that returns one
	refusals []refusal
}

// refusal is a command that must be refused, and a part of the reason.
type refusal struct{ command, reason string }

// Test is one file.
type Test struct {
	World

	path    string
	source  []byte
	decoder *convert.Decoder
	stages  []stage
}

// Read runs a test's file with some globals.
func Read(v *vm.VM, globals *lua.LTable, path string) (*Test, error) {
	source, err := scenario.ReadFile(path)
	if err != nil {
		return nil, err
	}
	chunk, err := v.Compile(globals, path, source)
	if err != nil {
		return nil, err
	}
	result, err := v.Call(chunk, vm.LoadBudget)
	if err != nil {
		return nil, err
	}
	t := &Test{World: World{Seed: 1}, path: path, source: source, decoder: &convert.Decoder{VM: v}}
	if err := t.decode(result); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return t, nil
}

func (t *Test) decode(result lua.LValue) error {
	table, isTable := result.(*lua.LTable)
	if !isTable {
		return errors.New("a test must return a table, as in return { map = [[ ... ]], ticks = 100, expect = ... }")
	}
	t.Generated = table.RawGetString("map") == lua.LNil
	own := append(scenario.TestFields(), "commands")
	if t.Generated {
		if err := convert.Decode(t.decoder, table, &t.World, own...); err != nil {
			return fmt.Errorf("with no map, it plays a generated world: %w", err)
		}
	}
	first := vm.NewList()
	for _, name := range own {
		first.RawSetString(name, table.RawGetString(name))
	}
	first.RawSetString("stages", lua.LNil)
	if err := t.addStage(first); err != nil {
		return err
	}
	if stages := table.RawGetString("stages"); stages != lua.LNil {
		if err := t.decoder.EachListed(stages, t.addStage); err != nil {
			return fmt.Errorf("stages: %w", err)
		}
	}
	checks := func(s stage) bool { return s.Expect != nil || s.WaitFor != nil || len(s.refusals) > 0 }
	if !slices.ContainsFunc(t.stages, checks) {
		return errors.New("it tests nothing; give it expect, wait_for or refused")
	}
	return nil
}

func (t *Test) addStage(value lua.LValue) error {
	var s stage
	if err := convert.Decode(t.decoder, value, &s.stageSpec, "commands"); err != nil {
		return err
	}
	if s.WaitFor != nil && s.Ticks == 0 {
		return errors.New("wait_for needs ticks, which is the longest that it waits")
	}
	s.commands = value.(*lua.LTable).RawGetString("commands")
	if s.Refused != nil {
		for _, key := range t.decoder.VM.Keys(s.Refused) {
			entry, err := convert.Expect[lua.LString](s.Refused.RawGet(key), "text")
			if err != nil {
				return fmt.Errorf("refused: %w", err)
			}
			r := refusal{command: string(entry)}
			if command, named := key.(lua.LString); named {
				r = refusal{string(command), string(entry)}
			}
			s.refusals = append(s.refusals, r)
		}
	}
	t.stages = append(t.stages, s)
	return nil
}
