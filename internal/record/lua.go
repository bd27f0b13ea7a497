package record

// LuaHeap is the lasting data of scripts: each mod's storage and each
// creature's memory, in an order that the caller chooses.
type LuaHeap struct {
	Stores []LuaStore `msgpack:"stores"`
}

// LuaStore is one store and the tables within it. The store itself comes
// first, and the rest follow in the order they are first mentioned. An empty
// store has no tables.
type LuaStore struct {
	Tables []LuaTable `msgpack:"tables"`
}

// LuaTable lists a table's entries in the order that pairs visits them.
type LuaTable struct {
	Entries []LuaEntry `msgpack:"entries"`
}

// LuaEntry is one key of a table, with its value.
type LuaEntry struct {
	Key   LuaValue `msgpack:"k"`
	Value LuaValue `msgpack:"v"`
}

// LuaValue is a boolean, a number, a string, a reference to a table or a
// handle to something in the game.
type LuaValue struct {
	Kind LuaKind `msgpack:"kind"`
	Bits uint64  `msgpack:"bits"`
	Text string  `msgpack:"text"`
}

// LuaKind says how to read a LuaValue.
type LuaKind int64

// Saves hold these numbers, so the list only grows at its end.
const (
	LuaBoolean   LuaKind = iota + 1 // Bits is 0 or 1
	LuaNumber                       // Bits is an IEEE 754 double
	LuaString                       // Text is any bytes
	LuaReference                    // Bits is an index into the store's Tables
	LuaHandle                       // Bits is the handle
)
