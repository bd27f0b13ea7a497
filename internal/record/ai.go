package record

// Minds is the state of every mind.
type Minds struct {
	Round      int32  `msgpack:"round"` // of low-priority sensors
	RoundBegan int32  `msgpack:"round_began"`
	Minds      []Mind `msgpack:"minds"`
}

// Mind is what one creature or building can do, knows and is doing.
type Mind struct {
	ID       uint64   `msgpack:"id"`
	Options  []Option `msgpack:"options"`
	Eager    bool     `msgpack:"eager"` // it senses and decides at the next chance
	Round    int32    `msgpack:"round"`
	Doing    string   `msgpack:"doing"` // the running action, if any
	Weight   int32    `msgpack:"weight"`
	Since    int32    `msgpack:"since"`
	TreeHash uint32   `msgpack:"tree_hash"` // a digest of the tree that Slots and Running belong to
	Slots    []Value  `msgpack:"slots"`
	Running  []Point  `msgpack:"running"` // each running node's index and count
	WakeAt   int32    `msgpack:"wake_at"` // the tick until which its tree sleeps
}

// Option is one of a mind's actions.
type Option struct {
	Action   string  `msgpack:"action"`
	RetryAt  int32   `msgpack:"retry_at"`
	Failures uint8   `msgpack:"failures"`
	Weight   int32   `msgpack:"weight"`
	Verdict  int32   `msgpack:"verdict"`
	Sensed   []Value `msgpack:"sensed"`
}

// Value is one slot of a blackboard.
type Value struct {
	Kind uint8  `msgpack:"kind"`
	Cost int32  `msgpack:"cost"`
	Bits uint64 `msgpack:"bits"`
}

// Travel is the state of every walker, portal and lift.
type Travel struct {
	Walkers []Walker `msgpack:"walkers"`
	Links   []Link   `msgpack:"links"`
}

// Walker is a trip and the step that is being taken.
type Walker struct {
	ID        uint64 `msgpack:"id"`
	Going     bool   `msgpack:"going"`
	Reckless  bool   `msgpack:"reckless"` // it may take steps that it cannot get home from
	Goal      Point  `msgpack:"goal"`
	Route     []Step `msgpack:"route"`
	Step      *Step  `msgpack:"step"`
	Committed bool   `msgpack:"committed"` // it is too late to turn back from Step
	Phase     uint8  `msgpack:"phase"`
	Wait      int32  `msgpack:"wait"` // the ticks that are left before Step's move begins
	Timer     int32  `msgpack:"timer"`
	TicksLeft int32  `msgpack:"ticks_left"` // until it gives Step up
}

// Step is one move of a route.
type Step struct {
	_msgpack struct{} `msgpack:",as_array"` //nolint:unused // Read when packing.
	Type     string
	From, To Point
	Variant  uint8
}

// Link is a portal or a lift.
type Link struct {
	ID        uint64 `msgpack:"id"`
	From      Point  `msgpack:"from"`
	To        Point  `msgpack:"to"`
	Returning bool   `msgpack:"returning"` // it is at, or going to, From
	Open      bool   `msgpack:"open"`
	HeldUntil int32  `msgpack:"held_until"`
}
