package record

// Conveyor is a conveyor that holds goods, has a course, or whose car has moved.
type Conveyor struct {
	ID      uint64   `msgpack:"id"`
	Parcels []Parcel `msgpack:"parcels"`
	Car     Point    `msgpack:"car"`    // from its first end
	Rammed  []uint64 `msgpack:"rammed"` // the creatures that the car has run into on this trip
	Stopped bool     `msgpack:"stopped"`
	Course  []Point  `msgpack:"course"` // of one that winds, from its first end
}

// Parcel is a stack in a conveyor.
type Parcel struct {
	Item  uint64 `msgpack:"item"`
	Pos   Point  `msgpack:"pos"`
	Stage uint8  `msgpack:"stage"` // 0 waiting at the inlet, 1 riding, 2 past the outlet
	Legs  []Leg  `msgpack:"legs"`  // this ride, and those that it is handed on to

	Skipped uint16 `msgpack:"skipped"` // the tiles from the inlet to where it was loaded
}

// Leg is one ride on a conveyor.
type Leg struct {
	Conveyor uint64 `msgpack:"conveyor"`
	Back     bool   `msgpack:"back"` // from its second end to its first
	Exit     Point  `msgpack:"exit"` // where the goods are set down
}

// Consignment is a stack that has been sent by conveyor, and is not yet where it is wanted.
// Unless it is for a building site, it owns a claim on that place.
type Consignment struct {
	Item    uint64 `msgpack:"item"`
	Until   int64  `msgpack:"until"`
	ForSite bool   `msgpack:"for_site"`
	Site    Point  `msgpack:"site"`
}

// Carrier is a worker with a load, and the tile up to which its carrying has been counted.
type Carrier struct {
	ID uint64 `msgpack:"id"`
	At Point  `msgpack:"at"`
}
