package record

// Signals is the wires, and the state of the buildings that they can join.
type Signals struct {
	Wires []Wire       `msgpack:"wires"`
	Nodes []SignalNode `msgpack:"nodes"`
}

// Wire joins the anchors of two buildings, either of which may be only planned.
type Wire struct {
	From     Point `msgpack:"from"`
	To       Point `msgpack:"to"`
	Inverted bool  `msgpack:"inverted"`
}

// SignalNode is one building. Each tick is zero if nothing is due.
type SignalNode struct {
	ID        uint64 `msgpack:"id"`
	On        bool   `msgpack:"on"`
	All       bool   `msgpack:"all"`
	Delay     int32  `msgpack:"delay"`
	FlipAt    int32  `msgpack:"flip_at"`
	RefillAt  int32  `msgpack:"refill_at"`
	OpenUntil int32  `msgpack:"open_until"`
}

// WireChange is a wire that a command has added or taken away.
type WireChange struct {
	Wire  Wire `msgpack:"wire"`
	Added bool `msgpack:"added"`
}
