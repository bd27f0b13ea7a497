// Package safety answers one question: would this change to a tile strand anyone,
// hurt anyone, or cut off something that the colony uses?
//
// It supposes the change in the navigation graph, and asks exactly which tiles
// would lose their way to or from home. It then looks only at those tiles, and
// never at the whole colony. It knows nothing of marks, claims or jobs.
//
// [Check.Risk] says what a change does, whoever makes it. [Check.SafeFrom] says
// whether its worker can stand on a given tile. [Check.Verdict] is the last check
// before the change is made.
package safety

import (
	"iter"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/machinery"
	"colony/orders/internal/container"
	"colony/physics"
	"colony/world"
)

// Work is a change to one tile that a worker is to make.
type Work struct {
	At         world.Point
	Becomes    *world.Tile
	Builds     *world.Kind // the building that it finishes, or nil
	Demolishes world.ID    // the building that it takes down, or zero
	Throws     world.ID    // the building whose switch it throws, or zero
	Forced     bool        // nothing stops it but a creature inside the new tile
}

// Colony is all that the check reads.
type Colony struct {
	World      *world.World
	Physics    *physics.Engine
	Graph      *nav.Graph
	Walkers    *ai.Walkers
	Colonists  Colonists
	Buildings  Buildings
	Homes      interface{ Tiles() []world.Point }
	Stockpiles interface{ Contains(world.Point) bool }
	Wiring     machinery.Foresight
}

// Colonists is the creatures that must not be stranded.
type Colonists interface {
	Living() iter.Seq[world.ID]
	Len() int
	Contains(world.ID) bool
	DoesMoreThanHaul(world.ID) bool
}

// Buildings is what stands on the map. An id of zero means none.
type Buildings interface {
	At(world.Point) world.ID
	SupportedBy(floor world.Point) world.ID
	UseTile(world.ID) world.Point
	IsHearth(world.ID) bool
	IsVital(world.ID) bool
	IsLink(world.ID) bool
	Spans(world.ID) bool
}

// Check is the safety check at one moment. It caches what it works out, so call
// Refresh after creatures move, and ForgetRisks after tiles change.
type Check struct {
	colony    Colony
	colonists *colonistIndex
	// mayNeedGrapple are those who get home on foot, but might not after a change that was judged.
	mayNeedGrapple []world.ID
	homes          []world.Point
	risks          map[world.Point]*Risk
	riskPool       container.Pool[Risk]
	severed        []world.Point // scratch
	effort         int

	forecaster world.Forecaster
}

// New returns a check that is ready once it has been refreshed.
func New(colony Colony) *Check {
	return &Check{colony: colony, colonists: new(colonistIndex), risks: map[world.Point]*Risk{}}
}

// Refresh brings the check up to date with the whole colony.
func (c *Check) Refresh() {
	c.colonists.refresh(&c.colony)
	c.mayNeedGrapple = c.mayNeedGrapple[:0]
	c.ForgetRisks()
}

// CatchUp is Refresh, made cheap if there has been one in this tick. No body may have moved since that.
func (c *Check) CatchUp() {
	c.colonists.catchUp(&c.colony)
	c.mayNeedGrapple = c.mayNeedGrapple[:0]
	c.ForgetRisks()
}

// Follow readies c to judge on another goroutine what a refreshed check would. It shares that
// one's index of the colonists, finds routes by a reader of its walkers, and asks its own wiring.
func (c *Check) Follow(leader *Check, reader int, wiring machinery.Foresight) {
	c.colony = leader.colony
	c.colony.Walkers = leader.colony.Walkers.Reader(reader)
	c.colony.Graph = c.colony.Walkers.Graph()
	c.colony.Wiring = wiring
	c.colonists = leader.colonists
	c.mayNeedGrapple = c.mayNeedGrapple[:0]
	c.ForgetRisks()
}

// ForgetRisks drops what has been worked out about changes.
func (c *Check) ForgetRisks() {
	c.homes = c.colony.Homes.Tiles()
	c.riskPool.Reset()
	clear(c.risks)
}

// NoteFalling notes who has lost their footing beside a tile that has just changed.
func (c *Check) NoteFalling(changed world.Point) {
	for id := range c.colony.World.NonItemsWithin(changed.Around(1)) {
		if c.colony.Colonists.Contains(id) {
			c.colonists.noteIfInTransit(c.colony.Walkers, id)
		}
	}
}

// Homes returns the tiles that counted as home at the last ForgetRisks.
func (c *Check) Homes() []world.Point { return c.homes }

// Classes lists the colonists by how they move.
func (c *Check) Classes() []*Class { return c.colonists.classes }

// Members yields the colonists of a class, in index order.
func (c *Check) Members(class *Class) iter.Seq[world.ID] { return c.colony.members(class.key) }

// ClassOf returns a colonist's class, or nil if it has changed since the last Refresh.
func (c *Check) ClassOf(id world.ID) *Class {
	return c.colonists.find(c.colony.Walkers.Class(id))
}

// Typical returns the class whose reach stands for the colony's, when orders are
// weighed against each other. It is nil if nobody does more than haul.
func (c *Check) Typical() *Class { return c.colonists.typical }

// View returns a class's routes.
func (c *Check) View(class *Class) nav.View { return c.colony.Graph.For(class.Profile) }

// ConnectedToHome reports whether a tile can be reached from home, and home from it.
func (c *Check) ConnectedToHome(view nav.View, p world.Point) bool {
	return view.ReachedFromAny(c.homes, p) && view.ReachesAny(p, c.homes)
}
