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

// History is how a game came to be as it is: its first state, and every command
// since.
type History struct {
	Origin   []Section `msgpack:"origin"`
	Commands []Named   `msgpack:"commands"` // each line, with the tick after which it was given
}

// Section is one packed part of a snapshot.
type Section struct {
	Name string `msgpack:"name"`
	Data []byte `msgpack:"data"`
}
