// Package orders turns what the player asks for into jobs, and sees that doing
// them strands nobody.
//
// The player leaves marks on tiles, stockpiles, and standing orders for goods. None
// of these is assigned when it is made. [Orders.Match] offers jobs to idle colonists,
// by priority and then to whoever is nearest. A colonist's mind may take the offer,
// and its tree then carries it out. [Orders.Finish] changes the tiles.
//
// To do this:
//   - give an order: make a [Draft], which is also its preview, and [Orders.Place] it
//   - take a command back: [Orders.Revise] and [Orders.Revert]
//   - show the work: [Orders.Marks], [Orders.StockpileAt] and [Orders.Standing]
//   - ask why it waits: [Orders.Inquire]
//   - reserve something for a creature's own needs: [Orders.Nearest] and [Orders.Claim]
//   - run a tick: [Orders.Upkeep], Match, the minds, and then Finish
//
// This package is the public face, and holds no rule of its own. Each rule has a
// package in the internal folder, and [New] wires them together. Nothing here is safe
// for concurrent use, since even queries fill caches.
package orders

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/internal/machinery"
	"colony/orders/internal/buildings"
	"colony/orders/internal/claims"
	"colony/orders/internal/colonists"
	"colony/orders/internal/connect"
	"colony/orders/internal/conveyors"
	"colony/orders/internal/draft"
	"colony/orders/internal/edit"
	"colony/orders/internal/explain"
	"colony/orders/internal/forage"
	"colony/orders/internal/items"
	"colony/orders/internal/jobs"
	"colony/orders/internal/loads"
	"colony/orders/internal/machines"
	"colony/orders/internal/marks"
	"colony/orders/internal/match"
	"colony/orders/internal/nearest"
	"colony/orders/internal/production"
	"colony/orders/internal/rules"
	"colony/orders/internal/search"
	"colony/orders/internal/stockpiles"
	"colony/orders/internal/work"
	"colony/physics"
	"colony/world"
)

// The components that kinds can ask for.
const (
	ColonistComponent   = "colonist"   // takes orders; needs a mind and a walker
	AllegianceComponent = "allegiance" // may change faction; see [Orders.UpdateFaction]
	FixtureComponent    = "fixture"    // a building that takes up its tiles
	WorkshopComponent   = "workshop"
)

// What orders reports.
const (
	WorkDone = jobs.Done          // Who did the labour Word, At
	Crafted  = production.Crafted // the workshop Who made the recipe Word
)

// Priorities of marks, stockpiles and standing orders. The highest goes first.
const (
	LowestPriority  = rules.LowestPriority
	DefaultPriority = rules.DefaultPriority
	HighestPriority = rules.HighestPriority
)

// Options describe the orders of one colony.
type Options struct {
	World   *world.World
	Physics *physics.Engine
	Graph   *nav.Graph
	Walkers *ai.Walkers
	Links   *ai.Links
	Minds   *ai.Minds
	Rules   Rules
	Camp    world.Point // home, for as long as there is no hearth
}

// Orders is the work of one colony.
type Orders struct {
	world   *world.World
	physics *physics.Engine
	graph   *nav.Graph
	walkers *ai.Walkers
	links   *ai.Links
	minds   *ai.Minds
	rules   *rules.Set
	public  publicRules

	// What there is.
	buildings  *buildings.Index
	homes      *buildings.Homes
	marks      *marks.Book
	claims     *claims.Ledger
	stockpiles *stockpiles.Book
	jobs       *jobs.Board
	colonists  *colonists.Roster
	workshops  *production.Workshops
	calls      *machines.Calls
	conveyors  *conveyors.Network
	standing   *production.StandingOrders
	deferrals  *search.Deferrals
	stalls     *production.Stalls

	wiring struct{ machinery.Foresight } // boxed, as it is set after the checks are made

	// What reads it.
	forecast  *marks.Forecast
	drafter   *draft.Drafter
	finder    *search.Finder
	nearest   *nearest.Finder
	explainer *explain.Colony

	// What changes it.
	items     *items.Handler
	filler    *loads.Filler
	stores    *production.Stores
	editor    *edit.Editor
	connector *connect.Planner
	forager   *forage.Forager
	scheduler *production.Scheduler
	matcher   *match.Matcher
	builder   *work.Builder
	finisher  *work.Finisher
}

// Upkeep does the colony's housekeeping at the start of a tick.
func (o *Orders) Upkeep() {
	o.scheduler.BeginTick()
	o.filler.Allowance.Reset()
	o.homes.Tiles() // empties its feed of changed tiles, which would otherwise grow
	o.items.Odometer.Update()
	o.conveyors.Advance()
	o.upkeepColonists()
	o.editor.UpdateWaitReasons()
	if o.world.Tick()%forage.Ticks == 0 {
		o.forager.MarkPlants()
	}
	o.connector.Repair()
	if o.world.Tick()%production.StallTicks == production.StallTicks/2 {
		o.stalls.Replace(o.explainer.FindStalls())
	}
}

// upkeepColonists visits each colonist less often as the colony grows, down to a quarter.
func (o *Orders) upkeepColonists() {
	const accessTicks, lookTicks = 10, 2
	const maxSlowdown = 4
	slowdown := min(1+o.colonists.Len()/colonists.Crowd, maxSlowdown)
	for id := range o.colonists.All() {
		if o.world.Due(id, slowdown) {
			o.items.DropUnwanted(id, o.conveyors.BookForSite)
		}
		if o.world.Due(id, slowdown*accessTicks) {
			o.colonists.UpdateAccess(id)
		}
		if o.world.Due(id, slowdown*lookTicks) || o.world.Due(id, lookTicks) && o.physics.Awake(id) {
			o.world.LookFrom(o.world.Place(id))
		}
	}
}

// Match offers jobs to idle colonists, by priority and then to the nearest. An offer
// holds its claims until Finish.
func (o *Orders) Match() {
	o.homes.Tiles() // so that asking for them writes nothing, here and in the sensors
	o.matcher.Match()
}

// Finish makes the changes whose work is done, one at a time, each only if it is
// still safe. It also takes back the offers that were not taken up, and goes on with
// the connections that wait to be planned.
func (o *Orders) Finish() {
	o.jobs.WithdrawAll()
	o.finisher.Finish()
	o.connector.Advance()
}
