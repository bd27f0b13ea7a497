package record

// ChronicleEntry is one thing that happened. In format 1 it has only its first three fields.
type ChronicleEntry struct {
	Tick int32  `msgpack:"tick"`
	Text string `msgpack:"text"`
	Loss bool   `msgpack:"loss"`

	Sort   string   `msgpack:"sort"`
	Weight uint8    `msgpack:"weight"`
	Who    uint64   `msgpack:"who"` // it may be gone
	Name   string   `msgpack:"name"`
	At     *Point   `msgpack:"at"`
	Thread string   `msgpack:"thread"`
	Count  int32    `msgpack:"count"`
	Names  []string `msgpack:"names"`
}

// FallenSettler is what the chronicle keeps of one who has died or left.
type FallenSettler struct {
	ID        uint64       `msgpack:"id"`
	Name      string       `msgpack:"name"`
	Epithet   string       `msgpack:"epithet"`
	ArrivedAt int32        `msgpack:"arrived_at"`
	Ties      []FallenTie  `msgpack:"ties"`
	Lines     []FallenLine `msgpack:"lines"`
}

// FallenTie is what another was to a fallen settler.
type FallenTie struct {
	Label string `msgpack:"label"`
	Name  string `msgpack:"name"`
}

// FallenLine is a line of a fallen settler's biography.
type FallenLine struct {
	Tick   int32  `msgpack:"tick"`
	Text   string `msgpack:"text"`
	Weight uint8  `msgpack:"weight"`
}

// FightTally is a fight that is not over.
type FightTally struct {
	Event    string         `msgpack:"event"` // that of its raid
	Thread   string         `msgpack:"thread"`
	Opening  string         `msgpack:"opening"`
	Began    int32          `msgpack:"began"`
	LastBlow int32          `msgpack:"last_blow"`
	At       Point          `msgpack:"at"`
	Foes     []FoeTally     `msgpack:"foes"`
	Fighters []FighterTally `msgpack:"fighters"`
	Fallen   int32          `msgpack:"fallen"`
	Unaided  int32          `msgpack:"unaided"`   // foes that died by no settler's hand
	Eventful bool           `msgpack:"eventful"`  // its thread has a turning point
	HadStand bool           `msgpack:"had_stand"` // someone has made a last stand
}

// FoeTally is one kind of creature in a fight.
type FoeTally struct {
	One   string `msgpack:"one"`
	Many  string `msgpack:"many"`
	Harm  int32  `msgpack:"harm"`
	Slain int32  `msgpack:"slain"`
}

// FighterTally is a settler in a fight.
type FighterTally struct {
	ID    uint64 `msgpack:"id"`
	Name  string `msgpack:"name"`
	Blows int32  `msgpack:"blows"`
	Kills int32  `msgpack:"kills"`
	Down  bool   `msgpack:"down"`
	Dead  bool   `msgpack:"dead"`
}

// Fortune is how a colony stood at one tick.
type Fortune struct {
	Tick       int32 `msgpack:"tick"`
	Population int32 `msgpack:"population"`
	Mood       int32 `msgpack:"mood"`
	Depth      int32 `msgpack:"depth"`
	Wealth     int64 `msgpack:"wealth"`
}
