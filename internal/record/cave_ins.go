package record

// CaveIns is the weak ground that is about to fall, or is falling.
type CaveIns struct {
	Cracks []Crack `msgpack:"cracks"`
	Pieces []Piece `msgpack:"pieces"`
}

// Crack is a weak tile that has no support.
type Crack struct {
	At      Point `msgpack:"at"`
	FallsAt int32 `msgpack:"falls_at"`
}

// Piece is a weak tile on its way down.
type Piece struct {
	At   Point  `msgpack:"at"`
	From int32  `msgpack:"from"` // the row that it fell from
	Was  string `msgpack:"was"`  // the name of the weak tile
}
