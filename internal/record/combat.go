package record

// Combat is every fighter and missile, and the colony's orders for defence.
type Combat struct {
	Fighters  []Fighter  `msgpack:"fighters"`
	Missiles  []Missile  `msgpack:"missiles"`
	Alarm     bool       `msgpack:"alarm"`
	Wards     [][2]Point `msgpack:"wards"` // the corners of each guarded area
	Sightings []Sighting `msgpack:"sightings"`
	Dreaded   []Point    `msgpack:"dreaded"`
}

// Fighter is what a creature or a trap knows of its foes.
type Fighter struct {
	ID          uint64 `msgpack:"id"`
	Foe         uint64 `msgpack:"foe"`
	Trail       Point  `msgpack:"trail"`
	TrailUntil  int32  `msgpack:"trail_until"`
	ReadyAt     int32  `msgpack:"ready_at"`
	ShakenUntil int32  `msgpack:"shaken_until"`
	Mark        uint64 `msgpack:"mark"`
	Marching    bool   `msgpack:"marching"`
	Goal        Point  `msgpack:"goal"`
}

// Missile is a blow on its way.
type Missile struct {
	ID      uint64  `msgpack:"id"`
	Damage  uint16  `msgpack:"damage"`
	Knock   int32   `msgpack:"knock"`
	From    Point   `msgpack:"from"`
	By      string  `msgpack:"by"`
	Shooter string  `msgpack:"shooter"` // a kind
	Target  uint64  `msgpack:"target"`
	Heading Point   `msgpack:"heading"`
	Trail   []Point `msgpack:"trail"`
}

// Sighting is where the colony last saw a foe.
type Sighting struct {
	Foe  uint64 `msgpack:"foe"`
	At   Point  `msgpack:"at"`
	Tick int32  `msgpack:"tick"`
}
