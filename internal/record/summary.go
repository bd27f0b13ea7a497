package record

// Summary is what a list of saves shows of one.
type Summary struct {
	ID         string `msgpack:"id"` // the same in every save of one colony; empty if it has none
	Colony     string `msgpack:"colony"`
	Seed       uint64 `msgpack:"seed"`
	Tick       int32  `msgpack:"tick"`
	Population int32  `msgpack:"population"`
	Person     string `msgpack:"person"` // what one of them is called
	People     string `msgpack:"people"`
	Outcome    string `msgpack:"outcome"`
	Sandbox    bool   `msgpack:"sandbox"`
	Ironman    bool   `msgpack:"ironman"`
	Rewinds    int32  `msgpack:"rewinds"`
	Commands   int32  `msgpack:"commands"` // how many its history has
}
