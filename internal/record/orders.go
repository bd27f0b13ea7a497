package record

// Orders is the colony's work.
type Orders struct {
	Camp        Point        `msgpack:"camp"`    // home, while there is no hearth
	Rematch     bool         `msgpack:"rematch"` // jobs are matched again in the next tick
	Colonists   []Colonist   `msgpack:"colonists"`
	Marks       []Mark       `msgpack:"marks"`
	Stockpiles  []Stockpile  `msgpack:"stockpiles"`
	Standing    []Standing   `msgpack:"standing"`
	Workshops   []Workshop   `msgpack:"workshops"`
	Claims      []Claim      `msgpack:"claims"`
	Planning    *Planning    `msgpack:"planning"`
	Deferrals   []Deferral   `msgpack:"deferrals"`
	Stalls      []Stall      `msgpack:"stalls"`
	Locks       []Lock       `msgpack:"locks"`
	Costs       []ScaledCost `msgpack:"costs"`
	WorkerCalls []WorkerCall `msgpack:"worker_calls"`
	Anchors     []Anchor     `msgpack:"anchors"`
	FarEnds     []FarEnd     `msgpack:"far_ends"`

	Conveyors       []Conveyor    `msgpack:"conveyors"`
	Consignments    []Consignment `msgpack:"consignments"`
	Carriers        []Carrier     `msgpack:"carriers"`
	HauledByHand    int64         `msgpack:"hauled_by_hand"` // items times tiles
	HauledByMachine int64         `msgpack:"hauled_by_machine"`
}

// FarEnd is the second end of a building that declares two.
type FarEnd struct {
	ID      uint64 `msgpack:"id"`
	Swapped bool   `msgpack:"swapped"` // it was built at its second end, and this is its first
	At      Point  `msgpack:"at"`
}

// Anchor is where a building that has moved was built.
type Anchor struct {
	ID uint64 `msgpack:"id"`
	At Point  `msgpack:"at"`
}

// WorkerCall is a building that calls for a worker.
type WorkerCall struct {
	ID       uint64 `msgpack:"id"`
	Priority uint8  `msgpack:"priority"`
	Progress int32  `msgpack:"progress"` // toward its next turn
}

// Lock is a recipe, a building, a tile or a kind of order that a script has locked or unlocked.
type Lock struct {
	Sort   string `msgpack:"sort"`
	Name   string `msgpack:"name"`
	Locked bool   `msgpack:"locked"`
	Hint   string `msgpack:"hint"`
}

// ScaledCost is a tile or a building whose cost a script has changed.
type ScaledCost struct {
	Name    string `msgpack:"name"`
	Tile    bool   `msgpack:"tile"`
	Percent int32  `msgpack:"percent"`
}

// Stall is work that keeps no materials from lower priorities, because it is stuck. It is
// either a recipe, or a correction to what the marks of a priority need of an item.
type Stall struct {
	Recipe   string `msgpack:"recipe"`
	Item     string `msgpack:"item"`
	Priority uint8  `msgpack:"priority"`
	Count    int32  `msgpack:"count"`
}

// Deferral is a blocked mark that is not looked at again until some tick.
type Deferral struct {
	At    Point `msgpack:"at"`
	Until int64 `msgpack:"until"`
}

// Planning is the connections that wait to be planned, and the search for the first of them.
type Planning struct {
	Queue []Connection `msgpack:"queue"`

	// Nodes are little-endian: x and y (2 bytes each), cost (4), the number of the
	// previous node from 1 (4), and two bytes of flags.
	Nodes    []byte `msgpack:"nodes"`
	Aim      *Aim   `msgpack:"aim"`
	Expanded int32  `msgpack:"expanded"`
	DigTicks int64  `msgpack:"dig_ticks"` // of the Digs that the search has priced
	Digs     int32  `msgpack:"digs"`
}

// Connection is an order to connect that has no marks yet.
type Connection struct {
	Goal     Point `msgpack:"goal"`
	Again    bool  `msgpack:"again"` // it has been planned before
	Priority uint8 `msgpack:"priority"`
}

// Aim is where a long search is heading.
type Aim struct {
	Target Point `msgpack:"target"`
	AtMark bool  `msgpack:"at_mark"`
	Across int32 `msgpack:"across"` // the cost of a tile
	Down   int32 `msgpack:"down"`
}

