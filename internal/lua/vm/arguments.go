package vm

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// maxResults is the most values that a library function returns, as in C Lua.
const maxResults = 8000

// push returns values from a Go function.
func push(state *lua.LState, values ...lua.LValue) int {
	for _, value := range values {
		state.Push(value)
	}
	return len(values)
}

// pushRange returns value(i) for each i from first to last.
func (v *VM) pushRange(state *lua.LState, first, last int, value func(int) lua.LValue) int {
	count := max(last-first+1, 0)
	if count > maxResults {
		state.RaiseError("more results than the limit of %d", maxResults)
	}
	v.Charge(count)
	for i := range count {
		state.Push(value(first + i))
	}
	return count
}

func arguments(state *lua.LState, first int) []lua.LValue {
	var values []lua.LValue
	for i := first; i <= state.GetTop(); i++ {
		values = append(values, state.Get(i))
	}
	return values
}

func numberArg(state *lua.LState, n int) float64 {
	number, ok := toNumber(state.Get(n))
	if !ok {
		state.TypeError(n, lua.LTNumber)
	}
	return number
}

// intArg clamps before it converts, since processors disagree on a float that
// does not fit. Sums of two results fit 32 bits.
func intArg(state *lua.LState, n int) int {
	const most = 1<<30 - 1
	number := numberArg(state, n)
	if math.IsNaN(number) {
		state.ArgError(n, "number expected, got nan")
	}
	return int(min(max(number, -most), most))
}

func optionalIntArg(state *lua.LState, n, fallback int) int {
	if state.Get(n) == lua.LNil {
		return fallback
	}
	return intArg(state, n)
}

func stringArg(state *lua.LState, n int) string {
	if !lua.LVCanConvToString(state.Get(n)) {
		state.TypeError(n, lua.LTString)
	}
	return plainText(state.Get(n))
}
