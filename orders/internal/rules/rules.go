// Package rules is the work that can be done in a game, with every name resolved.
// Package orders compiles it from specs, and only its locks and costs change afterwards.
package rules

import (
	"errors"
	"slices"

	"colony/world"
	"colony/world/fixed"
)

// Priorities of marks, stockpiles and standing orders. The highest goes first.
const (
	LowestPriority  = 1
	DefaultPriority = 5
	HighestPriority = 9
)

// ErrRange is the error of a saved value that no game could have.
var ErrRange = errors.New("a value is out of range")

// ValidPriority reports whether a saved priority is in range.
func ValidPriority(priority uint8) bool {
	return LowestPriority <= priority && priority <= HighestPriority
}

// Set is all the rules of one game.
type Set struct {
	Catalog    *world.Catalog
	Tiles      []Tile     // by world.TileID
	Buildings  []Building // by the index of the kind
	Blueprints []*Blueprint
	Recipes    []*Recipe
	OrderKinds []*OrderKind
	Labours    []Labour // the built-in ones, and then one for each kind of order
	Locks      []*Lock  // of every blueprint, recipe and kind of order
}

// Tile is what can be done to a kind of tile. Each pointer may be nil.
type Tile struct {
	Dig, Harvest *Task
	Blueprint    *Blueprint
	Backing      *Backing
	Crop         bool // it is harvested without being marked
}

// Building is a kind of building's part in the colony's work.
type Building struct {
	Blueprint *Blueprint // nil if it cannot be built
	Ends      *Ends      // nil unless it declares two
	Worked    *Worked    // nil unless it can call for a worker
	Conveyor  *Conveyor  // nil unless it carries goods
	Hearth    bool       // it counts as home
	Vital     bool       // it takes force to cut it off from home
	Floorless bool       // it needs no floor
	Fills     bool       // it keeps tiles of its own in its place
}

// Worked is how a building that calls for a worker is worked.
type Worked struct {
	Work  int    // ticks for one turn
	Doing string // completes "Ada is ..."
}

// Conveyor says how a kind of building carries goods between its ends.
type Conveyor struct {
	Pace     fixed.Num // tiles in a tick
	Stacks   int       // that it holds at once
	BothWays bool
	HasCar   bool // one car fetches the goods, and takes all that wait at once
}

// Task is work that takes something from a tile.
type Task struct {
	Work      int // ticks
	Yields    []world.Stack
	Becomes   *world.Tile
	KeepsTile bool // without Becomes, it leaves the tile as it is, and not air
}

// Gives reports whether a task, which may be nil, yields a kind of item.
func (t *Task) Gives(kind *world.Kind) bool { return t != nil && CountOf(kind, t.Yields) > 0 }

// CountOf totals the items of one kind in some stacks.
func CountOf(kind *world.Kind, stacks []world.Stack) (count int) {
	for _, stack := range stacks {
		if stack.Kind == kind {
			count += stack.Count
		}
	}
	return count
}

// AddStack adds a stack to the one of its kind in a list, or else appends it.
func AddStack(stacks []world.Stack, added world.Stack) []world.Stack {
	i := slices.IndexFunc(stacks, func(s world.Stack) bool { return s.Kind == added.Kind })
	if i < 0 {
		return append(stacks, added)
	}
	stacks[i].Count += added.Count
	return stacks
}

// Regrows reports whether a tile is a plant that gives a kind of item, and grows again.
func (s *Set) Regrows(tile *world.Tile, kind *world.Kind) bool {
	harvest := s.Tiles[tile.ID].Harvest
	return harvest.Gives(kind) && harvest.Becomes != nil && harvest.Becomes.Grows != nil
}

// Foraged returns the kind that a name stands for, if it comes from plants and
// from no unlocked recipe. Otherwise it returns nil.
func (s *Set) Foraged(item string) *world.Kind {
	if slices.ContainsFunc(s.Recipes, func(r *Recipe) bool { return !r.Lock.Locked && r.Yield(item) > 0 }) {
		return nil
	}
	kind, err := s.Catalog.Kind(item, world.Item)
	if err != nil {
		return nil
	}
	if !slices.ContainsFunc(s.Catalog.Tiles(), func(tile *world.Tile) bool { return s.Regrows(tile, kind) }) {
		return nil
	}
	return kind
}