// Colonist is a creature that takes orders.
type Colonist struct {
	ID               uint64 `msgpack:"id"`
	Stranded         bool   `msgpack:"stranded"`
	IgnoresForbidden bool   `msgpack:"ignores_forbidden"` // it may cross forbidden areas
	Wary             bool   `msgpack:"wary"`              // it keeps away from where foes were seen
	Ordered          bool   `msgpack:"ordered"`           // the player has told it to move
	Destination      Point  `msgpack:"destination"`
}

// Mark is the work ordered on one tile.
type Mark struct {
	At          Point  `msgpack:"at"`
	Clear       string `msgpack:"clear"` // the labour that clears the tile, if any
	Build       string `msgpack:"build"` // the tile or building to put there, if any
	ForceClear  bool   `msgpack:"force_clear"`
	ForceBuild  bool   `msgpack:"force_build"`
	Priority    uint8  `msgpack:"priority"`
	Progress    int32  `msgpack:"progress"`
	FollowsVein bool   `msgpack:"follows_vein"`
	Connects    bool   `msgpack:"connects"` // it is part of a planned way to Goal
	Goal        Point  `msgpack:"goal"`
	Swapped     bool   `msgpack:"swapped"`     // Goal is the first end of the building
	WaitReason  string `msgpack:"wait_reason"` // why a kind of order from a mod is waiting
}

// Stockpile is the stockpile on one tile.
type Stockpile struct {
	At       Point    `msgpack:"at"`
	Filter   []string `msgpack:"filter"`
	Priority uint8    `msgpack:"priority"`
}

// Standing is a craft or keep order.
type Standing struct {
	Keep     bool   `msgpack:"keep"`
	Item     string `msgpack:"item"`
	Count    int32  `msgpack:"count"`
	Priority uint8  `msgpack:"priority"`
	Recipe   string `msgpack:"recipe"` // the only one that may be used
}

// Workshop is a building that is working on a recipe.
type Workshop struct {
	ID            uint64 `msgpack:"id"`
	Recipe        string `msgpack:"recipe"`
	Priority      uint8  `msgpack:"priority"`
	Stocked       bool   `msgpack:"stocked"`
	Progress      int32  `msgpack:"progress"`
	MoreBatches   int32  `msgpack:"more_batches"`   // that it is being supplied for, after this one
	FinishedBatch bool   `msgpack:"finished_batch"` // its running action has finished a batch before this one
}

// Claim is a share of something that is promised to a creature.
type Claim struct {
	Owner  uint64 `msgpack:"owner"`
	Target uint8  `msgpack:"target"` // 0 an entity, 1 a mark, 2 a stockpile tile, 3 a delivery
	At     Point  `msgpack:"at"`
	Entity uint64 `msgpack:"entity"`
	Item   string `msgpack:"item"`
	Count  int32  `msgpack:"count"`
}

// Revision is what a command changed, as it was before.
type Revision struct {
	Marks      []RevisedMark     `msgpack:"marks"`
	Stockpiles []Stockpile       `msgpack:"stockpiles"` // a priority of 0 stands for none
	Toggled    []Point           `msgpack:"toggled"`    // forbidden, or opened again
	Standing   []RevisedStanding `msgpack:"standing"`

	Connections []RevisedConnection `msgpack:"connections"`
}

// RevisedConnection is a connection that waited to be planned, as it was.
type RevisedConnection struct {
	Was    Connection       `msgpack:"was"`
	Change ConnectionChange `msgpack:"change"`
}

// ConnectionChange is what a command did to a connection that waits to be planned.
type ConnectionChange uint8

// The changes.
const (
	Ordered      ConnectionChange = iota
	OrderedAgain                  // it had marks already
	Cancelled
	Prioritised
)

// RevisedMark is a mark as it was. It has no work if there was none.
type RevisedMark struct {
	Was  Mark `msgpack:"was"`
	Left bool `msgpack:"left"` // the command left a mark there
}

// RevisedStanding is a standing order as it was. Its count is 0 if there was none.
type RevisedStanding struct {
	Was   Standing `msgpack:"was"`
	Added int32    `msgpack:"added"` // to its count, by the command
}
