package vm

import (
	"fmt"
	"math"
	"reflect"
	"sort"

	lua "github.com/yuin/gopher-lua"
)

// Whole-number keys below arrayLimit live in an array, which gopher-lua fills
// right up to the key. Its own limit would let t[6e7] = 1 take a gigabyte.
const arrayLimit = 1 << 16

// Put is table[key] = value without metamethods, but with every check that a
// script's write gets. Within a call it is charged for.
func (v *VM) Put(table *lua.LTable, key, value lua.LValue) error {
	number, isNumber := key.(lua.LNumber)
	if key == lua.LNil || math.IsNaN(float64(number)) {
		return fmt.Errorf("table index is %s", plainText(key))
	}
	if isHandle(key) {
		return errHandleKey
	}
	if isNumber && number == 0 {
		key = lua.LNumber(0) // never -0
	}
	if v.frozen.tables[table] {
		if table.RawGetString("_G") == table && table.RawGet(key) == lua.LNil {
			return fmt.Errorf("%s needs 'local' before it, or else a place in storage or self.memory; "+
				"a save would lose a global", describe(key))
		}
		return errFrozen(describe(key))
	}
	if v.cursor.table == table && table.RawGet(key) == lua.LNil {
		v.cursor = cursor{}
	}
	v.chargeIfString(key)
	v.Charge(1 + growth(table, key, value)/slotsPerStep)
	if owner := storeOf(table); owner != nil {
		return v.putInStore(owner, table, key, value)
	}
	write(table, key, value)
	return nil
}

func newTable() *lua.LTable {
	return createTable(0, 1) // with 0, the first key makes room for 32
}

func createTable(items, fields int) *lua.LTable {
	var state *lua.LState // CreateTable never uses its receiver
	return state.CreateTable(items, fields)
}

// removedKeys counts the keys that an ordinary table no longer has. gopher-lua
// remembers them in private, and they slow down every walk. A store's tables
// are compacted instead, since a save loses their history.
func removedKeys(table *lua.LTable) int {
	if storeOf(table) != nil {
		return 0
	}
	fields := reflect.ValueOf(table).Elem()
	present := fields.FieldByIndex(stringKeysField).Len() + fields.FieldByIndex(otherKeysField).Len()
	return fields.FieldByIndex(everyKeyField).Len() - present
}

// Unexported fields of lua.LTable.
var (
	everyKeyField   = tableField("keys")
	stringKeysField = tableField("strdict")
	otherKeysField  = tableField("dict")
)

func tableField(name string) []int {
	field, _ := reflect.TypeFor[lua.LTable]().FieldByName(name)
	return field.Index
}

// arrayIndex returns key as a place in a table's array, or 0 if it is none.
func arrayIndex(key lua.LValue) int {
	if n, ok := key.(lua.LNumber); ok && n >= 1 && n < arrayLimit && n == lua.LNumber(int(n)) {
		return int(n)
	}
	return 0
}

// growth returns how many slots a write adds to a table's array.
func growth(table *lua.LTable, key, value lua.LValue) int {
	if index := arrayIndex(key); index > 0 && value != lua.LNil {
		return max(index-table.Len(), 0)
	}
	return 0
}

// write is RawSet, except that it leaves no nils at the end of the array, where
// every later # would have to step over them.
func write(table *lua.LTable, key, value lua.LValue) {
	if value != lua.LNil {
		table.RawSet(key, value)
		return
	}
	if table.RawGet(key) == lua.LNil {
		return
	}
	before := table.Len()
	table.RawSet(key, lua.LNil)
	for range before - table.Len() {
		table.Remove(0) // drops the last slot
	}
}

// length is #table. It depends only on which keys the table has.
func length(table *lua.LTable) int {
	const longest = 1 << 24 // more than any budget can fill
	n := table.Len()
	if n < arrayLimit-1 || item(table, arrayLimit) == lua.LNil {
		return n
	}
	return n + sort.Search(longest, func(i int) bool { return item(table, n+i+1) == lua.LNil })
}

// setItem is writeCounted, made quick for the usual case.
func setItem(list *lua.LTable, index int, value lua.LValue) {
	if storeOf(list) == nil && value != lua.LNil {
		list.RawSetInt(index, value)
	} else {
		writeCounted(list, lua.LNumber(index), value)
	}
}

func item(table *lua.LTable, index int) lua.LValue {
	if index >= 1 && index < arrayLimit {
		return table.RawGetInt(index)
	}
	return table.RawGetH(lua.LNumber(index))
}
