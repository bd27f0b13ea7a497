package record

// Story is the progress of a run. A scenario has no difficulty.
type Story struct {
	Difficulty string         `msgpack:"difficulty"`
	Outcome    string         `msgpack:"outcome"`
	EndedAt    int32          `msgpack:"ended_at"`
	Survivors  []string       `msgpack:"survivors"`
	Surface    int32          `msgpack:"surface"` // the row that depth is measured from
	Deepest    Point          `msgpack:"deepest"`
	Forge      Forge          `msgpack:"forge"`
	Events     []StoryEvent   `msgpack:"events"`
	Raids      []Raid         `msgpack:"raids"`
	Goals      []StoryGoal    `msgpack:"goals"`
	Deeds      []Named        `msgpack:"deeds"` // the counts that goals ask about
	History    []HistoryEntry `msgpack:"history"`
}

// Forge is the building that a run is won at.
type Forge struct {
	ID     uint64 `msgpack:"id"`
	At     Point  `msgpack:"at"`
	Found  bool   `msgpack:"found"`
	Lit    bool   `msgpack:"lit"`
	LitAt  int32  `msgpack:"lit_at"`
	Damage int32  `msgpack:"damage"`
}

// StoryEvent is an event's place in the calendar.
type StoryEvent struct {
	Name      string `msgpack:"name"`
	Due       int32  `msgpack:"due"`
	Visits    uint32 `msgpack:"visits"`
	Announced bool   `msgpack:"announced"`
	At        Point  `msgpack:"at"`
}

// Raid is the foes that an event has brought.
type Raid struct {
	Event     string   `msgpack:"event"`
	Members   []uint64 `msgpack:"members"`
	ArrivedAt int32    `msgpack:"arrived_at"`
	Entry     Point    `msgpack:"entry"`
}

// StoryGoal is the progress of a goal.
type StoryGoal struct {
	Name  string `msgpack:"name"`
	Shown bool   `msgpack:"shown"`
	Done  bool   `msgpack:"done"`
}

// HistoryEntry is a line for the chronicle.
type HistoryEntry struct {
	Tick int32  `msgpack:"tick"`
	Text string `msgpack:"text"`
	Loss bool   `msgpack:"loss"`
}
