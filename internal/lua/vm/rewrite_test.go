package vm

import (
	"os"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// plainResult runs source on gopher-lua as it comes.
func plainResult(source string) string {
	state := lua.NewState()
	defer state.Close()
	limit := newMeter()
	limit.left = LoadBudget
	state.SetContext(&limit)
	if err := state.DoString(source); err != nil {
		return err.Error()
	}
	if result := state.Get(-1); result != nil {
		return result.String()
	}
	return "an empty register"
}

// If an upgrade fixes one of these, its repair may be due for removal.
func TestRepairsWhatTheLibraryGetsWrong(t *testing.T) {
	batch := strings.Repeat("0,", lua.FieldsPerFlush)
	for _, c := range []struct{ name, source, want string }{
		{"swap", `local a, b = 1, 2; a, b = b, a; return a .. b`, "21"},
		{"logical value", `local v, t = 7, {}; v = t.x and t.x.id; return v`, "nil"},
		{"last parameter", `local function f(x) return x end; return (function(q) q = (f(5)); return q end)(1)`, "5"},
		{"loop that starts with a jump", `local n = 0; for _, v in ipairs{1, 2} do if false then n = 9 end; n = n + v end; return n`, "3"},
		{"condition that starts with a jump", `local n = 0; n = n + 1; while false and n or n < 3 do n = n + 1; if n > 9 then break end end; return n`, "3"},
		{"local that wraps its namesake", `local type = function(x) return "a " .. type(x) end; return type(1)`, "a number"},
		{"break past a captured local", `local f; for i = 1, 2 do if i then local x = "kept"; f = function() return x end; break end end
			local a, b, c, d, e, g = 1, 2, 3, 4, 5, 6; return f()`, "kept"},
		{"for without a control value", `local t, n = {1, 2, 3}, 0; do local a, b, c = 2, 2, 2 end; for k in next, t do n = n + 1 end; return n`, "3"},
		{"call as a last named field", `return #{"a", name = tostring(1)}`, "1"},
		{"call after a full batch", `return #{` + batch + `tostring(1)}`, "51"},
		{"name after a full batch", `return ({` + batch + `name = tostring(1), 0})[1]`, "0"},
		{"remainder of a negative", `return 1 / (-4 % 2) > 0`, "true"},
		{"leading zeros", `return 0010`, "10"},
		{"hexadecimal escape", `return "\x41\\x41" .. [[\x41]] -- "\x41`, `A\x41\x41`},
		{"exponent in tonumber", `return tonumber("1e3")`, "1000"},
		{"digits in tostring", `return tostring(0.1 + 0.2)`, "0.3"},
		{"address in tostring", `return tostring({}) .. tostring(print)`, "tablefunction"},
		{"table.unpack", `return table.unpack({7})`, "7"},
		{"sort after a removal", `local t = {3, 1, 2, 4}; t[#t] = nil; table.sort(t); return table.concat(t)`, "123"},
		{"long concat", `local t = {}; for i = 1, 3000 do t[i] = "x" end; return #table.concat(t, ",")`, "5999"},
		{"stable sort", `local t = {}; for i = 1, 20 do t[i] = i end
			table.sort(t, function(a, b) return a % 2 < b % 2 end); return table.concat(t, " ")`,
			"2 4 6 8 10 12 14 16 18 20 1 3 5 7 9 11 13 15 17 19"},
		{"order after a removal", `local t = {b = 1, a = 1}; t.b = nil; t.b = 1; return (next(t))`, "a"},
	} {
		t.Run(c.name, func(t *testing.T) {
			newSandbox(t).wantResult(c.source, c.want)
			if plainResult(c.source) == c.want {
				t.Error("gopher-lua gets this right by itself")
			}
		})
	}
}

func TestAgreesWithLua51(t *testing.T) {
	for _, file := range []string{"language.lua", "library.lua"} {
		t.Run(file, func(t *testing.T) {
			source, err := os.ReadFile("testdata/" + file)
			if err != nil {
				t.Fatal(err)
			}
			newSandbox(t).wantResult(string(source)+"return 'finished'", "finished")
		})
	}
}

func TestUserDataKeepsItsMetamethods(t *testing.T) {
	s := newSandbox(t)
	fields := s.State().NewTable()
	metatable := s.State().SetFuncs(s.State().NewTable(), map[string]lua.LGFunction{
		"__index":    func(state *lua.LState) int { return push(state, fields.RawGet(state.Get(2))) },
		"__newindex": func(state *lua.LState) int { fields.RawSet(state.Get(2), state.Get(3)); return 0 },
		"__len":      func(state *lua.LState) int { return push(state, lua.LNumber(9)) },
	})
	s.env.RawSetString("self", &lua.LUserData{Metatable: metatable})
	s.freeze()
	s.wantResult(`self.a, self.b = 1, 2; self.a = self.a + 2; return self.a .. self.b .. #self`, "329")
	s.wantResult(`return getmetatable(self)`, "nil")
}
