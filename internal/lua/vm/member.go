package vm

import (
	lua "github.com/yuin/gopher-lua"
)

// A member is what a store knows about one of its tables.
type member struct {
	// mark stands where the table's metatable would. Lua ignores it, and it is
	// quicker to reach than an entry in a map.
	mark    lua.LUserData
	home    *store
	holders int // entries in the store whose value is this table
	size    int // without the tables that it holds
	waste   int // the size of removed keys and slots, which gopher-lua keeps
}

func memberOf(table *lua.LTable) *member {
	if mark, ok := table.Metatable.(*lua.LUserData); ok {
		m, _ := mark.Value.(*member)
		return m
	}
	return nil
}

// storeOf returns the store that a table is part of, or nil.
func storeOf(table *lua.LTable) *store {
	if m := memberOf(table); m != nil {
		return m.home
	}
	return nil
}

func (s *store) owns(table *lua.LTable) bool { return storeOf(table) == s }

// move is write, and keeps the size of a store's table. It is enough for moving
// a value within a table; one that comes or goes also needs hold or drop.
func move(table *lua.LTable, key, value lua.LValue) {
	m := memberOf(table)
	if m == nil {
		write(table, key, value)
		return
	}
	old, slots := table.RawGet(key), table.Len()
	write(table, key, value)
	change := sizeOfEntry(key, value) - sizeOfEntry(key, old) + slotSize*(table.Len()-slots)
	m.size += change
	m.home.grow(change)
	if value == lua.LNil && old != lua.LNil {
		m.waste += sizeOfEntry(key, lua.LTrue) + slotSize*(slots-table.Len())
		if m.waste > m.size {
			m.compact(table) // the removals have paid for this
		}
	}
}

// compact rebuilds a table in place, without its waste.
func (m *member) compact(table *lua.LTable) {
	rebuilt := newTable()
	table.ForEach(rebuilt.RawSet)
	rebuilt.Metatable = table.Metatable
	*table, m.waste = *rebuilt, 0
}

// hold counts a new holder of a value, and takes in the tables that are new to
// the store. They must have been admitted.
func (s *store) hold(value lua.LValue) {
	if value.Type() != lua.LTTable {
		return
	}
	for pending := []*lua.LTable{value.(*lua.LTable)}; len(pending) > 0; pending = pending[1:] {
		table := pending[0]
		if s.owns(table) {
			memberOf(table).holders++
			continue
		}
		m := &member{home: s, holders: 1, size: tableSize + slotSize*table.Len()}
		m.mark.Value, table.Metatable = m, &m.mark
		table.ForEach(func(key, value lua.LValue) {
			m.size += sizeOfEntry(key, value)
			if inner, ok := value.(*lua.LTable); ok {
				pending = append(pending, inner)
			}
		})
		s.grow(m.size)
	}
}

// drop counts one holder fewer, and lets go of the tables that the root no
// longer reaches. It returns the steps owed for searching those that stay; the
// rest paid when they came in.
func (s *store) drop(value lua.LValue) (steps int) {
	dropped, ok := value.(*lua.LTable)
	if !ok || dropped == s.root {
		return 0
	}
	memberOf(dropped).holders--

	// Tables in a ring hold each other, so count only holders from outside.
	below := walk(dropped, func(table *lua.LTable) bool { return table == s.root })
	for i := range below.tables {
		for inner := range below.held(i) {
			memberOf(inner).holders--
		}
	}
	var staying []*lua.LTable
	for _, table := range below.tables {
		if memberOf(table).holders > 0 {
			staying = append(staying, table)
		}
	}
	for i := 0; i < len(staying); i++ {
		steps += memberOf(staying[i]).size / entrySize
		for inner := range below.held(below.places[staying[i]]) {
			memberOf(inner).holders++
			if memberOf(inner).holders == 1 {
				staying = append(staying, inner)
			}
		}
	}
	for _, table := range below.tables {
		if memberOf(table).holders == 0 {
			s.expel(table)
		}
	}
	return steps
}

// expel makes a member an ordinary table again. Those pay for their waste, and
// a loaded game would have none, so it goes too.
func (s *store) expel(table *lua.LTable) {
	m := memberOf(table)
	if m.waste > 0 {
		m.compact(table)
	}
	table.Metatable = lua.LNil
	s.grow(-m.size)
}

func sizeOfEntry(key, value lua.LValue) int {
	if value == lua.LNil {
		return 0
	}
	keyText, _ := key.(lua.LString)
	valueText, _ := value.(lua.LString)
	return entrySize + len(keyText) + len(valueText)
}
