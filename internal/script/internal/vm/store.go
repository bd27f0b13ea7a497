package vm

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/record"
)

// A store's size is a tariff, roughly its bytes in a save.
const (
	maxStoreSize = 1 << 20
	tableSize    = 64
	entrySize    = 16 // plus the length of its strings
	slotSize     = 2  // of an array, empty or not
)

var (
	errStoreFull   = fmt.Errorf("storage and memory each hold at most %d MiB", maxStoreSize>>20)
	errOnlyLooking = errors.New("this function can only look; it cannot change storage or memory")
	errNotStore    = errors.New("table is not a store")
	errMetatable   = errors.New("storage and memory cannot keep a metatable; they hold only plain data")
)

// A store owns the tables that can be reached from its root, and shares none
// with another store, so its size depends on nothing outside it.
type store struct {
	root *lua.LTable
	// mark stands where the metatable of each of its tables would. Lua ignores
	// it, and unlike an entry in a set it dies with the table.
	mark lua.LUserData
	// ceiling is never below the true size. It only decides when to measure, so
	// a write fails or not whatever the store's history.
	ceiling int
	removed int // keys since the last compaction
}

// NewStore returns an empty table that stays writable after Freeze, and holds
// only booleans, numbers, strings, handles and tables of those.
//
// A table assigned into it becomes part of it, so that writes through any other
// name for that table still count. A table that is frozen, or still within
// another store, is copied instead.
func (v *VM) NewStore() *lua.LTable {
	home := &store{ceiling: tableSize}
	home.mark.Value = home
	home.root = v.newStoreTable(home)
	return home.root
}

// Release empties a store that the game will no longer save. A script that
// still holds it may go on using it until its call ends.
func (v *VM) Release(store *lua.LTable) {
	if home := storeOf(store); home != nil {
		v.importStore(home, record.LuaStore{}, tableSize)
	}
}

func (v *VM) newStoreTable(home *store) *lua.LTable {
	table := v.State().CreateTable(0, 1) // with 0, the first key makes room for 32
	table.Metatable = &home.mark
	return table
}

// storeOf returns the store that a table is or was part of, or nil.
func storeOf(table *lua.LTable) *store {
	if mark, ok := table.Metatable.(*lua.LUserData); ok {
		home, _ := mark.Value.(*store)
		return home
	}
	return nil
}

// Fill sets each key of from in a store, to a deep copy of its value. A nil
// from is empty.
func (v *VM) Fill(store, from *lua.LTable) error {
	home := storeOf(store)
	if home == nil {
		return errNotStore
	}
	if v.peeking {
		return errOnlyLooking
	}
	if from == nil {
		return nil
	}
	incoming, err := survey(from)
	if err != nil {
		return err
	}
	keys := incoming.keys[0]
	old := make([]lua.LValue, len(keys))
	for i, key := range keys {
		old[i] = store.RawGet(key)
	}
	incoming.transfer(func(table *lua.LTable) *lua.LTable {
		if table == from {
			return store
		}
		return v.newStoreTable(home)
	})
	if home.grow(incoming.size) {
		return nil
	}
	for i, key := range keys {
		write(store, key, old[i])
	}
	return errStoreFull
}

func (v *VM) putInStore(home *store, table *lua.LTable, key, value lua.LValue) error {
	if v.peeking {
		return errOnlyLooking
	}
	if value == lua.LNil {
		if table.RawGet(key) != lua.LNil {
			write(table, key, value)
			v.noteRemoval(home)
		}
		return nil
	}
	if err := checkPlain(key, value); err != nil {
		return err
	}
	old := table.RawGet(key)
	added := slotSize*growth(table, key, value) + max(sizeOfEntry(key, value)-sizeOfEntry(key, old), 0)
	if inner, ok := value.(*lua.LTable); ok {
		incoming, err := survey(inner)
		if err != nil {
			return err
		}
		v.Charge(incoming.size / entrySize)
		value, added = v.admit(home, incoming), added+incoming.size
	}
	write(table, key, value)
	if !home.grow(added) {
		write(table, key, old)
		return errStoreFull
	}
	return nil
}

// grow notes a change that added at most some size, and reports whether the
// store is still within its limit.
func (s *store) grow(added int) bool {
	if s.ceiling += added; s.ceiling > maxStoreSize {
		s.ceiling = walk(s.root).size
	}
	return s.ceiling <= maxStoreSize
}

func sizeOfEntry(key, value lua.LValue) int {
	if value == lua.LNil {
		return 0
	}
	keyText, _ := key.(lua.LString)
	valueText, _ := value.(lua.LString)
	return entrySize + len(keyText) + len(valueText)
}

// admit makes the incoming tables part of a store, or copies of those that it
// may not take, and returns what stands for the first.
func (v *VM) admit(home *store, incoming graph) *lua.LTable {
	others := map[*store]graph{}
	for _, table := range incoming.tables {
		if other := storeOf(table); other != nil && other != home && others[other].tables == nil {
			others[other] = walk(other.root)
			v.Charge(others[other].size / entrySize / slotsPerStep)
		}
	}
	return incoming.transfer(func(table *lua.LTable) *lua.LTable {
		if _, owned := others[storeOf(table)].places[table]; owned || v.frozen.tables[table] {
			return v.newStoreTable(home)
		}
		table.Metatable = &home.mark
		return table
	})
}

// noteRemoval now and then rebuilds a store's tables in place, because
// gopher-lua remembers every key that a table has ever had.
func (v *VM) noteRemoval(home *store) {
	const fewRemovals = 64
	if home.removed++; home.removed < fewRemovals+home.ceiling/(2*entrySize) {
		return
	}
	contents := walk(home.root)
	for i, table := range contents.tables {
		rebuilt := v.newStoreTable(home)
		for _, key := range contents.keys[i] {
			rebuilt.RawSet(key, table.RawGet(key))
		}
		*table = *rebuilt
	}
	home.ceiling, home.removed = contents.size, 0
}
