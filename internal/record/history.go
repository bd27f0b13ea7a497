package record

// History is how a game came to be as it is: its first state, and every command since.
type History struct {
	Origin      []Section    `msgpack:"origin"`
	Commands    []Command    `msgpack:"commands"`
	Checkpoints []Checkpoint `msgpack:"checkpoints"` // in order of tick
}

// Crash is what led from the state in a crash file to the fault.
type Crash struct {
	Cause       string       `msgpack:"cause"` // with the stack
	Tick        int32        `msgpack:"tick"`
	Commands    []Command    `msgpack:"commands"`
	Checkpoints []Checkpoint `msgpack:"checkpoints"`
}

// Section is one packed part of a snapshot.
type Section struct {
	Name string `msgpack:"name"`
	Data []byte `msgpack:"data"`
}

// Command is a command that was applied.
type Command struct {
	_msgpack struct{} `msgpack:",as_array"` //nolint:unused // Read when packing.
	Line     string
	Tick     int32 // after which it was given
}

// Checkpoint is the checksum of one section at the end of a tick. The tick says which section.
type Checkpoint struct {
	_msgpack struct{} `msgpack:",as_array"` //nolint:unused // Read when packing.
	Tick     int32
	Sum      uint32
}
