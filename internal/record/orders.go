package record

// Orders is the colony's work.
type Orders struct {
	Camp       Point       `msgpack:"camp"`    // home, while there is no hearth
	Rematch    bool        `msgpack:"rematch"` // jobs are matched again in the next tick
	Colonists  []Colonist  `msgpack:"colonists"`
	Marks      []Mark      `msgpack:"marks"`
	Stockpiles []Stockpile `msgpack:"stockpiles"`
	Standing   []Standing  `msgpack:"standing"`
	Workshops  []Workshop  `msgpack:"workshops"`
	Claims     []Claim     `msgpack:"claims"`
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
}

// Workshop is a building that is working on a recipe.
type Workshop struct {
	ID       uint64 `msgpack:"id"`
	Recipe   string `msgpack:"recipe"`
	Priority uint8  `msgpack:"priority"`
	Stocked  bool   `msgpack:"stocked"`
	Progress int32  `msgpack:"progress"`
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
}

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
