package record

// Lead is the colonist that the player leads, and the move that it has been told to make.
type Lead struct {
	Who     uint64 `msgpack:"who"`
	Move    uint8  `msgpack:"move"` // 0 for none, 1 to travel, 2 to strike, 3 to dig or harvest
	To      Point  `msgpack:"to"`
	Foe     uint64 `msgpack:"foe"`
	Segment string `msgpack:"segment"` // the type of segment that it travels by

	FacesLeft bool `msgpack:"faces_left"`
}
