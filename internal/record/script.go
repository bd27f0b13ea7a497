package record

// Scripts is all that Lua has kept.
type Scripts struct {
	// Heap holds the storage of each of Mods, and then the memory of each of Entities.
	Mods     []string  `msgpack:"mods"`
	Entities []uint64  `msgpack:"entities"`
	Heap     LuaHeap   `msgpack:"heap"`
	Failures []Failure `msgpack:"failures"`
	Timers   []Timer   `msgpack:"timers"`
	Alerts   []Alert   `msgpack:"alerts"`
}

// Timer is a call of a handler that is still to come.
type Timer struct {
	Due     int32  `msgpack:"due"`
	Handler string `msgpack:"handler"`
	Entity  uint64 `msgpack:"entity"`
	At      Point  `msgpack:"at"` // outside the map if no tile was given
}

// Failure is a Lua function that has been switched off.
type Failure struct {
	Number int32  `msgpack:"number"` // in the order of loading
	Source string `msgpack:"source"`
	Error  string `msgpack:"error"`
}

// Alert is one that a script has raised.
type Alert struct {
	Mod     string `msgpack:"mod"`
	ID      string `msgpack:"id"`
	Text    string `msgpack:"text"`
	Hint    string `msgpack:"hint"`
	Tone    string `msgpack:"tone"`
	Until   int32  `msgpack:"until"` // zero for never
	Subject uint64 `msgpack:"subject"`
	At      Point  `msgpack:"at"`
}
