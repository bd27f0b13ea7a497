package record

// Combat is every fighter and missile, and the colony's orders for defence.
type Combat struct {
	Fighters   []Fighter  `msgpack:"fighters"`
	Missiles   []Missile  `msgpack:"missiles"`
	Alarm      bool       `msgpack:"alarm"`
	GuardPosts [][2]Point `msgpack:"guard_posts"` // the corners of each guarded area
	Sightings  []Sighting `msgpack:"sightings"`
	Dreaded    []Point    `msgpack:"dreaded"` // the places that wary colonists keep away from
}

// Fighter is what a creature or a trap knows of its foes.
type Fighter struct {
	ID             uint64 `msgpack:"id"`
	Foe            uint64 `msgpack:"foe"`        // in sight
	LastKnown      Point  `msgpack:"last_known"` // where it last knew a foe to be
	LastKnownUntil int32  `msgpack:"last_known_until"`
	ReadyAt        int32  `msgpack:"ready_at"`
	AfraidUntil    int32  `msgpack:"afraid_until"`
	Target         uint64 `msgpack:"target"` // the foe that the player has ordered it to attack
	Marching       bool   `msgpack:"marching"`
	MarchGoal      Point  `msgpack:"march_goal"`
}

// Missile is a missile in flight.
type Missile struct {
	ID       uint64  `msgpack:"id"`
	Damage   uint16  `msgpack:"damage"`
	Knock    int32   `msgpack:"knock"`
	From     Point   `msgpack:"from"`
	Attacker string  `msgpack:"attacker"`
	Shooter  string  `msgpack:"shooter"` // a kind
	Target   uint64  `msgpack:"target"`
	Heading  Point   `msgpack:"heading"`
	Trail    []Point `msgpack:"trail"`
}

// Sighting is where the colony last saw a foe.
type Sighting struct {
	Foe  uint64 `msgpack:"foe"`
	At   Point  `msgpack:"at"`
	Tick int32  `msgpack:"tick"`
}
