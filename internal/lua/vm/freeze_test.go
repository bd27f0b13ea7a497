package vm

import (
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestFreezeForbidsStateThatASaveWouldLose(t *testing.T) {
	for _, c := range []struct{ loading, later string }{
		{``, `fresh = 1`},
		{`count = 0`, `count = count + 1`},
		{``, `function fresh() end`},
		{``, `math.pi = 3`},
		{`local n = 0`, `n = n + 1`},
		{`local a, b = 1, 2`, `a, b = b, a`},
		{`local n = 0`, `(function() n = 1 end)()`},
		{`local bump = (function() local n = 0; return function() n = n + 1 end end)()`, `bump()`},
		{`local t = {deep = {}}`, `t.deep.x = 1`},
		{`local t = {}`, `rawset(t, 1, 1)`},
		{`local t = {}`, `table.insert(t, 1)`},
		{`local t = {1}`, `table.remove(t)`},
		{`local t = {2, 1}`, `table.sort(t)`},
		{`local t = {}`, `setmetatable(t, {})`},
		{`local t = setmetatable({}, {})`, `getmetatable(t).x = 1`},
		{`local t = {[{}] = true}`, `next(t).x = 1`},
		{`local t = {}`, `setmetatable({}, {__newindex = t}).x = 1`},
		{`local word = ("a b"):gmatch("%a")`, `word()`},
		{`local step = pairs({1})`, `step()`},
	} {
		t.Run(c.later, func(t *testing.T) {
			s := newSandbox(t)
			later := s.run(c.loading + "\nreturn function()\n" + c.later + "\nend").(*lua.LFunction)
			if _, err := s.Call(later, 1000); err != nil {
				t.Fatalf("while loading: %v", err)
			}
			s.freeze(later)
			_, err := s.Call(later, 1000)
			wantError(t, err, "init.lua:", "a save would lose it")
		})
	}
}

func TestFreezeAllowsStateThatEndsWithTheCall(t *testing.T) {
	s := newSandbox(t)
	s.run(`
		local n, saved, prices = 100, storage, {2, 3}
		function total()
			local n, seen = 0, {}
			local function add(price) n = n + price; seen[price] = true end
			for _, price in pairs(prices) do add(price) end
			saved.total = n
		end`)
	s.freeze()
	s.wantResult(`total(); return storage.total`, "5")
}

func TestFreezeRefusesAnAliasIntoAStore(t *testing.T) {
	s := newSandbox(t)
	s.run("storage.log = {}\nlocal log = storage.log\nfunction note(x) log[#log + 1] = x end")
	wantError(t, s.Freeze(), "init.lua:3: 'log' keeps a table that is inside storage")

	s = newSandbox(t)
	s.run(`log = {}; storage.log = log`)
	wantError(t, s.Freeze(), "init.lua: 'log' keeps")
}
