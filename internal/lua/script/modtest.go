package script

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/mods"
	"colony/internal/lua/script/internal/modtest"
	"colony/internal/lua/script/internal/scenario"
	"colony/internal/lua/vm"
)

type (
	// TestWorld is where a mod's test is played.
	TestWorld = modtest.World
	// TestedGame is what a mod's test plays.
	TestedGame = modtest.Game
)

// IsTest reports whether a file's name is that of a mod's test.
func IsTest(path string) bool { return scenario.IsTest(path) }

// ReadTestWorld returns the world that the test at a path asks for.
func ReadTestWorld(path string) (TestWorld, error) {
	v := vm.New(vm.Options{})
	test, err := modtest.Read(v, v.NewEnv(), path)
	if err != nil {
		return TestWorld{}, err
	}
	return test.World, nil
}

// PlayTest plays the test at a path in the game that the runtime is bound to, and returns
// its first failure. The test sees the storage of a mod.
func (r *Runtime) PlayTest(path, modName string, game TestedGame) error {
	m := mods.Find(r.mods.Loaded(), modName)
	globals := r.vm.NewEnv()
	globals.RawSetString("colony", m.Globals.RawGetString("colony"))
	globals.RawSetString("storage", m.Storage)
	globals.RawSetString("logged", r.vm.NewFunction(r.countLogged))
	test, err := modtest.Read(r.vm, globals, path)
	if err != nil {
		return err
	}
	return test.Play(game, r.callbacks)
}

// countLogged is logged(text) in a test.
func (r *Runtime) countLogged(state *lua.LState) (lua.LValue, error) {
	part := state.CheckString(1)
	count := 0
	for _, entry := range r.host.World.Log() {
		if strings.Contains(entry.Text, part) {
			count += max(entry.Times, 1)
		}
	}
	return lua.LNumber(count), nil
}
