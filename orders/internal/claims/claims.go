// Package claims records who has reserved what, so that nothing is promised twice.
//
// Whatever a job needs is claimed under the worker's id, and is released when its
// action ends, however it ends. A stack that has been sent by conveyor owns the claim on
// the place that it is going to.
package claims

import "colony/world"

// Lost is the event of an owner, Who, whose claim has been taken away.
const Lost world.EventKind = "claim_lost"

// Kind is a sort of thing that can be claimed. The values are saved.
type Kind uint8

// The kinds of target.
const (
	Entity    Kind = iota // some of a stack, or the use of a building
	Site                  // the work on a tile
	Stockpile             // room on a stockpile's tile
	Delivery              // an ingredient that a workshop waits for
)

// Target is something that can be claimed. It has a tile or an entity, by its kind.
type Target struct {
	Kind   Kind
	At     world.Point
	Entity world.ID
}

// OnEntity returns the target for a stack or a building.
func OnEntity(id world.ID) Target { return Target{Kind: Entity, Entity: id} }

// OnSite returns the target for the work on a tile.
func OnSite(p world.Point) Target { return Target{Kind: Site, At: p} }

// OnStockpile returns the target for the room on a stockpile's tile.
func OnStockpile(p world.Point) Target { return Target{Kind: Stockpile, At: p} }

// OnDelivery returns the target for a workshop's ingredients.
func OnDelivery(workshop world.ID) Target { return Target{Kind: Delivery, Entity: workshop} }

// Claim is a share of a target that is promised to its owner.
type Claim struct {
	Target Target
	Owner  world.ID
	Item   *world.Kind // what goes into a stockpile or a workshop
	Count  int
}
