package record

// Questions is what scripts have asked the player.
type Questions struct {
	LastID int32            `msgpack:"last_id"`
	Open   []Question       `msgpack:"open"`
	Closed []ClosedQuestion `msgpack:"closed"`
}

// Question is one that waits for an answer.
type Question struct {
	ID      int32    `msgpack:"id"`
	Title   string   `msgpack:"title"`
	Text    string   `msgpack:"text"`
	Options []Choice `msgpack:"options"`
	Default int32    `msgpack:"default"` // from 1
	Expires int32    `msgpack:"expires"`
	Handler string   `msgpack:"handler"`
	Subject uint64   `msgpack:"subject"`
	At      Point    `msgpack:"at"`
}

// ClosedQuestion has only the texts of its question.
type ClosedQuestion struct {
	Question Question `msgpack:"question"`
	Tick     int32    `msgpack:"tick"`
	Chosen   int32    `msgpack:"chosen"` // from 1
	Expired  bool     `msgpack:"expired"`
}

// Choice is one answer to a question.
type Choice struct {
	Text     string  `msgpack:"text"`
	Hint     string  `msgpack:"hint"`
	Value    string  `msgpack:"value"`
	Terms    Terms   `msgpack:"terms"`
	List     []Offer `msgpack:"list"`
	Budget   int32   `msgpack:"budget"`
	Currency string  `msgpack:"currency"`
	Again    bool    `msgpack:"again"`
}

// Offer is a row of an option's list.
type Offer struct {
	Text  string `msgpack:"text"`
	Terms Terms  `msgpack:"terms"`
	Price int32  `msgpack:"price"`
	Most  int32  `msgpack:"most"`
}

// Terms are what a choice takes and gives.
type Terms struct {
	Cost  []Amount `msgpack:"cost"`
	Needs []Amount `msgpack:"needs"`
	Gives []Amount `msgpack:"gives"`
}

// Amount is a number of a kind, or of whatever has a tag.
type Amount struct {
	Kind  string `msgpack:"kind"`
	Count int32  `msgpack:"count"`
}
