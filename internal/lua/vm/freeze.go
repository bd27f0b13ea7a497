package vm

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

// frozenSet is everything that loading built.
type frozenSet struct {
	tables     map[*lua.LTable]bool
	locals     map[*lua.Upvalue]bool
	generation int // how many times Freeze has run
}

func newFrozenSet() frozenSet {
	return frozenSet{tables: map[*lua.LTable]bool{}, locals: map[*lua.Upvalue]bool{}}
}

func errFrozen(what string) error {
	return fmt.Errorf("cannot change %s after loading, because a save would lose it; keep it in storage or self.memory", what)
}

// A holding is a value that outlasts loading, with words to point an author to it.
type holding struct {
	value lua.LValue
	name  lua.LValue // the variable or key that holds it
	place string     // the nearest known file and line
}

// Freeze makes read-only every table and captured local that can be reached
// from any environment or from roots, except for stores. The roots must include
// each Lua value that Go keeps. Freeze may be called again after more loading.
//
// It fails if a table inside a store is also held from outside, since Import
// would leave the holder with a stale copy.
func (v *VM) Freeze(roots ...lua.LValue) error {
	v.frozen.generation++
	var pending []holding
	for _, env := range v.envs {
		pending = append(pending, holding{env.globals, lua.LString("_G"), env.file})
	}
	for _, root := range roots {
		pending = append(pending, holding{root, lua.LString("a definition"), ""})
	}
	seen := map[lua.LValue]bool{}
	for i := 0; i < len(pending); i++ {
		held := pending[i]
		if held.value == nil || isScalar(held.value) || seen[held.value] {
			continue
		}
		seen[held.value] = true
		switch value := held.value.(type) {
		case *lua.LTable:
			if home := storeOf(value); home == nil {
				pending = v.freezeTable(pending, value, held)
			} else if home.root != value {
				return held.aliasError()
			}
		case *lua.LFunction:
			pending = v.freezeLocals(pending, value)
		case *lua.LUserData:
			pending = append(pending, holding{value.Metatable, held.name, held.place})
		}
	}
	return nil
}

// Frozen reports whether Freeze has been called, which is when loading is over.
func (v *VM) Frozen() bool { return v.frozen.generation > 0 }

func (v *VM) freezeTable(pending []holding, table *lua.LTable, held holding) []holding {
	v.frozen.tables[table] = true
	for _, key := range sortedKeys(table) {
		if !isScalar(key) {
			pending = append(pending, holding{key, held.name, held.place})
		}
		if value := table.RawGet(key); !isScalar(value) {
			pending = append(pending, holding{value, key, held.place})
		}
	}
	return append(pending, holding{table.Metatable, held.name, held.place})
}

func (v *VM) freezeLocals(pending []holding, fn *lua.LFunction) []holding {
	if fn.IsG {
		return pending
	}
	place := definedAt(fn)
	for i, captured := range fn.Upvalues {
		v.frozen.locals[captured] = true
		pending = append(pending, holding{captured.Value(), lua.LString(fn.Proto.DbgUpvalues[i]), place})
	}
	return pending
}

func (h holding) aliasError() error {
	err := fmt.Errorf("%s keeps a table that is inside storage, which loading a save replaces; reach it through storage each time", describe(h.name))
	if h.place == "" {
		return err
	}
	return fmt.Errorf("%s: %w", h.place, err)
}

// newIterator wraps a Go function that remembers its place. That place is not
// saved either, so an iterator made while loading stops working at Freeze.
func (v *VM) newIterator(advance lua.LGFunction) *lua.LFunction {
	born := v.frozen.generation
	return v.State().NewFunction(func(state *lua.LState) int {
		if born != v.frozen.generation {
			raise(state, errFrozen("an iterator's place"))
		}
		return advance(state)
	})
}
