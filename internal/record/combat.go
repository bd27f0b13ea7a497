package record

// Combat is every fighter and missile, and the colony's orders for defence.
type Combat struct {
	Fighters   []Fighter   `msgpack:"fighters"`
	Missiles   []Missile   `msgpack:"missiles"`
	Alarm      bool        `msgpack:"alarm"`
	GuardPosts []GuardPost `msgpack:"guard_posts"`
	Sightings  []Sighting  `msgpack:"sightings"`
	Dreaded    []Point     `msgpack:"dreaded"` // the places that wary colonists keep away from
	Kills      Kills       `msgpack:"kills"`
	Bouts      []Bout      `msgpack:"bouts"`
}

// GuardPost is an area that the player has ordered to be guarded.
type GuardPost struct {
	From  Point  `msgpack:"from"` // its corners
	To    Point  `msgpack:"to"`
	Squad string `msgpack:"squad"` // empty if it is no squad's
}

// Bout is a line of the log that more blows may yet join.
type Bout struct {
	Verb       string     `msgpack:"verb"`
	Tone       string     `msgpack:"tone"`
	Since      int32      `msgpack:"since"`
	Last       int32      `msgpack:"last"`
	At         Point      `msgpack:"at"`
	Pairs      []BoutPair `msgpack:"pairs"`
	Overflowed bool       `msgpack:"overflowed"` // it has had more pairs than it keeps
}

// BoutPair is who has struck whom in a bout.
type BoutPair struct {
	Attacker BoutActor `msgpack:"attacker"`
	Victim   BoutActor `msgpack:"victim"`
	With     string    `msgpack:"with"` // the label of a weapon
}

// BoutActor is how a bout names someone, who may be gone.
type BoutActor struct {
	ID     uint64 `msgpack:"id"`
	Title  string `msgpack:"title"`
	Label  string `msgpack:"label"` // of its kind, or empty if it is known by its title
	Plural string `msgpack:"plural"`
}

// WindUp is a great blow that is about to be struck.
type WindUp struct {
	From  Point `msgpack:"from"` // the corners of where it will land
	To    Point `msgpack:"to"`
	Began int32 `msgpack:"began"`
	Due   int32 `msgpack:"due"`
}

// Kills counts the foes that have died, by each means.
type Kills struct {
	Weapon  int64 `msgpack:"weapon"`
	Gravity int64 `msgpack:"gravity"`
	Fluid   int64 `msgpack:"fluid"`
	Machine int64 `msgpack:"machine"`
}

// Fighter is what a creature or a trap knows of its foes.
type Fighter struct {
	ID             uint64 `msgpack:"id"`
	Foe            uint64 `msgpack:"foe"`        // in sight
	LastKnown      Point  `msgpack:"last_known"` // where it last knew a foe to be
	LastKnownUntil int32  `msgpack:"last_known_until"`
	ReadyAt        int32  `msgpack:"ready_at"`
	AfraidUntil    int32  `msgpack:"afraid_until"`
	Target         uint64 `msgpack:"target"` // the foe that the player has ordered it to attack
	Marching       bool   `msgpack:"marching"`
	MarchGoal      Point  `msgpack:"march_goal"`

	Squad        string       `msgpack:"squad"`
	ArrivalTicks int32        `msgpack:"arrival_ticks"` // from its target
	CalledAt     int32        `msgpack:"called_at"`     // the tick of its latest call for help
	Duel         *Duel        `msgpack:"duel"`
	Provoked     *Provocation `msgpack:"provoked"`
	Fear         *Fear        `msgpack:"fear"`
	WindUp       *WindUp      `msgpack:"wind_up"`
}

// Duel is how a fighter's latest fight is going.
type Duel struct {
	Foe        uint64 `msgpack:"foe"`
	Health     int32  `msgpack:"health"` // the fewest hit points that the foe has had
	ProgressAt int32  `msgpack:"progress_at"`
	FoughtAt   int32  `msgpack:"fought_at"`
	HasStruck  bool   `msgpack:"has_struck"`
}

// Provocation is an attack that a colonist has suffered, or has been called to help with.
type Provocation struct {
	Foe    uint64 `msgpack:"foe"`
	Tick   int32  `msgpack:"tick"`
	Own    bool   `msgpack:"own"`
	AtHome bool   `msgpack:"at_home"`
}

// Fear is a foe that a colonist keeps away from.
type Fear struct {
	Foe     uint64 `msgpack:"foe"`
	Until   int32  `msgpack:"until"`
	Ticks   int32  `msgpack:"ticks"`   // by which each sight of the foe renews it
	General bool   `msgpack:"general"` // it would have fled any foe
	Futile  bool   `msgpack:"futile"`  // it has given up fighting that foe
}

// Missile is a missile in flight.
type Missile struct {
	ID         uint64  `msgpack:"id"`
	Damage     uint16  `msgpack:"damage"`
	Knock      int32   `msgpack:"knock"`
	From       Point   `msgpack:"from"`
	Attacker   string  `msgpack:"attacker"`
	AttackerID uint64  `msgpack:"attacker_id"`
	Means      string  `msgpack:"means"`
	Shooter    string  `msgpack:"shooter"` // a kind
	Target     uint64  `msgpack:"target"`
	Heading    Point   `msgpack:"heading"`
	Trail      []Point `msgpack:"trail"`
}

// Sighting is where the colony last saw a foe.
type Sighting struct {
	Foe  uint64 `msgpack:"foe"`
	At   Point  `msgpack:"at"`
	Tick int32  `msgpack:"tick"`
}
