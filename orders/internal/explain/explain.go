// Package explain works out why orders wait. Reasons are never stored, so they cost
// the tick nothing, and they come from the checks that the matcher uses.
//
// A [Diagnosis] finds what holds up each mark. [Goods] follows a shortage down its
// chain of recipes, and [Marks] puts both into sentences. They change nothing, and
// are good until the game next changes.
package explain

import (
	"fmt"
	"slices"

	"colony/ai"
	"colony/internal/text"
	"colony/orders/internal/buildings"
	"colony/orders/internal/claims"
	"colony/orders/internal/colonists"
	"colony/orders/internal/conveyors"
	"colony/orders/internal/forage"
	"colony/orders/internal/jobs"
	"colony/orders/internal/machines"
	"colony/orders/internal/marks"
	"colony/orders/internal/production"
	"colony/orders/internal/rules"
	"colony/orders/internal/safety"
	"colony/orders/internal/stockpiles"
	"colony/world"
)

// Colony is all that explanations read.
type Colony struct {
	World      *world.World
	Walkers    *ai.Walkers
	Minds      *ai.Minds
	Rules      *rules.Set
	Buildings  *buildings.Index
	Homes      *buildings.Homes
	Marks      *marks.Book
	Forecast   *marks.Forecast
	Claims     *claims.Ledger
	Stockpiles *stockpiles.Book
	Colonists  *colonists.Roster
	Conveyors  *conveyors.Network
	Jobs       *jobs.Board
	Workshops  *production.Workshops
	Calls      *machines.Calls
	Planner    *production.Planner
	Forager    *forage.Forager
	Connector  interface{ Planning(goal world.Point) bool }
	Safety     safety.Colony
}

// OrderName says what the mark over a tile is for: "dig stone", "build a ladder".
func (c *Colony) OrderName(p world.Point) string {
	w, m := c.World, c.Marks.Covering(p)
	switch {
	case m == nil:
		return ""
	case m.NextBlueprint() != nil:
		return "build " + text.Indefinite(m.Build.Look.Label)
	case c.Forecast.Demolishes(m) != 0:
		return "remove " + w.Title(c.Forecast.Demolishes(m))
	case c.Forecast.Throws(m) != 0:
		return c.Rules.OrderKind(m.Clear).Label + " " + w.Title(c.Forecast.Throws(m))
	case !w.Seen(m.At):
		return "dig unseen ground"
	case c.Rules.OrderKind(m.Clear) != nil:
		return c.Rules.OrderKind(m.Clear).Label + " the " + w.Substance(m.At).Label
	case m.Clear == rules.Dig:
		return "dig " + w.Tile(m.At).Label
	}
	return string(m.Clear) + " the " + w.Tile(m.At).Label
}

// theOrderAt names an order as a noun: "the order to dig stone at 12,5".
func (c *Colony) theOrderAt(p world.Point) string {
	return fmt.Sprintf("the order to %s at %v", c.OrderName(p), p)
}

// Errand says what a worker's claims are for, as the end of a sentence about it.
func (c *Colony) Errand(id world.ID) string {
	for _, claim := range slices.Backward(c.Claims.Of(id)) {
		target := claim.Target
		switch target.Kind {
		case claims.Site:
			return ", on " + c.theOrderAt(target.At)
		case claims.Stockpile:
			return fmt.Sprintf(" %s to the stockpile at %v", c.cargo(id, target), target.At)
		case claims.Delivery:
			return fmt.Sprintf(" %s to %s", c.cargo(id, target), c.World.Title(target.Entity))
		case claims.Entity:
			if c.Calls.Get(target.Entity) != nil {
				return " at " + c.World.Title(target.Entity)
			}
			if recipe := c.Workshops.Making(target.Entity); recipe != nil {
				return fmt.Sprintf(" %s at %s", products(recipe), c.World.Title(target.Entity))
			}
		}
	}
	return ""
}

// cargo names all that a worker is taking to one place.
func (c *Colony) cargo(id world.ID, to claims.Target) string {
	var stacks []world.Stack
	for _, claim := range c.Claims.Of(id) {
		if claim.Target == to {
			stacks = rules.AddStack(stacks, world.Stack{Kind: claim.Item, Count: claim.Count})
		}
	}
	var names []string
	for _, stack := range stacks {
		names = append(names, some(stack))
	}
	return text.Join(names, "and")
}

// some names a stack as a sentence does: "an iron bar", "wood", "2 planks".
func some(stack world.Stack) string {
	switch {
	case stack.Count > 1:
		return stack.String()
	case stack.Kind.Label == stack.Kind.Plural:
		return stack.Kind.Label
	}
	return text.Indefinite(stack.Kind.Label)
}
