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

// A keptValue outlasts loading. Its name and place are for error messages.
type keptValue struct {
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
	var pending []keptValue
	for _, env := range v.envs {
		pending = append(pending, keptValue{env.globals, lua.LString("_G"), env.file})
	}
	for _, root := range roots {
		pending = append(pending, keptValue{root, lua.LString("a definition"), ""})
	}
	seen := map[lua.LValue]bool{}
	for i := 0; i < len(pending); i++ {
		kept := pending[i]
		if !holdsValues(kept.value) || seen[kept.value] {
			continue
		}
		seen[kept.value] = true
		switch value := kept.value.(type) {
		case *lua.LTable:
			if owner := storeOf(value); owner == nil {
				pending = v.freezeTable(pending, value, kept)
			} else if owner.root != value {
				return kept.aliasError()
			}
		case *lua.LFunction:
			pending = v.freezeLocals(pending, value)
		case *lua.LUserData:
			pending = append(pending, keptValue{value.Metatable, kept.name, kept.place})
		}
	}
	return nil
}

// Frozen reports whether Freeze has been called, which is when loading is over.
func (v *VM) Frozen() bool { return v.frozen.generation > 0 }

// holdsValues reports whether Freeze can reach anything through a value.
func holdsValues(value lua.LValue) bool {
	switch value := value.(type) {
	case *lua.LTable, *lua.LUserData:
		return true
	case *lua.LFunction:
		return !value.IsG
	}
	return false
}

func (v *VM) freezeTable(pending []keptValue, table *lua.LTable, kept keptValue) []keptValue {
	v.frozen.tables[table] = true
	for _, key := range sortedKeys(table) {
		if !isScalar(key) {
			pending = append(pending, keptValue{key, kept.name, kept.place})
		}
		if value := table.RawGet(key); holdsValues(value) {
			pending = append(pending, keptValue{value, key, kept.place})
		}
	}
	if holdsValues(table.Metatable) {
		pending = append(pending, keptValue{table.Metatable, kept.name, kept.place})
	}
	return pending
}

func (v *VM) freezeLocals(pending []keptValue, fn *lua.LFunction) []keptValue {
	place := definedAt(fn)
	for i, captured := range fn.Upvalues {
		v.frozen.locals[captured] = true
		if holdsValues(captured.Value()) {
			pending = append(pending, keptValue{captured.Value(), lua.LString(fn.Proto.DbgUpvalues[i]), place})
		}
	}
	return pending
}

func (k keptValue) aliasError() error {
	err := fmt.Errorf("%s keeps a table that is inside storage, which loading a save replaces; "+
		"reach it through storage each time", describe(k.name))
	if k.place == "" {
		return err
	}
	return fmt.Errorf("%s: %w", k.place, err)
}

// newIterator wraps a Go function that remembers its place. That place is not
// saved, so an iterator made while loading stops working at Freeze.
func (v *VM) newIterator(advance lua.LGFunction) *lua.LFunction {
	generation := v.frozen.generation
	return v.State().NewFunction(func(state *lua.LState) int {
		if generation != v.frozen.generation {
			raise(state, errFrozen("an iterator's place"))
		}
		return advance(state)
	})
}
