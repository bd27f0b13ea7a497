package vm

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Keys returns a table's keys in the order of pairs: numbers ascending, strings
// by their bytes, false, true, then all others as they were first inserted.
func (v *VM) Keys(table *lua.LTable) []lua.LValue {
	return sortedKeys(table)
}

func sortedKeys(table *lua.LTable) []lua.LValue {
	keys := make([]lua.LValue, 0, 32) // on the stack, so that most tables cost one allocation
	hasReferences := false
	table.ForEach(func(key, _ lua.LValue) {
		if isScalar(key) {
			keys = append(keys, key)
		} else {
			hasReferences = true
		}
	})
	slices.SortFunc(keys, compareKeys)
	if hasReferences {
		for key := nextReference(table, lua.LNil); key != lua.LNil; key = nextReference(table, key) {
			keys = append(keys, key)
		}
	}
	return append([]lua.LValue(nil), keys...)
}

// nextReference steps through the keys that have no order of their own. Their order
// of insertion is safe to depend on, because no saved table can have such keys.
func nextReference(table *lua.LTable, key lua.LValue) lua.LValue {
	for {
		key, _ = table.Next(key)
		if !isScalar(key) {
			return key
		}
	}
}

const (
	numberRank = iota
	stringRank
	falseRank
	trueRank
	referenceRank
)

func rank(key lua.LValue) int {
	switch k := key.(type) {
	case lua.LNumber:
		return numberRank
	case lua.LString:
		return stringRank
	case lua.LBool:
		if k {
			return trueRank
		}
		return falseRank
	}
	return referenceRank
}

func isScalar(value lua.LValue) bool { return rank(value) != referenceRank }

func compareKeys(a, b lua.LValue) int {
	switch x := a.(type) {
	case lua.LNumber:
		if y, ok := b.(lua.LNumber); ok {
			return cmp.Compare(x, y)
		}
	case lua.LString:
		if y, ok := b.(lua.LString); ok {
			return cmp.Compare(x, y)
		}
	}
	return cmp.Compare(rank(a), rank(b))
}

// A cursor walks the keys that a table had when the walk began.
type cursor struct {
	table *lua.LTable
	last  lua.LValue
	ahead []lua.LValue
}

func (v *VM) newCursor(table *lua.LTable) cursor {
	const stepsPerKey = 3
	keys := sortedKeys(table)
	v.Charge(stepsPerKey*len(keys) + table.Len()/slotsPerStep + removedKeys(table))
	for _, key := range keys {
		v.chargeIfString(key)
	}
	return cursor{table: table, last: lua.LNil, ahead: keys}
}

// advance returns the next key that the table still has, and its value.
func (c *cursor) advance(state *lua.LState) int {
	for len(c.ahead) > 0 {
		c.last = c.ahead[0]
		c.ahead = c.ahead[1:]
		if value := c.table.RawGet(c.last); value != lua.LNil {
			return push(state, c.last, value)
		}
	}
	return push(state, lua.LNil)
}

func (v *VM) basePairs(state *lua.LState) int {
	c := v.newCursor(state.CheckTable(1))
	return push(state, v.newIterator(c.advance), c.table, lua.LNil)
}

// baseNext keeps its cursor until the Call ends, so that a loop sorts once.
func (v *VM) baseNext(state *lua.LState) int {
	table := state.CheckTable(1)
	key := state.Get(2)
	if key == lua.LNil || v.cursor.table != table || v.cursor.last != key {
		v.cursor = v.newCursor(table)
		v.cursor.seek(key)
	}
	return v.cursor.advance(state)
}

// seek skips all up to a key, which the table may no longer have.
func (c *cursor) seek(key lua.LValue) {
	if key == lua.LNil {
		return
	}
	passed := func(other lua.LValue) bool { return compareKeys(other, key) <= 0 }
	if !isScalar(key) {
		following := nextReference(c.table, key)
		passed = func(other lua.LValue) bool { return other != following }
	}
	for len(c.ahead) > 0 && passed(c.ahead[0]) {
		c.ahead = c.ahead[1:]
	}
}
