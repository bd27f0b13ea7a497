package record

// HistoryEntry is one thing that happened. In format 1 it has only its first three fields.
type HistoryEntry struct {
	Tick int32  `msgpack:"tick"`
	Text string `msgpack:"text"`
	Loss bool   `msgpack:"loss"`

	Sort   string   `msgpack:"sort,omitempty"`
	Weight uint8    `msgpack:"weight,omitempty"`
	Who    uint64   `msgpack:"who,omitempty"` // it may be gone
	Name   string   `msgpack:"name,omitempty"`
	At     *Point   `msgpack:"at,omitempty"`
	Thread string   `msgpack:"thread,omitempty"`
	Count  int32    `msgpack:"count,omitempty"`
	Names  []string `msgpack:"names,omitempty"`
}

// FallenSettler is what the chronicle keeps of one who has died or left.
type FallenSettler struct {
	ID      uint64       `msgpack:"id"`
	Name    string       `msgpack:"name"`
	Epithet string       `msgpack:"epithet,omitempty"`
	Came    int32        `msgpack:"came"`
	Ties    []FallenTie  `msgpack:"ties,omitempty"`
	Lines   []FallenLine `msgpack:"lines,omitempty"`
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
	Event    string         `msgpack:"event,omitempty"` // that of its raid
	Thread   string         `msgpack:"thread"`
	Opening  string         `msgpack:"opening,omitempty"`
	Began    int32          `msgpack:"began"`
	LastBlow int32          `msgpack:"last_blow"`
	At       Point          `msgpack:"at"`
	Foes     []FoeTally     `msgpack:"foes,omitempty"`
	Fighters []FighterTally `msgpack:"fighters,omitempty"`
	Fallen   int32          `msgpack:"fallen,omitempty"`
	Unaided  int32          `msgpack:"unaided,omitempty"`
	Eventful bool           `msgpack:"eventful,omitempty"`
	HadStand bool           `msgpack:"had_stand,omitempty"`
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
	Down  bool   `msgpack:"down,omitempty"`
	Dead  bool   `msgpack:"dead,omitempty"`
}

// Fortune is how a colony stood at one tick.
type Fortune struct {
	Tick       int32 `msgpack:"tick"`
	Population int32 `msgpack:"population"`
	Mood       int32 `msgpack:"mood"`
	Depth      int32 `msgpack:"depth"`
	Wealth     int64 `msgpack:"wealth"`
}
