package vm

import (
	"errors"

	lua "github.com/yuin/gopher-lua"
)

// A Handle stands, as the Value of a userdata, for something in the game. It is
// the only userdata that a store can keep. Two userdata with equal handles are
// the same thing, but need not be the same object, so neither can be a key.
type Handle uint64

var errHandleKey = errors.New("a creature or thing cannot be the key of a table; use its .id")

// HandleOf returns the handle that a value holds, if it holds one.
func HandleOf(value lua.LValue) (Handle, bool) {
	if data, ok := value.(*lua.LUserData); ok {
		handle, ok := data.Value.(Handle)
		return handle, ok
	}
	return 0, false
}

func isHandle(value lua.LValue) bool {
	_, ok := HandleOf(value)
	return ok
}

// bareHandle is Options.Handle when none is given.
func bareHandle(handle Handle) *lua.LUserData {
	return &lua.LUserData{Value: handle, Metatable: lua.LNil}
}

// rawEqual is == without metamethods.
func rawEqual(a, b lua.LValue) bool {
	if first, ok := HandleOf(a); ok {
		second, ok := HandleOf(b)
		return ok && first == second
	}
	return a == b
}
