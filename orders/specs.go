package orders

import (
	"colony/internal/machinery"
	"colony/world"
)

// Rules is the work that can be done in a game.
type Rules struct {
	Tiles     map[string]TileWork     // by the name of the tile
	Buildings map[string]BuildingSpec // by the name of the kind
	Recipes   []RecipeSpec
	Kinds     []KindSpec
}

// TileWork defines what can be done to a kind of tile.
type TileWork struct {
	Dig     *Task
	Harvest *Task
	Build   *Construction
	Crop    bool // it is harvested without being marked
	Locked  Lock
	Backing *Backing
}

// Backing limits what can be built where a kind of tile is the back wall.
type Backing struct {
	Holds   []string // names and tags of the tiles and buildings that can be
	Refusal string   `lua:"required"` // a clause that says why nothing else can
}

// Task is work that takes something from a tile.
type Task struct {
	Work    int `range:"1,30000"` // ticks
	Yields  []world.Amount
	Becomes string // by default, air
}

// Construction is what it takes to build something.
type Construction struct {
	Work int `range:"1,30000"` // ticks
	Cost []world.Amount
}

// BuildingSpec defines a building's part in the colony's work.
type BuildingSpec struct {
	Build    *Construction
	Worked   *machinery.WorkedSpec
	Home     bool // dwarves must always be able to get to one such building
	Ends     *machinery.EndsSpec
	Conveyor *machinery.ConveyorSpec
	Vital    bool // it takes force to cut it off from home
	Locked   Lock

	NeedsFloor *bool // nil means that it does
	Fills      *machinery.Fills
}

// RecipeSpec defines something that a workshop makes.
type RecipeSpec struct {
	world.Declared
	Workshop string // the name of a kind of building
	Work     int    `range:"1,30000"` // ticks
	Takes    []world.Amount
	Tools    []world.Amount // must be in the workshop, and are not used up
	Makes    []world.Amount // if there are none, it is ordered by its own name
	Label    string         // its name in sentences
	About    string
	Locked   Lock
}

// KindSpec defines a kind of order beyond the built-in ones: work on one tile,
// under the same matching, claims and safety check as digging. Its name is a
// labour. Without Becomes it leaves its tile as it is.
type KindSpec struct {
	world.Declared
	world.Look
	Task
	Key    string   // that gives the order on the screen
	Tiles  []string // the names or tags of those that it can be given on; by default, all
	Pulls  string   // the name or tag of the buildings that it is given on, to throw their switch
	Locked Lock

	// Judge, if set, says whether a tile is to be marked, and what the mark would
	// wait for. Previews ask, so it must change nothing.
	Judge func(world.Point) (applies bool, waits string, err error) `lua:"-"`
	// Waits, if set, is asked now and then what a mark still waits for.
	Waits func(world.Point) string `lua:"-"`
}
