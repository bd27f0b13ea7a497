package record

// Game is what belongs to no one system.
type Game struct {
	Name    string  `msgpack:"name"`
	Sandbox bool    `msgpack:"sandbox"`
	Undo    []Undo  `msgpack:"undo"` // oldest first
	Trends  []Trend `msgpack:"trends"`
}

// Undo is what it takes to reverse one command.
type Undo struct {
	Command string   `msgpack:"command"`
	Orders  Revision `msgpack:"orders"`
	Wards   []Point  `msgpack:"wards"` // the corners of each guarded area, as they were
}

// Trend is how many there have lately been of an item, oldest first.
type Trend struct {
	Item   string  `msgpack:"item"`
	Counts []int32 `msgpack:"counts"`
}

// Summary describes a save from the outside.
type Summary struct {
	Colony     string `msgpack:"colony"`
	Seed       uint64 `msgpack:"seed"`
	Tick       int32  `msgpack:"tick"`
	Population int32  `msgpack:"population"`
	Outcome    string `msgpack:"outcome"`
	Sandbox    bool   `msgpack:"sandbox"`
	Ironman    bool   `msgpack:"ironman"`
	Rewinds    int32  `msgpack:"rewinds"`
}

// History is how a game came to be as it is: its first state, and every command
// since.
type History struct {
	Origin      []Section `msgpack:"origin"`
	Commands    []Named   `msgpack:"commands"`    // each line, with the tick after which it was given
	Checkpoints []byte    `msgpack:"checkpoints"` // the CRC-32 of one section after another
}

// Crash is what led from the state in a crash file to the fault.
type Crash struct {
	Cause       string  `msgpack:"cause"` // with the stack
	Tick        int32   `msgpack:"tick"`
	Commands    []Named `msgpack:"commands"`
	Checkpoints []byte  `msgpack:"checkpoints"`
}

// Section is one packed part of a snapshot.
type Section struct {
	Name string `msgpack:"name"`
	Data []byte `msgpack:"data"`
}
