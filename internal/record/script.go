package record

// Scripts is all that Lua has kept.
type Scripts struct {
	// Heap holds the storage of each of Mods, and then the memory of each of Entities.
	Mods     []string  `msgpack:"mods"`
	Entities []uint64  `msgpack:"entities"`
	Heap     LuaHeap   `msgpack:"heap"`
	Failures []Failure `msgpack:"failures"`
}

// Failure is a Lua function that has been switched off.
type Failure struct {
	Number int32  `msgpack:"number"` // in the order of loading
	Source string `msgpack:"source"`
	Error  string `msgpack:"error"`
}
