package worldgen

import (
	"colony/internal/game/life"
	"colony/internal/game/signal"
	"colony/world"
)

// Plan is a world before its first tick.
type Plan struct {
	Name      string
	Twist     string // a sentence on what sets this world apart, if anything does
	Landscape Landscape
	Ground    world.Ground
	Home      *world.Point // by default, where the first colonist is
	Barriers  []Barrier    // from the top down
	Buildings []Building
	Creatures []Creature
	Items     []Item
}

// Creature is a creature that a world starts with.
type Creature struct {
	life.Birth
	Kind string      `lua:"required"`
	At   world.Point `lua:"required"`
}

// Item is a stack of items that a world starts with.
type Item struct {
	Kind  string      `lua:"required"`
	At    world.Point `lua:"required"`
	Count int         `range:"1,100000"`
}

// Building is a building that a world starts with.
type Building struct {
	Kind string       `lua:"required"`
	At   world.Point  `lua:"required"`
	To   *world.Point // the far end of a link

	On     bool          // of a source of signals
	Tuning signal.Tuning // of a target
}
