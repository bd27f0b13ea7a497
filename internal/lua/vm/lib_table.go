package vm

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

func (v *VM) tableLibrary() []builtin {
	return []builtin{
		v.function("concat", v.tableConcat),
		v.function("getn", func(state *lua.LState) int {
			return push(state, lua.LNumber(length(state.CheckTable(1))))
		}),
		v.function("insert", v.tableInsert),
		v.function("maxn", v.tableMaxN),
		v.function("remove", v.tableRemove),
		v.function("sort", v.tableSort),
		v.function("unpack", v.tableUnpack),
	}
}

// listArg returns a first argument that is about to be rearranged. Moving items
// within it by setItem needs no further check, even in a store.
func (v *VM) listArg(state *lua.LState) (list *lua.LTable, n int) {
	list = state.CheckTable(1)
	if v.frozen.tables[list] {
		raise(state, errFrozen("this list"))
	}
	if v.readOnly && storeOf(list) != nil {
		raise(state, errReadOnly)
	}
	return list, length(list)
}

func (v *VM) tableConcat(state *lua.LState) int {
	list := state.CheckTable(1)
	separator := ""
	if state.Get(2) != lua.LNil {
		separator = stringArg(state, 2)
	}
	joined := builder{vm: v}
	first := optionalIntArg(state, 3, 1)
	last := optionalIntArg(state, 4, length(list))
	for i := first; i <= last; i++ {
		value := item(list, i)
		if !lua.LVCanConvToString(value) {
			state.RaiseError("invalid value (%s) at index %d in table for 'concat'", value.Type(), i)
		}
		joined.add(plainText(value))
		if i < last {
			joined.add(separator)
		}
	}
	return push(state, joined.result())
}

func (v *VM) tableInsert(state *lua.LState) int {
	list, n := v.listArg(state)
	position := n + 1
	value := state.Get(-1)
	var key lua.LNumber
	switch state.GetTop() {
	case 2:
		key = lua.LNumber(position)
	case 3:
		position = intArg(state, 2)
		key = lua.LNumber(math.Trunc(numberArg(state, 2))) // not clamped, as position is
	default:
		state.RaiseError("wrong number of arguments to 'insert'")
	}
	switch {
	case position < 1:
		state.ArgError(2, "position out of bounds")
	case position > n:
		raise(state, v.Put(list, key, value))
		return 0
	case value == lua.LNil:
		state.ArgError(3, "cannot insert nil into the middle of a list")
	}
	v.Charge((n - position) / movesPerStep)
	raise(state, v.Put(list, lua.LNumber(n+1), value))
	value = item(list, n+1) // a store may have made a copy
	for i := n; i >= position; i-- {
		setItem(list, i+1, item(list, i))
	}
	setItem(list, position, value)
	return 0
}

func (v *VM) tableRemove(state *lua.LState) int {
	list, n := v.listArg(state)
	position := optionalIntArg(state, 2, n)
	if position < 1 || position > n {
		return 0
	}
	v.Charge((n - position) / movesPerStep)
	removed := item(list, position)
	raise(state, v.Put(list, lua.LNumber(position), lua.LNil))
	for i := position; i <= n; i++ {
		setItem(list, i, item(list, i+1))
	}
	return push(state, removed)
}

func (v *VM) tableMaxN(state *lua.LState) int {
	var largest lua.LNumber
	for _, key := range v.newCursor(state.CheckTable(1)).ahead {
		if number, ok := key.(lua.LNumber); ok {
			largest = max(largest, number)
		}
	}
	return push(state, largest)
}

func (v *VM) tableUnpack(state *lua.LState) int {
	list := state.CheckTable(1)
	first := optionalIntArg(state, 2, 1)
	last := optionalIntArg(state, 3, length(list))
	return v.pushRange(state, first, last, func(i int) lua.LValue { return item(list, i) })
}

// tableSort is stable, and leaves the list as it was if a comparison fails.
func (v *VM) tableSort(state *lua.LState) int {
	list, n := v.listArg(state)
	before := state.OptFunction(2, nil)
	v.Charge(n)
	items := make([]lua.LValue, n)
	for i := range items {
		items[i] = item(list, i+1)
	}
	sorted := slices.Clone(items)
	mergeSort(sorted, make([]lua.LValue, n), func(a, b lua.LValue) bool {
		v.Charge(1)
		if before == nil {
			return state.LessThan(a, v.chargeIfString(b))
		}
		return lua.LVAsBool(apply(state, before, a, b))
	})
	for i, original := range items {
		if item(list, i+1) != original {
			state.RaiseError("list changed while it was being sorted, or holds nan")
		}
	}
	for i, value := range sorted {
		setItem(list, i+1, value)
	}
	return 0
}

// mergeSort is written out because scripts can see which pairs are compared,
// and the standard library's choice may change with the version of Go.
func mergeSort(items, scratch []lua.LValue, less func(a, b lua.LValue) bool) {
	if len(items) < 2 {
		return
	}
	middle := len(items) / 2
	mergeSort(items[:middle], scratch, less)
	mergeSort(items[middle:], scratch, less)
	left := append(scratch[:0], items[:middle]...)
	right := items[middle:]
	for i := 0; len(left) > 0; i++ {
		if len(right) > 0 && less(right[0], left[0]) {
			items[i] = right[0]
			right = right[1:]
		} else {
			items[i] = left[0]
			left = left[1:]
		}
	}
}
