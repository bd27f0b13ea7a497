package vm

import (
	"slices"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestRunawaysAreStopped(t *testing.T) {
	const tooLong = "ran too long"
	for _, c := range []struct{ source, want string }{
		{`while true do end`, tooLong},
		{`local function f() return 1 + f() end f()`, "stack overflow"},
		{`local function f() return ("x"):gsub(".", f) end f()`, "stack overflow"},
		{`local s = "x" while true do s = s .. s end`, "limit of 8 MiB"},
		{`local s = ("x"):rep(2 ^ 33)`, "limit of 8 MiB"},
		{`local s = ("x"):rep(1e6) s:gsub(".", s)`, "limit of 8 MiB"},
		{`local s = ("x"):rep(5e6) table.concat{s, s}`, "limit of 8 MiB"},
		{`while true do local s = ("x"):rep(1e6) end`, tooLong},
		{`("%999999999d"):format(1)`, "widths go up to 99"},
		{`return ((" "):rep(1e6) .. 1) + 1`, "arithmetic on a string"},
		{`unpack({}, 1, 1e9)`, "limit of 8000"},
		{`local t = {} while true do t[#t + 1] = {} end`, tooLong},
		{`local function f() return f() end f()`, tooLong},
		{`while true do local t = {[6e7] = 1}; t[5e7] = 1; table.insert(t, 1e7, 1) end`, tooLong},
		{`("a"):rep(40):find(("a*"):rep(12) .. "b")`, tooLong},
		{`("a"):rep(300):find(("a?"):rep(300))`, "pattern too complex"},
		{`local t = {}; setmetatable(t, {__newindex = t}).x = 1`, "form a loop"},
		{`local t = {2, 1}; table.sort(t, function() t[1] = 5 end)`, "list changed"},
	} {
		t.Run(c.source, func(t *testing.T) {
			s := newSandbox(t)
			s.wantError(c.source, "init.lua:1: ", c.want)
			s.wantResult(`return 1 + 1`, "2")
		})
	}
}

// steps returns what a script costs.
func (s *sandbox) steps(source string) int {
	s.t.Helper()
	s.run(source)
	return s.Spent()
}

func TestWorkInGoIsPaidFor(t *testing.T) {
	s := newSandbox(t)
	s.run(`long, list = ("x"):rep(1e5), {}; for i = 1, 5000 do list[i] = i end; keyed = {[long] = 1}`)
	s.define("work", func(*lua.LState) int { s.Charge(1000); return 0 })
	for _, source := range []string{
		`work()`, `local t = {[60000] = 1}`, `return long .. "x"`, `long:upper()`, `long:sub(2)`, `long:find("y")`,
		`long:match("%d")`, `print(long)`, `pairs(list)`, `next(list)`, `unpack(list)`, `table.sort(list)`,
		`return long < long`, `return long == long`, `return list[long]`, `rawget(list, long)`, `rawequal(long, long)`,
		`local t = {}; t[long] = 1`, `tonumber(long, 2)`, `table.sort{long, long}`, `next(keyed)`,
		`table.concat(list)`, `table.insert(list, 1, 0)`, `table.remove(list, 1)`, `storage.list = list`,
	} {
		if steps := s.steps(source); steps < 1000 {
			t.Errorf("%s cost only %d steps", source, steps)
		}
	}
}

func TestWalkingPastRemovedKeysIsPaidFor(t *testing.T) {
	s := newSandbox(t)
	s.run(`t = {[print] = 1, kept = 1}; for i = 1, 5000 do t[-i] = 1; t[-i] = nil end`)
	for _, source := range []string{`pairs(t)`, `next(t, print)`, `t[print] = nil; storage.t = t`} {
		if steps := s.steps(source); steps < 5000 {
			t.Errorf("%s cost only %d steps", source, steps)
		}
	}
}

func TestBudgetIsExact(t *testing.T) {
	s := newSandbox(t)
	s.define("work", func(*lua.LState) int { s.Charge(100); return 0 })
	const source = `for i = 1, 10 do end return work()`
	needed := s.steps(source)
	fn, _ := s.Compile(s.env, "init.lua", []byte(source))
	if _, err := s.Call(fn, needed); err != nil {
		t.Error(err)
	}
	_, err := s.Call(fn, needed-1)
	wantError(t, err, "init.lua:1: script ran too long")
	s.Charge(LoadBudget) // between calls, this must not raise
}

// Replays depend on this count, on every processor and after any upgrade.
func TestStepsAreTheSameEverywhere(t *testing.T) {
	const source = `for i = 1, 50 do storage[i] = {i % 7 .. ("ab"):rep(i):gsub("a", "c"), math.sin(i) ^ 2} end
		table.sort(storage, function(a, b) return a[2] < b[2] end); table.remove(storage, 1)`
	if got, want := newSandbox(t).steps(source), 8361; got != want {
		t.Errorf("took %d steps, want %d", got, want)
	}
}

// withAttempt adds a function that calls back into Lua and returns any error.
func (s *sandbox) withAttempt() *sandbox {
	s.define("attempt", func(state *lua.LState) int {
		result, err := s.Call(state.CheckFunction(1), state.OptInt(2, LoadBudget))
		if err != nil {
			return push(state, lua.LString(err.Error()))
		}
		return push(state, result)
	})
	return s
}

func TestNestedCalls(t *testing.T) {
	s := newSandbox(t).withAttempt()
	s.wantResult(`return attempt(function() return attempt(function() return 1, 2 end) + 1 end)`, "2")
	s.wantResult(`return attempt(function() while true do end end, 100)`, "init.lua:1: "+"script ran too long, past the limit of 100 steps; is there an endless loop?")
	s.wantResult(`local function f() return attempt(f) end return f()`, "init.lua:1: scripts set each other off more than 32 deep")
	s.wantError(`for i = 1, 3 do attempt(function() for j = 1, 1e6 do end end) end`, "ran too long")
}

func TestInnerErrorLeavesCapturedLocalsAttached(t *testing.T) {
	const source = `local n = 0; local function bump() n = n + 1 end; attempt(function() error("x") end); bump(); return n`
	newSandbox(t).withAttempt().wantResult(source, "1")
	if plainResult("local attempt = pcall; "+source) == "1" {
		t.Error("gopher-lua gets this right by itself")
	}
}

func TestGoFunctionsKnowTheirCaller(t *testing.T) {
	s := newSandbox(t).withAttempt()
	s.define("where", func(state *lua.LState) int { return push(state, lua.LString(s.Where())) })
	s.define("refuse", func(state *lua.LState) int { state.RaiseError("no %s", "way"); return 0 })
	s.wantResult("\nlocal function f()\nreturn where()\nend\nreturn f()", "init.lua:3")
	s.wantResult("\nreturn attempt(where)", "init.lua:2")
	s.wantError("\n\nrefuse()", "init.lua:3: no way")
	s.wantError("local function f() error('yours', 2) end\nf()", "init.lua:2: yours")
	if place := s.Where(); place != "" {
		t.Errorf("between calls, Where gave %q", place)
	}
}

func TestPrint(t *testing.T) {
	s := newSandbox(t)
	s.run(`print("a\27", 1.5, nil, {}, 0/0, -1/0)`)
	if want := []string{"a  1.5 nil table nan -inf"}; !slices.Equal(s.printed, want) {
		t.Errorf("printed %q, want %q", s.printed, want)
	}
}

func BenchmarkFreshState(b *testing.B) {
	for b.Loop() {
		newSandbox(b).freeze()
	}
}

func BenchmarkCall(b *testing.B) {
	s := newSandbox(b)
	fn := s.run(`storage.n = 0; return function() storage.n = storage.n + 1 end`).(*lua.LFunction)
	s.freeze(fn)
	for b.Loop() {
		if _, err := s.Call(fn, 100); err != nil {
			b.Fatal(err)
		}
	}
}
