package vm

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// A store's size is counted in these units, which are roughly its bytes in a save.
const (
	maxStoreSize = 1 << 20
	maxTotalSize = 64 << 20 // of all stores, where an empty one counts as nothing
	tableSize    = 64
	entrySize    = 16 // plus the length of its strings
	slotSize     = 2  // of an array, empty or not
)

var (
	errStoreFull  = fmt.Errorf("storage and memory each hold at most %d MiB", maxStoreSize>>20)
	errStoresFull = fmt.Errorf("the storage of all mods and the memory of all creatures together hold at most %d MiB",
		maxTotalSize>>20)
	errReadOnly  = errors.New("this function may only peek; it cannot change storage or memory")
	errNotStore  = errors.New("table is not a store")
	errMetatable = errors.New("storage and memory cannot keep a metatable; they hold only plain data")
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
	owner := &store{root: newTable(), total: &v.stored}
	owner.open()
	return owner.root
}

// Release takes a store that the game will no longer save out of the total. To
// a script that still holds it, it is an ordinary table.
func (v *VM) Release(store *lua.LTable) {
	if owner := storeOf(store); owner != nil && owner.root == store {
		owner.close()
	}
}

// open takes ownership of the root and all that it holds.
func (s *store) open() {
	*s.total -= tableSize
	s.addReference(s.root)
}

// close makes every table of the store an ordinary one.
func (s *store) close() {
	for _, table := range walk(s.root, nil).tables {
		s.disown(table)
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
	owner := storeOf(store)
	switch {
	case owner == nil:
		return errNotStore
	case from == nil:
		return nil
	case v.readOnly:
		return errReadOnly
	}
	incoming, err := walkStorable(from, nil)
	if err != nil {
		return err
	}
	v.chargeWithoutRaising(incoming.steps())
	targets := []*lua.LTable{store}
	for range incoming.tables[1:] {
		targets = append(targets, newTable())
	}
	for i := 1; i < len(targets); i++ {
		incoming.copyInto(targets, i)
	}
	return v.commit(owner, store, incoming.redirected(targets, 0)...)
}

func (v *VM) putInStore(owner *store, table *lua.LTable, key, value lua.LValue) error {
	if v.readOnly {
		return errReadOnly
	}
	if value != lua.LNil {
		if err := checkPlain(key, value); err != nil {
			return err
		}
	}
	if inner, ok := value.(*lua.LTable); ok && !owner.owns(inner) {
		incoming, err := walkStorable(inner, owner.owns)
		if err != nil {
			return err
		}
		v.Charge(incoming.steps())
		value = v.prepareForStore(incoming)
	}
	return v.commit(owner, table, entry{key, value})
}

// prepareForStore readies tables for a store. It copies those that are frozen or in
// another store, and returns the first table or its copy.
func (v *VM) prepareForStore(incoming graph) *lua.LTable {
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
func (v *VM) commit(owner *store, table *lua.LTable, entries ...entry) error {
	exchange := func(e *entry) {
		old := table.RawGet(e.key)
		writeCounted(table, e.key, e.value)
		owner.addReference(e.value)
		v.chargeWithoutRaising(owner.removeReference(old))
		e.value = old
	}
	for i := range entries {
		exchange(&entries[i])
	}
	err := owner.checkLimits()
	if err != nil {
		for i := range slices.Backward(entries) {
			exchange(&entries[i])
		}
		v.chargeWithoutRaising(owner.size / entrySize) // undoing the write visited no more than this
	}
	return err
}
