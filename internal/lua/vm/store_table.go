package vm

import (
	lua "github.com/yuin/gopher-lua"
)

// A storeTable is what a store knows about one of its tables.
type storeTable struct {
	// mark stands where the table's metatable would. Lua ignores it, and it is
	// quicker to reach than an entry in a map.
	mark       lua.LUserData
	owner      *store
	references int // entries in the store whose value is this table
	size       int // without the tables that it holds
	waste      int // the size of removed keys and slots, which gopher-lua does not free
}

func storeTableOf(table *lua.LTable) *storeTable {
	if mark, ok := table.Metatable.(*lua.LUserData); ok {
		info, _ := mark.Value.(*storeTable)
		return info
	}
	return nil
}

// storeOf returns the store that a table is part of, or nil.
func storeOf(table *lua.LTable) *store {
	if info := storeTableOf(table); info != nil {
		return info.owner
	}
	return nil
}

func (s *store) owns(table *lua.LTable) bool { return storeOf(table) == s }

// writeCounted is write, and keeps the size of a store's table. It is enough for
// moving a value within a table; one that comes or goes also needs addReference or
// removeReference.
func writeCounted(table *lua.LTable, key, value lua.LValue) {
	info := storeTableOf(table)
	if info == nil {
		write(table, key, value)
		return
	}
	old := table.RawGet(key)
	slots := table.Len()
	write(table, key, value)
	change := sizeOfEntry(key, value) - sizeOfEntry(key, old) + slotSize*(table.Len()-slots)
	info.size += change
	info.owner.grow(change)
	if value == lua.LNil && old != lua.LNil {
		info.waste += sizeOfEntry(key, lua.LTrue) + slotSize*(slots-table.Len())
		if info.waste > info.size {
			info.compact(table) // the removals have paid for this
		}
	}
}

// compact rebuilds a table in place, without its waste.
func (info *storeTable) compact(table *lua.LTable) {
	rebuilt := newTable()
	table.ForEach(rebuilt.RawSet)
	rebuilt.Metatable = table.Metatable
	*table = *rebuilt
	info.waste = 0
}

// addReference counts a new reference to a value, and takes ownership of the tables
// that are new to the store. They must have been through prepareForStore.
func (s *store) addReference(value lua.LValue) {
	if value.Type() != lua.LTTable {
		return
	}
	for pending := []*lua.LTable{value.(*lua.LTable)}; len(pending) > 0; pending = pending[1:] {
		table := pending[0]
		if s.owns(table) {
			storeTableOf(table).references++
			continue
		}
		info := &storeTable{owner: s, references: 1, size: tableSize + slotSize*table.Len()}
		info.mark.Value = info
		table.Metatable = &info.mark
		table.ForEach(func(key, value lua.LValue) {
			info.size += sizeOfEntry(key, value)
			if inner, ok := value.(*lua.LTable); ok {
				pending = append(pending, inner)
			}
		})
		s.grow(info.size)
	}
}

// removeReference counts one reference fewer, and disowns the tables that the root no
// longer reaches. It returns the steps owed for searching the tables that stay. The
// search of the others was paid for when they entered the store.
func (s *store) removeReference(value lua.LValue) (steps int) {
	dropped, ok := value.(*lua.LTable)
	if !ok || dropped == s.root {
		return 0
	}
	storeTableOf(dropped).references--

	// Tables in a cycle refer to each other, so count only references from outside.
	below := walk(dropped, func(table *lua.LTable) bool { return table == s.root })
	for i := range below.tables {
		for inner := range below.children(i) {
			storeTableOf(inner).references--
		}
	}
	var staying []*lua.LTable
	for _, table := range below.tables {
		if storeTableOf(table).references > 0 {
			staying = append(staying, table)
		}
	}
	for i := 0; i < len(staying); i++ {
		steps += storeTableOf(staying[i]).size / entrySize
		for inner := range below.children(below.places[staying[i]]) {
			storeTableOf(inner).references++
			if storeTableOf(inner).references == 1 {
				staying = append(staying, inner)
			}
		}
	}
	for _, table := range below.tables {
		if storeTableOf(table).references == 0 {
			s.disown(table)
		}
	}
	return steps
}

// disown makes a store's table an ordinary one again. It compacts the table, because
// walking an ordinary table is charged for its waste, and a loaded game would have none.
func (s *store) disown(table *lua.LTable) {
	info := storeTableOf(table)
	if info.waste > 0 {
		info.compact(table)
	}
	table.Metatable = lua.LNil
	s.grow(-info.size)
}

func sizeOfEntry(key, value lua.LValue) int {
	if value == lua.LNil {
		return 0
	}
	keyText, _ := key.(lua.LString)
	valueText, _ := value.(lua.LString)
	return entrySize + len(keyText) + len(valueText)
}
