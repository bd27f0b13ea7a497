package record

// Story is the progress of a run. A scenario has no start and no difficulty.
type Story struct {
	Start      string           `msgpack:"start"`
	Founders   []string         `msgpack:"founders"` // the kinds among them that are settlers
	Scenario   ScenarioFile     `msgpack:"scenario"`
	Ending     string           `msgpack:"ending"`
	Fired      []FiredEvent     `msgpack:"fired"`
	Difficulty string           `msgpack:"difficulty"`
	Outcome    string           `msgpack:"outcome"`
	EndedAt    int32            `msgpack:"ended_at"`
	Survivors  []string         `msgpack:"survivors"`
	Surface    int32            `msgpack:"surface"` // the row that depth is measured from
	Deepest    Point            `msgpack:"deepest"`
	Forge      Forge            `msgpack:"forge"`
	Events     []StoryEvent     `msgpack:"events"`
	Raids      []Raid           `msgpack:"raids"`
	Goals      []StoryGoal      `msgpack:"goals"`
	Deeds      []Named          `msgpack:"deeds"`
	Chronicle  []ChronicleEntry `msgpack:"chronicle"`

	Landscape  string `msgpack:"landscape"`   // the name of its world's surface
	WestClosed bool   `msgpack:"west_closed"` // no event comes from that edge
	EastClosed bool   `msgpack:"east_closed"`

	Ranks        []string  `msgpack:"ranks"` // those that are in force
	Barriers     []Barrier `msgpack:"barriers"`
	Boons        []string  `msgpack:"boons"`
	PendingBoons int32     `msgpack:"pending_boons"` // how many of the last have yet to run their scripts

	Fallen          []FallenSettler `msgpack:"fallen"`
	Fights          []FightTally    `msgpack:"fights"`
	Fortunes        []Fortune       `msgpack:"fortunes"`
	FortuneHalvings int32           `msgpack:"fortune_halvings"` // how often every other sample has been dropped
}

// Barrier is a band of rows across the world.
type Barrier struct {
	Kind    string `msgpack:"kind"`
	Top     int32  `msgpack:"top"`
	Bottom  int32  `msgpack:"bottom"`
	Reached bool   `msgpack:"reached"`
	Crossed bool   `msgpack:"crossed"`
}

// ScenarioFile is the Lua of a scenario that has goals, which is run again to load them.
type ScenarioFile struct {
	Name   string `msgpack:"name"`
	Source string `msgpack:"source"`
}

// FiredEvent is an event that has been fired, and is on its way.
type FiredEvent struct {
	Name     string `msgpack:"name"`
	Due      int32  `msgpack:"due"`
	At       Point  `msgpack:"at"`
	Placed   bool   `msgpack:"placed"` // it comes in at that tile
	Strength int32  `msgpack:"strength"`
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
	Target    *Point   `msgpack:"target"`
}

// StoryGoal is the progress of a goal.
type StoryGoal struct {
	Name  string `msgpack:"name"`
	Shown bool   `msgpack:"shown"`
	Done  bool   `msgpack:"done"`

	Failed  bool  `msgpack:"failed"`
	ShownAt int32 `msgpack:"shown_at"` // only if it has a time limit
}
