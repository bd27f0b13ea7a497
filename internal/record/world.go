package record

// Point is a tile, or a fixed-point vector.
type Point struct {
	_msgpack struct{} `msgpack:",as_array"` //nolint:unused // Read when packing.
	X, Y     int32
}

// Terrain is the map.
type Terrain struct {
	Width     int32     `msgpack:"width"`
	Height    int32     `msgpack:"height"`
	Names     []string  `msgpack:"names"` // the kinds of tile, which Tiles and Backs index
	Tiles     []byte    `msgpack:"tiles"`
	Backs     []byte    `msgpack:"backs"`     // the wall behind each tile
	Seen      []byte    `msgpack:"seen"`      // one bit a tile, lowest first
	Forbidden []byte    `msgpack:"forbidden"` // as Seen
	Growing   []Growth  `msgpack:"growing"`
	Fluids    []Fluid   `msgpack:"fluids"`
	Active    []Point   `msgpack:"active"` // fluid and loose ground that may not be at rest
	Currents  []Current `msgpack:"currents"`
	Seepage   []Seepage `msgpack:"seepage"`
}

// Seepage is how much fluid a tile that seeps has lost.
type Seepage struct {
	At     Point `msgpack:"at"`
	Levels int32 `msgpack:"levels"`
}

// Current is how much fluid has lately passed through a tile, rightward and downward.
type Current struct {
	_msgpack struct{} `msgpack:",as_array"` //nolint:unused // Read when packing.
	At       Point
	X, Y     int32
}

// Fluid is all of one fluid on the map.
type Fluid struct {
	Name   string `msgpack:"name"`
	Levels []byte `msgpack:"levels"` // one a tile
}

// Growth is a tile that is due to grow.
type Growth struct {
	Due int32 `msgpack:"due"`
	At  Point `msgpack:"at"`
}

// World is the seed, the tick, the entities and the log.
type World struct {
	Seed     uint64     `msgpack:"seed"`
	Tick     int32      `msgpack:"tick"`
	Entities []Entity   `msgpack:"entities"`
	Free     []uint64   `msgpack:"free"` // the ids that new entities get, last first
	Log      []LogEntry `msgpack:"log"`
	Topics   []Topic    `msgpack:"topics"`
}

// Entity is what every creature, item and building has.
type Entity struct {
	ID      uint64 `msgpack:"id"`
	Kind    string `msgpack:"kind"`
	Name    string `msgpack:"name"`
	Pos     Point  `msgpack:"pos"`
	Count   int32  `msgpack:"count"`
	Holder  uint64 `msgpack:"holder"`
	Worn    bool   `msgpack:"worn"`
	Faction string `msgpack:"faction"` // if it is not simply that of its kind
}

// LogEntry is one line of the colony's log.
type LogEntry struct {
	Tick  int32  `msgpack:"tick"`
	Text  string `msgpack:"text"`
	Tone  string `msgpack:"tone"`
	At    Point  `msgpack:"at"`
	Times int32  `msgpack:"times"`
}

// Topic is a line of the log that more entities may yet join.
type Topic struct {
	Predicate string    `msgpack:"predicate"`
	Tone      string    `msgpack:"tone"`
	Since     int32     `msgpack:"since"`
	Subjects  []Subject `msgpack:"subjects"`
}

// Subject is one entity's part in a topic.
type Subject struct {
	ID     uint64 `msgpack:"id"`
	Title  string `msgpack:"title"`
	Plural string `msgpack:"plural"` // of its kind, or empty if it has a name
	At     Point  `msgpack:"at"`
	Tick   int32  `msgpack:"tick"`
	Times  int32  `msgpack:"times"`
}
