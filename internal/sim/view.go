package sim

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/world"
	"colony/world/fixed"
)

// The types in this file are what a game shows of itself. They are copies, safe
// to keep while the game runs on. The kinds that they point to never change.

// Overview is what is always on the screen.
type Overview struct {
	Colony     string // its name
	Seed       uint64
	Tick       int
	Bounds     world.Rect
	Home       world.Point
	Sandbox    bool
	Alarm      bool
	Outcome    string // playing, won or lost
	Difficulty string // empty in a scenario
	Goals      []Goal
	Population int
	Supplies   []Supply // the few that belong on the top line
	Alerts     []Alert
	Log        []world.Entry // oldest first
}

// Supply is a total of some items, such as all food.
type Supply struct {
	Label string
	Count int
}

// Alert is a problem that lasts until it is mended.
type Alert struct {
	Kind string
	Text string
	At   world.Point
}

// Scene is a part of the map as the colony knows it.
type Scene struct {
	Area    world.Rect
	Cells   []Cell // in reading order
	Figures []Figure
}

// At returns the cell of a tile in the scene's area.
func (s *Scene) At(p world.Point) *Cell {
	return &s.Cells[(p.Y-s.Area.Min.Y)*s.Area.Width()+p.X-s.Area.Min.X]
}

// Cell is one tile of a scene.
type Cell struct {
	Tile      *world.Tile // nil if it is unseen or off the map
	Fill      world.Fill  // the fluid in it, if it has been seen
	Back      *world.Tile // the wall behind; nil under the open sky
	Order     string      // the next work here: dig, harvest, remove, build, or none
	Planned   *world.Look // what is to be built here, if anything
	Blocked   string      // as in a report; up to a second old
	Priority  int         // of the order, or else of the stockpile
	Forced    bool
	Worked    bool // someone is on the way, or at it
	Progress  fixed.Num
	Stockpile bool
	Forbidden bool
	Guarded   bool
}

// Figure is a creature, a loose stack of items or a building in a scene.
type Figure struct {
	ID      world.ID
	Kind    *world.Kind
	Name    string
	Pos     fixed.Vec  // its bottom centre
	Tiles   world.Rect // those that it fills
	Count   int
	Action  string        // as in a report
	Load    *world.Kind   // what it carries, if anything
	Health  int           // percent
	Foe     bool          // it is at war with the colony
	Hook    *world.Point  // the ledge that its grapple is in, if any
	Ends    []world.Point // of a portal or a lift
	Trail   []fixed.Vec   // where a missile has lately been, oldest first
	Working bool          // a workshop has a recipe in hand
}

// TileInfo describes what is at one tile.
type TileInfo struct {
	Cell
	Title   string   // "Dig stone", "Stockpile", "Gold vein", "Unseen"
	Why     string   // what the order here waits for; empty if there is none
	Notes   []string // about a stockpile's filter, a workshop's work and the like
	Figures []Figure
}

// Creature describes one creature.
type Creature struct {
	Figure
	Doing    string // "digging"
	Stranded bool
	Profile  nav.Profile
	Needs    []Level // from 0, content, to 100
	Mood     int     // from 0 to 100
	MoodWord string
	Thoughts []Level // the reasons for the mood, and what each adds to it
	Traits   []string
	Skills   []Level
	Gear     []string
	Friends  []string
	Wish     string
	Story    []string
	Labours  []Labour
}

// Level is a named number.
type Level struct {
	Name  string
	Value int
}

// Labour is a kind of work that "work WHO NAME on|off" switches.
type Labour struct {
	Name string
	On   bool
}

// Reasoning is why a creature or a building is doing what it is.
type Reasoning struct {
	Text    string
	Options []Option // strongest first
	Tree    []ai.TreeLine
}

// Option is how one action fared in a decision.
type Option struct {
	Action string    `json:"action"`
	Rank   string    `json:"rank"`
	Weight fixed.Num `json:"weight"`
	Reason string    `json:"reason"` // what held its weight down most
	Chosen bool      `json:"chosen"`
}

// Preview is what a command would do.
type Preview struct {
	Refusal string // why it would be refused; empty if it would not
	Danger  string // why the first tile that is not safe would wait
	Tiles   []PreviewTile
	Cost    []Cost
}

// PreviewTile is a tile that a command would apply to.
type PreviewTile struct {
	At      world.Point
	Blocked string // as in a report, once the command is given
}

// Cost is an amount that something takes, beside the amount in stock.
type Cost struct {
	Kind       *world.Kind
	Need, Have int
}

// Buildable is something that "build NAME AREA" makes.
type Buildable struct {
	Name string
	Look world.Look
	Size world.Point // its bottom left goes on the tile that is named
	Cost []Cost
}

// Craftable is something that "craft NAME N" and "keep NAME N" make.
type Craftable struct {
	Kind     *world.Kind
	Makes    int
	Workshop *world.Kind
	Built    bool // the colony has such a workshop
	Cost     []Cost
}

// StandingOrder is a craft or keep order. Giving it again with 0 ends it.
type StandingOrder struct {
	Verb     string `json:"kind"` // craft or keep
	Item     string `json:"item"`
	Count    int    `json:"count"`
	Have     int    `json:"have"`
	Priority int    `json:"priority"`
	Why      string `json:"why"`
}

// Workings is the machinery behind a part of the map, for the debug overlay.
type Workings struct {
	Segments []nav.Segment // that the chosen creature, or else a colonist, can use
	Route    []nav.Step    // of the chosen creature
	Reach    []world.Point // of the chosen creature
	Bodies   []Box
	Contacts [][2]fixed.Vec // the positions of each pair that touches
}

// Box is a body's extent.
type Box struct {
	Min, Max fixed.Vec
	Asleep   bool
	Deck     bool
	Trigger  bool
}
