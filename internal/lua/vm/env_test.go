package vm

import "testing"

func TestAMissingStandardNameSaysWhatToUse(t *testing.T) {
	s := newSandbox(t)
	for _, c := range []struct{ source, want string }{
		{`io.open("x")`, "io is not available: keep data in storage"},
		{`os.time()`, "os is not available"},
		{`dofile("x")`, "require"},
		{`loadstring("x")`, "require"},
		{`package.path = "x"`, "require"},
		{`pcall(print)`, "cannot be caught"},
		{`coroutine.wrap(print)`, "behaviour tree"},
		{`debug.getinfo(1)`, "print"},
		{`setfenv(1, {})`, "_G"},
		{`math.random(6)`, "colony.random"},
		{`("x"):dump()`, "string.dump is not available"},
	} {
		s.wantError(c.source, "init.lua:1: ", c.want)
	}
	s.wantResult(`return undefined`, "nil")
	s.wantResult(`debug = true; return debug`, "true")
}

func TestModsDoNotShareGlobals(t *testing.T) {
	s := newSandbox(t)
	s.run(`shared = 1; math.floor = nil; function string.shout(s) return s:upper() .. "!" end`)
	s.wantResult(`return ("dig"):shout()`, "DIG!")
	s.wantError(`setmetatable(_G, {})`, "protected")

	s.env = s.NewEnv()
	s.wantResult(`return shared or ("").shout or getmetatable("") or getmetatable(_G) or math.floor(1.5)`, "1")
}

func TestPairsAndNextGoInSortedOrder(t *testing.T) {
	s := newSandbox(t)
	s.run(`
		local function named(name) return setmetatable({}, {__tostring = function() return name end}) end
		function mixed()
			return {[named "Z"] = 1, b = 1, [true] = 1, [1e6] = 1, [named "A"] = 1, a = 1, [2] = 1, [false] = 1, [-1.5] = 1, [0] = 1}
		end
		function drain(step, t, key)
			local keys = {}
			for k in step, t, key do keys[#keys + 1] = tostring(k); t[k] = nil; next({1}) end
			return table.concat(keys, " ")
		end`)
	const want = "-1.5 0 2 1000000 a b false true Z A"
	s.wantResult(`return drain(pairs(mixed()))`, want)
	s.wantResult(`return drain(next, mixed())`, want)
	s.wantResult(`local t, n = {1, 2, 3}, 0; for k in pairs(t) do t[3] = nil; n = n + 1 end; return n`, "2")
	s.wantResult(`local t = {a = 1, c = 1}; next(t); t.b = 1; return next(t, "a")`, "b")

	s.run(`storage.b, storage.a, storage[1] = 1, 1, 1`)
	got := ""
	for _, key := range s.Keys(s.storage) {
		got += plainText(key)
	}
	if got != "1ab" {
		t.Errorf("Keys gave %q", got)
	}
}

func TestALoopOverNextSortsOnce(t *testing.T) {
	newSandbox(t).wantResult(`local t, n = {}, 0; for i = 1, 5000 do t[-i] = 1 end; for _ in next, t do n = n + 1 end; return n`, "5000")
}

// A new name needs a price and must be the same on every machine. This list is
// also the order of pairs over the library.
func TestOnlyTheAllowedNamesExist(t *testing.T) {
	s := newSandbox(t)
	names := func(table string) string {
		return `local names = {}; for name in pairs(` + table + `) do names[#names + 1] = name end; return table.concat(names, " ")`
	}
	s.wantResult(names("_G"), "_G _VERSION assert error getmetatable ipairs math next pairs print rawequal rawget rawset "+
		"select setmetatable storage string table tonumber tostring type unpack")
	s.wantResult(names("string"), "byte char find format gmatch gsub len lower match rep reverse sub upper")
	s.wantResult(names("table"), "concat getn insert maxn remove sort unpack")
	s.wantResult(names("math"), "abs acos asin atan atan2 ceil cos deg exp floor fmod frexp huge ldexp log log10 max min "+
		"modf pi pow rad sin sqrt tan")
}

func TestNumbersTooLargeForAnIntegerAreClamped(t *testing.T) {
	s := newSandbox(t)
	s.wantResult(`return ("abc"):sub(-1e300, 1e300) .. ("abc"):sub(2 ^ 32 + 1) .. select("#", select(1e30, 1))`, "abc0")
	s.wantResult(`return table.remove({1}, 2 ^ 64 + 1) or ("a"):byte(2 ^ 32 + 1) or math.ldexp(1, 1e30)`, "inf")
	s.wantError(`("abc"):sub(0/0)`, "got nan")
}
