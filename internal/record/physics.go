package record

// Physics is the state of every body.
type Physics struct {
	Gravity  int32       `msgpack:"gravity"`
	Bodies   []Body      `msgpack:"bodies"`
	Contacts [][2]uint64 `msgpack:"contacts"` // the mover, and what it met
}

// Body is the motion of one entity. Its position is the entity's.
type Body struct {
	ID       uint64 `msgpack:"id"`
	Velocity Point  `msgpack:"velocity"`
	Touching Point  `msgpack:"touching"`
	Carrier  uint64 `msgpack:"carrier,omitempty"`
	Grounded bool   `msgpack:"grounded,omitempty"`
	Reeling  bool   `msgpack:"reeling,omitempty"`
	Awake    bool   `msgpack:"awake,omitempty"`
}
