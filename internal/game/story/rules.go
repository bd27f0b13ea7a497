package story

import (
	"colony/internal/game/worldgen"
	"colony/world"
)

// Rules is the pacing that mods have declared. The specs are decoded from Lua by field
// name, so their field names are part of the Lua API.
type Rules struct {
	Starts       []StartSpec // each with a saga that is in Sagas
	Sagas        []SagaSpec
	Difficulties []Difficulty
	Ranks        []RankSpec
	Barriers     []worldgen.BarrierSpec
	Boons        []BoonSpec
	Events       []EventSpec
	Goals        []GoalSpec
}

// SagaSpec defines what a run is about.
type SagaSpec struct {
	world.Declared
	Difficulty string         // the default
	Worth      []world.Amount // what an item or a building adds to wealth, by name or tag
	Forge      *ForgeSpec     // nil if the run is won in some other way
	Unlocks    []UnlockSpec   // as a run begins
	Kinds      []string       // creatures, buildings and items that the help of other sagas leaves out
	Tiles      []string       // likewise
	Traits     []string       // likewise
	// Replaces is the saga whose events and goals it takes over, if it has been chosen in that one's place.
	Replaces string `lua:"-"`
}

// UnlockSpec names something that is declared as locked.
type UnlockSpec struct {
	Sort string `lua:"required"`
	ID   string `lua:"required"`
}

// ForgeSpec defines the building that a run is won at.
type ForgeSpec struct {
	Cold    string `lua:"required"` // the workshop that is found
	Lit     string `lua:"required"` // the building that it becomes
	Spark   string `lua:"required"` // the item whose making lights it
	Footing string `lua:"required"` // the tile put under it, so that it is not undermined
	// Each besieger within Reach takes one from Strength a second.
	Strength int `lua:"required" range:"1,100000"`
	Reach    int `lua:"required" range:"1,12"`
	Hold     int `range:"1,1000000"` // the ticks from lighting to victory, at most; at zero, only a script wins
}

// Difficulty scales the foes of a run. Both numbers are percentages.
type Difficulty struct {
	world.Declared
	About string
	Foes  int `range:"0,1000"` // placed in a new world
	Raids int `range:"0,1000"` // the strength of events; at 0, none brings foes
}

// The places that an event's foes and gifts come from.
const (
	fromEdge   = "edge"
	fromDepths = "depths" // near the deepest place that a settler has been
	fromForge  = "forge"  // near the lit forge; the event's clock starts at the lighting
)

// EventSpec defines something that happens to the colony. In its texts, {side}
// stands for east or west. In Arrives, {who} stands for its migrants.
type EventSpec struct {
	world.Declared
	Scope
	OnlyFired bool // it is not in the calendar
	From      string
	First     int    `range:"0,10000000"` // the tick of its first arrival
	Every     int    `range:"0,10000000"` // the ticks between arrivals; 0 for only once
	Vary      int    `range:"0,10000000"` // the most that is added to Every, at random
	Depth     int    `range:"0,100"`      // it waits until the colony is this percentage of the way down
	Warning   int    `range:"0,100000"`   // the ticks between Warns and Arrives
	Warns     string // logged when it is announced
	Alert     string // shown from then until it arrives
	Arrives   string // logged when it arrives
	Ends      string // logged once its foes are all gone
	Story     string // for the chronicle, if its fight matters; {foes} stands for those who came

	Leaders   []world.Amount // the foes that always come
	Foes      []Recruit      // those that its strength is spent on
	Strength  int            `range:"0,10000"`
	PerWealth int            `range:"0,10000"`    // strength added for each 100 of wealth
	PerDepth  int            `range:"0,10000"`    // for each tenth of the way down
	PerVisit  int            `range:"0,10000"`    // for each time that it has come before
	Most      int            `range:"1,500"`      // the most foes that its strength buys
	Stays     int            `range:"0,10000000"` // the ticks until its foes leave; 0 for never
	// After Tracks ticks, its foes go after the nearest settler instead of a place.
	Tracks int `range:"0,10000000"`

	Gifts    []world.Amount
	Visitors []world.Amount // creatures that are only put at its entry

	Migrants   []world.Amount // at most
	Lodging    string         // if set, migrants come only to spare buildings with this name or tag
	WealthEach int            `range:"0,100000"` // the wealth that it takes for each settler
	Declines   string         // logged when no migrant comes

	// Each of these may be nil.
	Condition func() bool   `lua:"-"` // it waits until this holds
	Arrived   func(Arrival) `lua:"-"`
	Ended     func(Arrival) `lua:"-"` // its foes are all gone
}

// Arrival is what a script is told of one visit of an event.
type Arrival struct {
	Event                    string
	At                       world.Point
	Foes, Migrants, Visitors []world.ID
}

// Recruit is a kind of foe that an event can spend its strength on.
type Recruit struct {
	Kind  string `lua:"required"`
	Cost  int    `lua:"required" range:"1,10000"`
	Least int    `range:"0,10000"` // it joins only an event of at least this strength
}

func (e *EventSpec) bringsFoes() bool { return len(e.Leaders)+len(e.Foes) > 0 }

func (e *EventSpec) foeKinds() (kinds []string) {
	for _, leader := range e.Leaders {
		kinds = append(kinds, leader.Kind)
	}
	for _, foe := range e.Foes {
		kinds = append(kinds, foe.Kind)
	}
	return kinds
}

// GoalSpec defines something for the player to do.
type GoalSpec struct {
	world.Declared
	Scope
	Text      string `lua:"required"`
	Hint      string
	Spoilers  []string       // shown one at a time, as the player asks
	Needs     []world.Amount // deeds, and how many of each
	Deeds     []world.Amount // the same, for deeds that scripts count; this declares them
	Follows   string         // a goal that must be met before this one is shown or met
	After     string         // a deed that must be done before it is shown
	From      int            `range:"0,10000000"` // the tick from which it is shown
	Lapses    int            `range:"0,10000000"` // the tick from which it is no longer shown
	Lasts     int            `range:"0,10000000"` // it fails this many ticks after it is first shown
	Priority  int            `range:"-100,100"`   // the highest is listed first
	Announces string         // logged when it is first shown
	Hostile   bool           // it is left out where there are no foes
	Wins      string         // if set, to meet it wins the run, with this sentence
	Loses     string         // if set, the run is lost with this sentence when it lapses or fails

	// Each of these may be nil.
	Condition func() bool `lua:"-"` // it is met only while this holds
	Failed    func() bool `lua:"-"`
	Met       func()      `lua:"-"`
}

// Difficulty finds a difficulty by name.
func (r Rules) Difficulty(name string) (Difficulty, error) {
	return world.Find("difficulty", name, r.Difficulties, func(d Difficulty) string { return d.Name })
}

// knownKind looks up a name from the rules, which New has validated.
func knownKind(w *world.World, name string) *world.Kind {
	kind, _ := w.Catalog().Kind(name)
	return kind
}
