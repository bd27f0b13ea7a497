package vm

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// A store's size is a tariff, roughly its bytes in a save.
const (
	maxStoreSize = 1 << 20
	maxTotalSize = 64 << 20 // of all stores, where an empty one counts as nothing
	tableSize    = 64
	entrySize    = 16 // plus the length of its strings
	slotSize     = 2  // of an array, empty or not
)

var (
	errStoreFull  = fmt.Errorf("storage and memory each hold at most %d MiB", maxStoreSize>>20)
	errStoresFull = fmt.Errorf("the storage of all mods and the memory of all creatures together hold at most %d MiB", maxTotalSize>>20)
	errPeeking    = errors.New("this function may only peek; it cannot change storage or memory")
	errNotStore   = errors.New("table is not a store")
	errMetatable  = errors.New("storage and memory cannot keep a metatable; they hold only plain data")
)

// A store owns the tables that can be reached from its root, and shares none
// with another store. Its size is always exact, so whether a write fits depends
// on nothing that a save would lose.
type store struct {
	root  *lua.LTable
	size  int
	total *int // of every store in the VM
}

// NewStore returns an empty table that stays writable after Freeze, and holds
// only booleans, numbers, strings, handles and tables of those.
//
// A table assigned into it is part of it until it is removed, so writes through
// any other name for that table still count. A table that is frozen, or within
// another store, is copied instead.
func (v *VM) NewStore() *lua.LTable {
	home := &store{root: newTable(), total: &v.stored}
	home.open()
	return home.root
}

// Release takes a store that the game will no longer save out of the total. To
// a script that still holds it, it is an ordinary table.
func (v *VM) Release(store *lua.LTable) {
	if home := storeOf(store); home != nil && home.root == store {
		home.close()
	}
}

// open takes in the root and all that it holds.
func (s *store) open() {
	*s.total -= tableSize
	s.hold(s.root)
}

// close lets go of every table.
func (s *store) close() {
	for _, table := range walk(s.root, nil).tables {
		s.expel(table)
	}
	*s.total += tableSize
}

func (s *store) grow(size int) {
	s.size += size
	*s.total += size
}

func (s *store) checkLimits() error {
	switch {
	case s.size > maxStoreSize:
		return errStoreFull
	case *s.total > maxTotalSize:
		return errStoresFull
	}
	return nil
}

// Fill sets each key of from in a store, to a deep copy of its value. A nil
// from is empty.
func (v *VM) Fill(store, from *lua.LTable) error {
	home := storeOf(store)
	switch {
	case home == nil:
		return errNotStore
	case from == nil:
		return nil
	case v.peeking:
		return errPeeking
	}
	incoming, err := survey(from, nil)
	if err != nil {
		return err
	}
	v.spend(incoming.steps())
	targets := []*lua.LTable{store}
	for range incoming.tables[1:] {
		targets = append(targets, newTable())
	}
	for i := 1; i < len(targets); i++ {
		incoming.copyInto(targets, i)
	}
	return v.commit(home, store, incoming.redirected(targets, 0)...)
}

func (v *VM) putInStore(home *store, table *lua.LTable, key, value lua.LValue) error {
	if v.peeking {
		return errPeeking
	}
	if value != lua.LNil {
		if err := checkPlain(key, value); err != nil {
			return err
		}
	}
	if inner, ok := value.(*lua.LTable); ok && !home.owns(inner) {
		incoming, err := survey(inner, home.owns)
		if err != nil {
			return err
		}
		v.Charge(incoming.steps())
		value = v.admit(incoming)
	}
	return v.commit(home, table, entry{key, value})
}

// admit readies tables for a store, with copies in place of those that it may
// not take, and returns what stands for the first.
func (v *VM) admit(incoming graph) *lua.LTable {
	targets := slices.Clone(incoming.tables)
	for i, table := range targets {
		if storeOf(table) != nil || v.frozen.tables[table] {
			targets[i] = newTable()
		}
	}
	for i := range targets {
		incoming.copyInto(targets, i)
	}
	return targets[0]
}

// commit sets entries in one of a store's tables: all, or none if they do not fit.
func (v *VM) commit(home *store, table *lua.LTable, entries ...entry) error {
	exchange := func(e *entry) {
		old := table.RawGet(e.key)
		move(table, e.key, e.value)
		home.hold(e.value)
		v.spend(home.drop(old))
		e.value = old
	}
	for i := range entries {
		exchange(&entries[i])
	}
	err := home.checkLimits()
	if err != nil {
		for i := range slices.Backward(entries) {
			exchange(&entries[i])
		}
		v.spend(home.size / entrySize) // no more than this was let go and taken back
	}
	return err
}
