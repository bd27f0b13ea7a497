package record

// Game is what belongs to no one system.
type Game struct {
	Name    string `msgpack:"name"`
	Sandbox bool   `msgpack:"sandbox"`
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
