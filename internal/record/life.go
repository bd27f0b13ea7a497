package record

// Life is the state of every living creature.
type Life struct {
	Needs     bool       `msgpack:"needs"` // whether needs and mood move
	Creatures []Creature `msgpack:"creatures"`
	LostNames []string   `msgpack:"lost_names"` // of the latest colonists to die or leave
}

// Creature is one living creature.
type Creature struct {
	ID            uint64  `msgpack:"id"`
	Move          Profile `msgpack:"move"` // before traits and gear
	Health        int32   `msgpack:"health"`
	Needs         []Named `msgpack:"needs"`    // with their levels
	Traits        []Named `msgpack:"traits"`   // with the tick that each ends at, or 0
	Thoughts      []Named `msgpack:"thoughts"` // with the tick that each ends at
	Skills        []Named `msgpack:"skills"`   // with the jobs done
	Bonds         []Bond  `msgpack:"bonds"`
	Wish          string  `msgpack:"wish"`
	WishChangedAt int32   `msgpack:"wish_changed_at"`
	DespairTicks  int32   `msgpack:"despair_ticks"`
	Downed        bool    `msgpack:"downed"`
	Bed           uint64  `msgpack:"bed"`
	Biography     []Named `msgpack:"biography"` // with the tick of each line

	ThoughtSubjects  []ThoughtSubject `msgpack:"thought_subjects"`  // of each thought
	MoodTick         int32            `msgpack:"mood_tick"`         // as far as its thoughts have faded
	BiographyWeights []uint8          `msgpack:"biography_weights"` // of each line of its biography
	BedGiven         bool             `msgpack:"bed_given"`
	Epithet          string           `msgpack:"epithet"`
	Ties             []Tie            `msgpack:"ties"`
	Color            uint8            `msgpack:"color"` // the number of a colonist's colour on the map
}

// ThoughtSubject is whom or what a thought is about.
type ThoughtSubject struct {
	ID    uint64 `msgpack:"id"`
	Title string `msgpack:"title"`
}

// Profile is how a creature moves.
type Profile struct {
	Speed   int32  `msgpack:"speed"`
	Height  uint8  `msgpack:"height"`
	Rise    uint8  `msgpack:"rise"`
	Gap     uint8  `msgpack:"gap"`
	Sprint  uint8  `msgpack:"sprint"`
	Fall    uint16 `msgpack:"fall"`
	Grapple uint8  `msgpack:"grapple"`
	Climb   bool   `msgpack:"climb"`
	Fly     bool   `msgpack:"fly"`
	Doors   bool   `msgpack:"doors"`
}

// Named is a name with a number.
type Named struct {
	_msgpack struct{} `msgpack:",as_array"` //nolint:unused // Read when packing.
	Name     string
	Value    int32
}

// Tie is what another is to a creature.
type Tie struct {
	With uint64 `msgpack:"with"`
	Name string `msgpack:"name"`
}

// Bond is how well one creature knows another, to whom it has no tie.
type Bond struct {
	With  uint64 `msgpack:"with"`
	Talks int32  `msgpack:"talks"`
}
