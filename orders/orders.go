// Package orders turns what the player asks for into jobs, and sees that doing
// them strands nobody.
//
// The player leaves marks on tiles, stockpiles, and standing orders for goods.
// None of these is assigned when it is made. In [Orders.Match] every free
// colonist searches outward along its real routes, and jobs go by priority and
// then to whoever is nearest. The job is only an offer, which a sensor shows to
// the colonist's mind; the leaves in this package then carry it out.
//
// Whatever a job needs is claimed in one ledger, under the worker's id, and is
// released when its action ends, however it ends.
//
// The safety check supposes each change before it is made, and asks who could
// no longer get home. It runs when a job is offered, and again in
// [Orders.Finish], where changes are made one at a time.
//
// Why an order waits is never stored. An [Inquiry] works it out with the checks
// that the matcher uses, so the two cannot disagree.
//
// A colony that is [Orders.Crowded] keeps these rules but bounds the work of a
// tick: jobs may look for workers, and long searches wait for a later one.
package orders

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/internal/record"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// The components that kinds can ask for.
const (
	ColonistComponent = "colonist" // takes orders; needs a mind and a walker
	FixtureComponent  = "fixture"  // a building that takes up its tiles
	WorkshopComponent = "workshop"
)

// What orders reports.
const (
	WorkDone  world.EventKind = "work_done" // Who did the labour Word, At
	Crafted   world.EventKind = "crafted"   // the workshop Who made the recipe Word
	claimLost world.EventKind = "claim_lost"
)

// Priorities of marks, stockpiles and standing orders. The highest goes first.
const (
	LowestPriority  = 1
	DefaultPriority = 5
	HighestPriority = 9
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
	rules   compiledRules
	rate    func(world.ID, Labour) fixed.Num
	timid   func(world.ID) bool

	camp      world.Point
	colonists world.Table[colonist]
	marks     markBook
	stores    storeBook
	standing  []Standing
	workshops world.Table[workshop]
	ledger    ledger
	rematch   bool // something has happened that should not wait for the next round

	// Derived from the world.
	fixtures world.Table[fixture]
	covered  plane[world.ID] // by fixtures
	homeBook homeBook
	inHand   []int       // by recipe: the workshops that have it
	crops    plane[bool] // ripe, and harvested unasked

	// These last less than a tick.
	offers    world.Table[job]
	finishing []world.Point
	forecast  *plan
	audit     *audit
	market    market
	stocktake *stocktake       // kept through a tick only in a crowd
	revision  *record.Revision // set during Revise
}

// New returns a colony with no orders. It registers its components, and adds its
// words to the minds' library.
func New(options Options) (*Orders, error) {
	w := options.World
	rules, err := compile(w.Catalog(), options.Rules)
	if err != nil {
		return nil, err
	}
	o := &Orders{
		world: w, physics: options.Physics, graph: options.Graph, walkers: options.Walkers, links: options.Links, minds: options.Minds,
		rules: rules, camp: options.Camp, rate: func(world.ID, Labour) fixed.Num { return fixed.One },
		timid: func(world.ID) bool { return false }, marks: newMarkBook(w), stores: storeBook{tiles: newPlane[*store](w)},
		inHand: make([]int, len(rules.recipes)), covered: newPlane[world.ID](w), crops: newPlane[bool](w), rematch: true,
	}
	o.ledger = newLedger(w, &o.marks)
	o.homeBook = homeBook{hearths: -1, marked: newPlane[bool](w), changes: w.NewFeed()}
	for _, kind := range w.Catalog().Kinds() {
		if rules.buildings[kind.Index].home {
			o.homeBook.kinds = append(o.homeBook.kinds, kind)
		}
	}
	for p := range w.Bounds().Points() {
		o.noteCrop(p)
	}
	w.Register(ColonistComponent, colonists{o})
	w.Register(FixtureComponent, fixtures{o})
	w.Register(WorkshopComponent, workshops{o})
	w.On(world.TileChanged, o.tileChanged)
	w.On(world.Revealed, o.tileChanged)
	w.On(world.Spawned, o.spawned)
	w.On(world.Removed, o.removed)
	w.On(claimLost, func(e world.Event) { o.minds.Interrupt(e.Who) })
	o.minds.OnStart(o.actionStarted)
	o.minds.OnEnd(o.actionEnded)
	o.walkers.Guard(o.mayLand)
	o.walkers.Prefer(o.haven)
	o.teachWork()
	o.teachCarrying()
	o.teachWorkshops()
	o.teachColonists()
	return o, nil
}

// SetRate gives the speed at which each worker does each labour. One is normal.
func (o *Orders) SetRate(rate func(world.ID, Labour) fixed.Num) { o.rate = rate }

// Upkeep does the colony's housekeeping at the start of a tick.
func (o *Orders) Upkeep() {
	o.forecast, o.stocktake = nil, nil
	o.Homes() // or else the changes that it watches would pile up
	pace := 1
	if o.Crowded() {
		pace = crowdPace
	}
	for id, c := range o.colonists.All() {
		if o.world.Due(id, pace) {
			o.shed(id)
		}
		if o.world.Due(id, pace*rollCallTicks) {
			o.callRoll(id, c)
		}
		if o.world.Due(id, lookTicks) {
			o.world.LookFrom(o.world.Place(id))
		}
	}
	o.reviewHolds()
	if o.world.Tick()%forageTicks == 0 {
		o.markCrops()
		o.forage()
	}
	if o.world.Tick()%mendTicks == 0 {
		o.mendWays()
	}
}

func (o *Orders) actionStarted(id world.ID, action *ai.Action) {
	if action.Rank != ai.Work {
		o.withdrawOffer(id)
	}
	if c := o.colonists.Get(id); c != nil && c.ordered && action.Rank > ai.Order {
		o.world.Logf(world.Bad, o.world.Place(id), "%s puts off the order to move, and is %s.", o.world.Subject(id), action.Doing)
	}
}

func (o *Orders) actionEnded(id world.ID, action *ai.Action) {
	o.walkers.Stop(id)
	o.releaseAll(id)
	if shop := o.workshops.Get(id); shop != nil {
		o.clearWorkshop(id, shop)
	}
	if action.Rank > ai.Leisure && o.colonists.Get(id) != nil {
		o.rematch = true
	}
}
