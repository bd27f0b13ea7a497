package vm

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (v *VM) stringLibrary() []builtin {
	return []builtin{
		v.function("byte", v.stringByte),
		v.function("char", v.stringChar),
		v.function("find", v.stringFind),
		v.function("format", v.stringFormat),
		v.function("gmatch", v.stringGMatch),
		v.function("gsub", v.stringGSub),
		v.function("len", func(state *lua.LState) int {
			return push(state, lua.LNumber(len(stringArg(state, 1))))
		}),
		v.function("lower", v.transform(shiftLetters('A', 'a'))),
		v.function("match", v.stringMatch),
		v.function("rep", v.stringRep),
		v.function("reverse", v.transform(slices.Reverse)),
		v.function("sub", v.stringSub),
		v.function("upper", v.transform(shiftLetters('a', 'A'))),
	}
}

// absolute turns a position counted from the end into one from the start.
func absolute(position int, s string) int {
	if position < 0 {
		return position + len(s) + 1
	}
	return position
}

func (v *VM) stringByte(state *lua.LState) int {
	s := stringArg(state, 1)
	first := optionalIntArg(state, 2, 1)
	last := optionalIntArg(state, 3, first)
	return v.pushRange(state, max(absolute(first, s), 1), min(absolute(last, s), len(s)),
		func(i int) lua.LValue { return lua.LNumber(s[i-1]) })
}

func (v *VM) stringChar(state *lua.LState) int {
	v.Charge(state.GetTop())
	bytes := make([]byte, state.GetTop())
	for i := range bytes {
		code := intArg(state, i+1)
		if code < 0 || code > 255 {
			state.ArgError(i+1, "invalid value")
		}
		bytes[i] = byte(code)
	}
	return push(state, lua.LString(bytes))
}

func (v *VM) stringRep(state *lua.LState) int {
	s := stringArg(state, 1)
	count := max(intArg(state, 2), 0)
	v.limitString(int64(len(s)) * int64(count))
	v.Charge(len(s) * count / bytesPerStep)
	return push(state, lua.LString(strings.Repeat(s, count)))
}

func (v *VM) stringSub(state *lua.LState) int {
	s := stringArg(state, 1)
	first := max(absolute(intArg(state, 2), s), 1)
	last := min(absolute(optionalIntArg(state, 3, -1), s), len(s))
	if first > last {
		return push(state, lua.LString(""))
	}
	return push(state, v.copySubstring(s[first-1:last]))
}

// copySubstring copies part of a string, so that keeping it does not keep the whole.
func (v *VM) copySubstring(part string) lua.LString {
	v.Charge(len(part) / bytesPerStep)
	return lua.LString(strings.Clone(part))
}

// transform makes a library function of a change to a string's bytes.
func (v *VM) transform(change func([]byte)) lua.LGFunction {
	return func(state *lua.LState) int {
		s := stringArg(state, 1)
		v.Charge(len(s) / slotsPerStep)
		bytes := []byte(s)
		change(bytes)
		return push(state, lua.LString(bytes))
	}
}

// shiftLetters changes the case of ASCII only, as Unicode's tables keep growing.
func shiftLetters(from, to byte) func([]byte) {
	return func(bytes []byte) {
		for i, b := range bytes {
			if b-from < 26 {
				bytes[i] = b - from + to
			}
		}
	}
}
