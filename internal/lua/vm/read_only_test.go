package vm

import (
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// withReadOnly adds a function that makes a read-only call of another, and returns any error.
func (s *sandbox) withReadOnly() *sandbox {
	s.define("read_only", func(state *lua.LState) int {
		result, err := s.CallReadOnly(state.CheckFunction(1), 10_000)
		if err != nil {
			return push(state, lua.LString(err.Error()))
		}
		return push(state, result)
	})
	return s
}

func TestAReadOnlyCallCannotWriteToAStore(t *testing.T) {
	s := newSandbox(t).withReadOnly().withAttempt()
	s.run(`storage.list = {2, 1}`)
	for _, write := range []string{
		`storage.x = 1`, `storage.list = nil`, `rawset(storage, 1, 1)`, `table.sort(storage.list)`,
		`table.insert(storage.list, 1, 0)`, `table.remove(storage.list)`,
		`return attempt(function() storage.x = 1 end)`, `read_only(function() end); storage.x = 1`,
	} {
		s.wantResult(`return read_only(function() `+write+` end)`, "init.lua:1: "+errReadOnly.Error())
	}
	s.wantResult(`storage.x = read_only(function() local t = {}; t[1] = table.concat(storage.list); return t[1] end); return storage.x`, "21")
}

func TestAReadOnlyCallCostsTheEnclosingCallNothing(t *testing.T) {
	s := newSandbox(t).withReadOnly()
	s.define("skip", func(*lua.LState) int { return 0 })
	const loop = `for k in next, {1, 2, 3, 4} do look(function() next{1}; while true do end end) end`
	with := s.steps(`local look = read_only; ` + loop)
	without := s.steps(`local look = skip; ` + loop)
	if with != without {
		t.Errorf("%d steps with read-only calls, %d without", with, without)
	}

	spent := s.steps(`function forever() while true do end end`)
	_, err := s.CallReadOnly(s.env.RawGetString("forever").(*lua.LFunction), 500)
	wantError(t, err, "ran too long")
	if s.Spent() != spent {
		t.Errorf("CallReadOnly changed Spent from %d to %d", spent, s.Spent())
	}
}

func TestAReadOnlyCallNestsAsDeepFromAnywhere(t *testing.T) {
	s := newSandbox(t).withReadOnly().withAttempt()
	s.wantResult(`local function f(n) if n == 0 then return read_only(function() return 1 end) end
		return attempt(function() return f(n - 1) end) end return f(31)`, "1")
	s.wantResult(`local function f() return read_only(f) end return f()`, "init.lua:1: scripts set each other off more than 32 deep")
}
