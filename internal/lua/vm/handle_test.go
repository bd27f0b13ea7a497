package vm

import (
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// withHandles adds a function that makes a new userdata for a handle each time.
func (s *sandbox) withHandles() *sandbox {
	s.define("thing", func(state *lua.LState) int { return push(state, bareHandle(Handle(state.CheckInt(1)))) })
	return s
}

func TestHandlesAreSaved(t *testing.T) {
	s := newSandbox(t).withHandles()
	s.run(`storage.foe, storage.friends = thing(7), {thing(0), thing(7)}`)
	s.reloaded().withHandles().wantResult(`
		assert(rawequal(storage.foe, storage.friends[2]) and rawequal(storage.friends[1], thing(0)))
		assert(not rawequal(storage.foe, thing(8)) and not rawequal(thing(0), 0))
		return tostring(storage.foe)`, "userdata")

	made := bareHandle(7)
	twin := New(Options{Handle: func(Handle) *lua.LUserData { return made }})
	store := twin.NewStore()
	if err := twin.Import(s.export(), []*lua.LTable{store}); err != nil || store.RawGetString("foe") != made {
		t.Errorf("Import did not use Options.Handle (error: %v)", err)
	}
}

func TestAHandleIsNeverAKey(t *testing.T) {
	s := newSandbox(t).withHandles()
	for _, source := range []string{
		`storage[thing(1)] = 1`, `local t = {}; t[thing(1)] = 1`, `return {[thing(1)] = 1}`, `rawset({}, thing(1), 1)`,
	} {
		s.wantError(source, "init.lua:1: ", "use its .id")
	}
}
