package record

// Physics is the state of every body.
type Physics struct {
	Gravity   int32       `msgpack:"gravity"`
	Bodies    []Body      `msgpack:"bodies"`
	Contacts  [][2]uint64 `msgpack:"contacts"` // the mover, and what it met
	Courses   []Course    `msgpack:"courses"`
	Forces    []Force     `msgpack:"forces"`
	Struggles []Struggle  `msgpack:"struggles"`
}

// Struggle is what currents have lately done to a creature.
type Struggle struct {
	ID    uint64 `msgpack:"id"`
	Swept int32  `msgpack:"swept"` // for how many ticks
	Last  int32  `msgpack:"last"`  // the last tick when it was in a strong one
}

// Course is where a deck has been sent.
type Course struct {
	ID    uint64 `msgpack:"id"`
	To    Point  `msgpack:"to"`
	Speed int32  `msgpack:"speed"`
}

// Force is one that is acting on a body.
type Force struct {
	ID     uint64 `msgpack:"id"`
	Amount Point  `msgpack:"amount"`
	Ticks  int32  `msgpack:"ticks"` // that are left
}

// Body is the motion of one entity. Its position is the entity's.
type Body struct {
	ID       uint64 `msgpack:"id"`
	Velocity Point  `msgpack:"velocity"`
	Touching Point  `msgpack:"touching"`
	Carrier  uint64 `msgpack:"carrier"` // the moving platform that it stands on
	Grounded bool   `msgpack:"grounded"`
	Reeling  bool   `msgpack:"reeling"` // it was pushed, and ignores requests until it stops
	Awake    bool   `msgpack:"awake"`
}
