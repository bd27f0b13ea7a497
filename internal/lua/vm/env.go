package vm

import (
	lua "github.com/yuin/gopher-lua"
)

// An environment is one mod's globals.
type environment struct {
	globals *lua.LTable
	file    string // the first compiled for it
}

// A builtin is a value that the standard library offers.
type builtin struct {
	name  string
	value lua.LValue
}

// A libraryTable is one table of the standard library. Each mod gets its own copy.
type libraryTable struct {
	builtins  []builtin
	metatable *lua.LTable
}

type library struct {
	base, strings, tables, maths libraryTable
}

// alternativeTo says what to do instead, for each standard name that is not offered.
func alternativeTo(name string) (advice string, found bool) {
	switch name {
	case "io":
		return "keep data in storage, and write messages with print", true
	case "os":
		return "scripts cannot see the computer or its clock; use the game's time from colony", true
	case "dofile", "loadfile", "load", "loadstring", "package", "module":
		return "load another file of the mod with require", true
	case "pcall", "xpcall":
		return "errors cannot be caught; test values before using them", true
	case "coroutine":
		return "use a behaviour tree for work that takes several ticks", true
	case "debug":
		return "use print", true
	case "getfenv", "setfenv":
		return "use _G for the mod's own globals", true
	case "collectgarbage", "gcinfo":
		return "memory is managed by the game, so remove the call", true
	case "newproxy":
		return "use setmetatable", true
	case "math.random", "math.randomseed":
		return "use colony.random, which replays exactly", true
	case "math.sinh", "math.cosh", "math.tanh":
		return "use math.exp", true
	case "string.dump":
		return "functions cannot be saved; keep a name in storage instead", true
	case "string.gfind":
		return "use string.gmatch", true
	case "table.foreach", "table.foreachi", "table.setn":
		return "use pairs, ipairs and #", true
	}
	return "", false
}

func (v *VM) newLibrary() library {
	lib := library{
		base:    v.newLibraryTable("", v.baseLibrary()),
		strings: v.newLibraryTable("string.", v.stringLibrary()),
		tables:  v.newLibraryTable("table.", v.tableLibrary()),
		maths:   v.newLibraryTable("math.", v.mathLibrary()),
	}
	methods := v.copyLibraryTable(lib.strings)
	methods.Metatable = v.newMetatable("__index", ownStringMethod)
	metatable := v.State().CreateTable(0, 1)
	metatable.RawSetString("__index", methods)
	addStringArithmetic(v.State(), metatable)
	v.State().SetMetatable(lua.LString(""), metatable)
	return lib
}

// ownStringMethod lets a mod call what it added to its string table as s:method().
func ownStringMethod(state *lua.LState) int {
	if caller, _ := functionAt(state, 1); caller != nil {
		if own, ok := caller.Env.RawGetString("string").(*lua.LTable); ok {
			return push(state, state.GetTable(own, state.Get(2)))
		}
	}
	return 0
}

func (v *VM) newLibraryTable(prefix string, builtins []builtin) libraryTable {
	explainMissing := func(state *lua.LState) int {
		key, _ := state.Get(2).(lua.LString)
		if advice, found := alternativeTo(prefix + string(key)); found {
			state.RaiseError("%s%s is not available: %s", prefix, string(key), advice)
		}
		return 0
	}
	return libraryTable{builtins, v.newMetatable("__index", explainMissing)}
}

// newMetatable returns a metatable of one event, which scripts cannot reach.
func (v *VM) newMetatable(event string, handler lua.LGFunction) *lua.LTable {
	metatable := v.State().CreateTable(0, 2)
	metatable.RawSetString(event, v.State().NewFunction(handler))
	metatable.RawSetString("__metatable", lua.LFalse)
	return metatable
}

func (v *VM) function(name string, fn lua.LGFunction) builtin {
	return builtin{name, v.State().NewFunction(fn)}
}

func (v *VM) copyLibraryTable(from libraryTable) *lua.LTable {
	table := v.State().CreateTable(0, len(from.builtins))
	for _, b := range from.builtins {
		table.RawSetString(b.name, b.value)
	}
	table.Metatable = from.metatable
	return table
}

// NewEnv returns the globals for one mod. Nothing it changes in them, or in
// their libraries, is seen by another.
func (v *VM) NewEnv() *lua.LTable {
	globals := v.copyLibraryTable(v.library.base)
	globals.RawSetString("_G", globals)
	globals.RawSetString("string", v.copyLibraryTable(v.library.strings))
	globals.RawSetString("table", v.copyLibraryTable(v.library.tables))
	globals.RawSetString("math", v.copyLibraryTable(v.library.maths))
	v.envs = append(v.envs, environment{globals: globals})
	return globals
}

func (v *VM) nameEnv(globals *lua.LTable, file string) {
	for i, env := range v.envs {
		if env.globals == globals && env.file == "" {
			v.envs[i].file = file
		}
	}
}
