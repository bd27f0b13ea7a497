package vm

import (
	"errors"
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/record"
)

// Processors disagree on the bits of a NaN, so saves hold only this one.
const savedNaN = 0x7ff8_0000_0000_0000

// Export records what the stores hold. Equal contents give equal records.
func (v *VM) Export(stores []*lua.LTable) record.LuaHeap {
	var heap record.LuaHeap
	for _, root := range stores {
		heap.Stores = append(heap.Stores, exportStore(walk(root, nil)))
	}
	return heap
}

func exportStore(contents graph) record.LuaStore {
	if len(contents.entries[0]) == 0 {
		return record.LuaStore{}
	}
	tables := make([]record.LuaTable, len(contents.tables))
	for i, entries := range contents.entries {
		for _, e := range entries {
			tables[i].Entries = append(tables[i].Entries, record.LuaEntry{
				Key:   exportValue(e.key, contents),
				Value: exportValue(e.value, contents),
			})
		}
	}
	return record.LuaStore{Tables: tables}
}

func exportValue(value lua.LValue, contents graph) record.LuaValue {
	switch value := value.(type) {
	case lua.LNumber:
		if math.IsNaN(float64(value)) {
			return record.LuaValue{Kind: record.LuaNumber, Bits: savedNaN}
		}
		return record.LuaValue{Kind: record.LuaNumber, Bits: math.Float64bits(float64(value))}
	case lua.LString:
		return record.LuaValue{Kind: record.LuaString, Text: string(value)}
	case *lua.LTable:
		return record.LuaValue{Kind: record.LuaReference, Bits: uint64(contents.places[value])}
	case *lua.LUserData:
		handle, _ := HandleOf(value)
		return record.LuaValue{Kind: record.LuaHandle, Bits: uint64(handle)}
	}
	if lua.LVAsBool(value) {
		return record.LuaValue{Kind: record.LuaBoolean, Bits: 1}
	}
	return record.LuaValue{Kind: record.LuaBoolean}
}

// Import replaces what the stores hold with what Export recorded from as many.
// If the record is not one that Export could have made, nothing changes.
func (v *VM) Import(heap record.LuaHeap, stores []*lua.LTable) error {
	if len(heap.Stores) != len(stores) {
		return fmt.Errorf("script data has %d stores, but the game has %d", len(heap.Stores), len(stores))
	}
	total := int64(v.stored)
	for i, saved := range heap.Stores {
		owner := storeOf(stores[i])
		if owner == nil || owner.root != stores[i] {
			return errNotStore
		}
		size, err := validateStore(saved)
		if err != nil {
			return fmt.Errorf("script data, store %d: %w", i, err)
		}
		total += int64(size - owner.size)
	}
	if total > maxTotalSize {
		return fmt.Errorf("script data: %w", errStoresFull)
	}
	for i, saved := range heap.Stores {
		v.importStore(storeOf(stores[i]), saved)
	}
	return nil
}

func (v *VM) importStore(owner *store, saved record.LuaStore) {
	owner.close()
	defer owner.open()
	*owner.root = *newTable()
	tables := []*lua.LTable{owner.root}
	for len(tables) < len(saved.Tables) {
		tables = append(tables, newTable())
	}
	for i, table := range saved.Tables {
		for _, entry := range table.Entries {
			var value lua.LValue
			switch entry.Value.Kind {
			case record.LuaReference:
				value = tables[entry.Value.Bits]
			case record.LuaHandle:
				value = v.newHandle(Handle(entry.Value.Bits))
			default:
				value = importScalar(entry.Value)
			}
			tables[i].RawSet(importScalar(entry.Key), value)
		}
	}
}

// importScalar returns nil for anything but a well-formed scalar.
func importScalar(saved record.LuaValue) lua.LValue {
	number := math.Float64frombits(saved.Bits)
	switch {
	case saved.Kind == record.LuaString && saved.Bits == 0:
		return lua.LString(saved.Text)
	case saved.Text != "":
		return lua.LNil
	case saved.Kind == record.LuaBoolean && saved.Bits <= 1:
		return lua.LBool(saved.Bits == 1)
	case saved.Kind == record.LuaNumber && (!math.IsNaN(number) || saved.Bits == savedNaN):
		return lua.LNumber(number)
	}
	return lua.LNil
}

// validateStore checks a record without building it, and returns its size.
func validateStore(saved record.LuaStore) (int, error) {
	const negativeZero = 1 << 63
	var size int64
	referenced := uint64(1) // tables are numbered in the order of their first references
	for i, table := range saved.Tables {
		if uint64(i) >= referenced {
			return 0, errors.New("a table is held by nothing")
		}
		previous := lua.LNil
		slots := 0
		for _, entry := range table.Entries {
			key := importScalar(entry.Key)
			if key == lua.LNil || entry.Key.Bits == savedNaN || entry.Key.Bits == negativeZero {
				return 0, errors.New("a key is malformed")
			}
			if previous != lua.LNil && compareKeys(previous, key) >= 0 {
				return 0, errors.New("keys are repeated or out of order")
			}
			if err := validateValue(entry.Value, min(referenced, uint64(len(saved.Tables)-1))); err != nil {
				return 0, err
			}
			if entry.Value.Kind == record.LuaReference && entry.Value.Bits == referenced {
				referenced++
			}
			previous = key
			slots = max(slots, arrayIndex(key))
			size += int64(entrySize + len(entry.Key.Text) + len(entry.Value.Text))
		}
		size += int64(tableSize + slotSize*slots)
		if size > maxStoreSize {
			return 0, errStoreFull
		}
	}
	return max(int(size), tableSize), nil
}

// validateValue checks a value that may refer to any table up to the last.
func validateValue(value record.LuaValue, lastTable uint64) error {
	if value.Kind == record.LuaReference {
		if value.Text != "" || value.Bits > lastTable {
			return errors.New("a reference is out of place")
		}
		return nil
	}
	isHandle := value.Kind == record.LuaHandle && value.Text == "" // with any bits
	if !isHandle && importScalar(value) == lua.LNil {
		return errors.New("a value is malformed")
	}
	return nil
}
