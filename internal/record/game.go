package record

// Game is the state of the colony as a whole.
type Game struct {
	Name    string  `msgpack:"name"`
	Sandbox bool    `msgpack:"sandbox"`
	Undo    []Undo  `msgpack:"undo"` // oldest first
	Trends  []Trend `msgpack:"trends"`
}

// Undo is what it takes to reverse one command.
type Undo struct {
	Command    string      `msgpack:"command"`
	Orders     Revision    `msgpack:"orders"`
	GuardPosts []GuardPost `msgpack:"guard_posts"` // as they were
	KeptPosts  bool        `msgpack:"kept_posts"`  // the command left them alone, so none is listed

	Wires []WireChange `msgpack:"wires"`
}

// Trend is how many there have lately been of an item, oldest first.
type Trend struct {
	Item   string  `msgpack:"item"`
	Counts []int32 `msgpack:"counts"`
}
