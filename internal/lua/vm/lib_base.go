package vm

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/text"
)

func (v *VM) baseLibrary() []builtin {
	nextItem := v.State().NewFunction(baseNextItem)
	return []builtin{
		{"_VERSION", lua.LString(lua.LuaVersion)},
		v.function("assert", baseAssert),
		v.function("error", baseError),
		v.function("getmetatable", baseGetMetatable),
		v.function("ipairs", func(state *lua.LState) int {
			return push(state, nextItem, state.CheckTable(1), lua.LNumber(0))
		}),
		v.function("next", v.baseNext),
		v.function("pairs", v.basePairs),
		v.function("print", v.basePrint),
		v.function("rawequal", func(state *lua.LState) int {
			return push(state, lua.LBool(rawEqual(state.CheckAny(1), v.chargeIfString(state.CheckAny(2)))))
		}),
		v.function("rawget", func(state *lua.LState) int {
			return push(state, state.CheckTable(1).RawGet(v.chargeIfString(state.CheckAny(2))))
		}),
		v.function("rawset", func(state *lua.LState) int {
			raise(state, v.Put(state.CheckTable(1), state.CheckAny(2), state.CheckAny(3)))
			return push(state, state.Get(1))
		}),
		v.function("select", v.baseSelect),
		v.function("setmetatable", v.baseSetMetatable),
		v.function("tonumber", v.baseToNumber),
		v.function("tostring", func(state *lua.LState) int {
			return push(state, lua.LString(toText(state, state.CheckAny(1))))
		}),
		v.function("type", func(state *lua.LState) int {
			return push(state, lua.LString(state.CheckAny(1).Type().String()))
		}),
		v.function("unpack", v.tableUnpack),
	}
}

func baseAssert(state *lua.LState) int {
	if lua.LVAsBool(state.CheckAny(1)) {
		return state.GetTop()
	}
	message := "assertion failed!"
	if state.Get(2) != lua.LNil {
		message = toText(state, state.Get(2))
	}
	state.RaiseError("%s", message)
	return 0
}

// baseError always gives a position, and always a string: nothing can catch
// the value, so it is only ever read by a person.
func baseError(state *lua.LState) int {
	message := toText(state, state.Get(1))
	if position := where(state, optionalIntArg(state, 2, 1)); position != "" {
		state.Error(lua.LString(position+": "+message), 0)
	}
	state.RaiseError("%s", message)
	return 0
}

// baseGetMetatable shows only the metatables of tables. The others are shared by all mods.
func baseGetMetatable(state *lua.LState) int {
	if table, ok := state.CheckAny(1).(*lua.LTable); ok && storeOf(table) == nil {
		return push(state, state.GetMetatable(table))
	}
	return push(state, lua.LNil)
}

func (v *VM) baseSetMetatable(state *lua.LState) int {
	table := state.CheckTable(1)
	metatable := state.CheckAny(2)
	switch {
	case metatable != lua.LNil && metatable.Type() != lua.LTTable:
		state.ArgError(2, "nil or table expected")
	case storeOf(table) != nil:
		raise(state, errMetatable)
	case v.frozen.tables[table]:
		raise(state, errFrozen("a metatable"))
	case state.GetMetaField(table, "__metatable") != lua.LNil:
		state.RaiseError("cannot change a protected metatable")
	}
	table.Metatable = metatable
	return push(state, table)
}

func baseNextItem(state *lua.LState) int {
	index := intArg(state, 2) + 1
	if value := item(state.CheckTable(1), index); value != lua.LNil {
		return push(state, lua.LNumber(index), value)
	}
	return 0
}

func (v *VM) basePrint(state *lua.LState) int {
	const stepsPerLine = 100
	line := builder{vm: v}
	for i, value := range arguments(state, 1) {
		if i > 0 {
			line.add(" ")
		}
		line.add(toText(state, value))
	}
	v.Charge(stepsPerLine + len(line.bytes))
	if v.print != nil {
		v.print(text.Clean(string(line.bytes)))
	}
	return 0
}

func (v *VM) baseSelect(state *lua.LState) int {
	count := state.GetTop() - 1
	v.Charge(count / slotsPerStep)
	if state.Get(1) == lua.LString("#") {
		return push(state, lua.LNumber(count))
	}
	first := intArg(state, 1)
	if first < 0 {
		first += count + 1
	}
	if first < 1 {
		state.ArgError(1, "index out of range")
	}
	return max(count-first+1, 0)
}

func (v *VM) baseToNumber(state *lua.LState) int {
	base := optionalIntArg(state, 2, 10)
	if base < 2 || base > 36 {
		state.ArgError(2, "base out of range")
	}
	if base == 10 {
		if number, ok := toNumber(state.CheckAny(1)); ok {
			return push(state, lua.LNumber(number))
		}
		return push(state, lua.LNil)
	}
	v.chargeIfString(state.Get(1))
	digits := strings.Trim(stringArg(state, 1), spaces)
	if base == 16 {
		digits = strings.TrimPrefix(strings.TrimPrefix(digits, "0x"), "0X")
	}
	if number, err := strconv.ParseInt(digits, base, 64); err == nil {
		return push(state, lua.LNumber(number))
	}
	return push(state, lua.LNil)
}
