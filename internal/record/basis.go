package record

// Basis is what the rules said when a game was saved, as far as it takes to adapt
// the game to other rules. It is no part of the game's state.
type Basis struct {
	Solid   []string    `msgpack:"solid"`   // the solid kinds of tile
	Desired []string    `msgpack:"desired"` // the actions that needs, wishes, thoughts, ties and traits give
	Kinds   []KindBasis `msgpack:"kinds"`

	Base string `msgpack:"base"` // a hash of the base game's Lua

	// Sections lists the sections of state that the save has. A system that is not listed is newer than the save.
	Sections []string `msgpack:"sections"`
}

// KindBasis is what every entity of a kind began with.
type KindBasis struct {
	Name       string   `msgpack:"name"`
	Class      string   `msgpack:"class"`
	Size       Point    `msgpack:"size"`
	Components []string `msgpack:"components"`
	Actions    []string `msgpack:"actions"`
	Move       Profile  `msgpack:"move"`
}
