package orders

import (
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
	"colony/orders/internal/freight"
	"colony/orders/internal/items"
	"colony/orders/internal/jobs"
	"colony/orders/internal/loads"
	"colony/orders/internal/machines"
	"colony/orders/internal/marks"
	"colony/orders/internal/match"
	"colony/orders/internal/nearest"
	"colony/orders/internal/precedence"
	"colony/orders/internal/production"
	"colony/orders/internal/rules"
	"colony/orders/internal/safety"
	"colony/orders/internal/search"
	"colony/orders/internal/stockpiles"
	"colony/orders/internal/work"
	"colony/world"
	"colony/world/fixed"
)

// New returns a colony with no orders. It registers its components, and adds its
// words to the minds' library.
func New(options Options) (*Orders, error) {
	set, err := compile(options.World.Catalog(), options.Rules)
	if err != nil {
		return nil, err
	}
	o := &Orders{
		world:   options.World,
		physics: options.Physics,
		graph:   options.Graph,
		walkers: options.Walkers,
		links:   options.Links,
		minds:   options.Minds,
		rules:   set,
		public:  publish(set, options.Rules),
	}
	o.wiring.Foresight = safety.NoWiring{}
	o.wireState(options.Camp)
	o.wireConveyors()
	o.wireEditing()
	o.wireProduction()
	o.wireWork()
	o.wireQueries()

	o.world.Register(ColonistComponent, o.colonists)
	o.world.Register(AllegianceComponent, colonists.Allegiance{Roster: o.colonists})
	o.world.Register(FixtureComponent, o.buildings)
	o.world.Register(machinery.EndsComponent, endsComponent{})
	o.world.Register(WorkshopComponent, o.workshops)
	o.world.Register(machinery.ConveyorComponent, o.conveyors)
	o.subscribe()
	o.jobs.RegisterWords(&o.minds.Library)
	o.finisher.RegisterWords(&o.minds.Library)
	o.builder.RegisterWords(&o.minds.Library)
	o.items.RegisterWords(&o.minds.Library)
	o.filler.RegisterWords(&o.minds.Library)
	(&freight.Planner{Network: o.conveyors, Walkers: o.walkers}).RegisterWords(&o.minds.Library)
	o.scheduler.RegisterWords(&o.minds.Library)
	o.colonists.RegisterWords(&o.minds.Library)
	o.nearest.RegisterWords(&o.minds.Library)
	return o, nil
}

func (o *Orders) wireState(camp world.Point) {
	o.buildings = buildings.NewIndex(o.world, o.rules)
	o.homes = buildings.NewHomes(o.buildings, camp)
	o.marks = marks.NewBook(o.world)
	o.forecast = &marks.Forecast{World: o.world, Rules: o.rules, Buildings: o.buildings, Marks: o.marks}
	o.claims = claims.NewLedger(o.world, o.marks.Assign)
	o.stockpiles = stockpiles.NewBook(o.world, o.buildings, o.claims)
	o.workshops = production.NewWorkshops(o.world, o.rules, o.claims)
	o.standing = &production.StandingOrders{World: o.world, Rules: o.rules}
	o.stalls = production.NewStalls(o.rules, o.marks)
	o.jobs = &jobs.Board{
		Rules:     o.rules,
		Minds:     o.minds,
		Claims:    o.claims,
		Rate:      func(world.ID, rules.Labour) fixed.Num { return fixed.One },
		MatchSoon: true,
	}
	o.calls = &machines.Calls{World: o.world, Walkers: o.walkers, Rules: o.rules, Buildings: o.buildings, Claims: o.claims, Jobs: o.jobs}
	o.colonists = &colonists.Roster{
		World:   o.world,
		Graph:   o.graph,
		Walkers: o.walkers,
		Minds:   o.minds,
		Homes:   o.homes,
		Jobs:    o.jobs,
		Timid:   func(world.ID) bool { return false },
	}
	o.items = &items.Handler{
		World:     o.world,
		Physics:   o.physics,
		Walkers:   o.walkers,
		Minds:     o.minds,
		Marks:     o.marks,
		Claims:    o.claims,
		Jobs:      o.jobs,
		Colonists: o.colonists,
		Odometer:  items.Odometer{World: o.world},
	}
}

func (o *Orders) wireConveyors() {
	o.conveyors = &conveyors.Network{
		World:      o.world,
		Physics:    o.physics,
		Rules:      o.rules,
		Buildings:  o.buildings,
		Marks:      o.marks,
		Claims:     o.claims,
		Stockpiles: o.stockpiles,
		Colonists:  o.colonists,
		Jobs:       o.jobs,
		Items:      o.items,
		HeldOff:    func(world.ID) bool { return false },
	}
	o.jobs.Adopt = o.conveyors.Adopt
}

func (o *Orders) safetyInputs() safety.Colony {
	return safety.Colony{
		World:      o.world,
		Physics:    o.physics,
		Graph:      o.graph,
		Walkers:    o.walkers,
		Colonists:  o.colonists,
		Buildings:  o.buildings,
		Homes:      o.homes,
		Stockpiles: o.stockpiles,
		Wiring:     &o.wiring,
	}
}

func (o *Orders) wireEditing() {
	o.drafter = &draft.Drafter{World: o.world, Rules: o.rules, Buildings: o.buildings, Marks: o.marks, Forecast: o.forecast}
	o.drafter.InReach = o.colonists.InReach
	o.drafter.Ends = o.Buildings().Ends
	o.editor = &edit.Editor{
		World:      o.world,
		Rules:      o.rules,
		Marks:      o.marks,
		Forecast:   o.forecast,
		Claims:     o.claims,
		Stockpiles: o.stockpiles,
		Standing:   o.standing,
		Colonists:  o.colonists,
		Jobs:       o.jobs,
		Drafter:    o.drafter,
	}
	o.connector = &connect.Planner{Colony: o.safetyInputs(), Drafter: o.drafter, Editor: o.editor}
}

func (o *Orders) wireProduction() {
	planner := &production.Planner{
		World:     o.world,
		Rules:     o.rules,
		Buildings: o.buildings,
		Marks:     o.marks,
		Colonists: o.colonists,
		Workshops: o.workshops,
		Standing:  o.standing,
		Conveyors: o.conveyors,
		Stalls:    o.stalls,
	}
	o.scheduler = &production.Scheduler{
		World:     o.world,
		Buildings: o.buildings,
		Claims:    o.claims,
		Jobs:      o.jobs,
		Items:     o.items,
		Workshops: o.workshops,
		Standing:  o.standing,
		Planner:   planner,
		Calls:     o.calls,
	}
	o.forager = forage.New(o.editor, planner)
	o.stores = &production.Stores{World: o.world, Colonists: o.colonists, Workshops: o.workshops, Items: o.items}
}

// wireWork lets matching and finishing share one safety check. Each refreshes it first.
func (o *Orders) wireWork() {
	check := safety.New(o.safetyInputs())
	waits := precedence.New(o.forecast, o.homes, check)
	o.deferrals = search.NewDeferrals(o.world)
	o.finder = &search.Finder{
		World:      o.world,
		Physics:    o.physics,
		Walkers:    o.walkers,
		Rules:      o.rules,
		Buildings:  o.buildings,
		Marks:      o.marks,
		Forecast:   o.forecast,
		Claims:     o.claims,
		Stockpiles: o.stockpiles,
		Workshops:  o.workshops,
		Jobs:       o.jobs,
		Conveyors:  o.conveyors,
		Safety:     check,
		Precedence: waits,
		Deferrals:  o.deferrals,
		Calls:      o.calls,
		Allowance:  production.Allowance{Planner: o.scheduler.Planner},
	}
	o.filler = &loads.Filler{
		World:      o.world,
		Physics:    o.physics,
		Walkers:    o.walkers,
		Buildings:  o.buildings,
		Marks:      o.marks,
		Claims:     o.claims,
		Stockpiles: o.stockpiles,
		Workshops:  o.workshops,
		Colonists:  o.colonists,
		Conveyors:  o.conveyors,
		Jobs:       o.jobs,
		Allowance:  production.Allowance{Planner: o.scheduler.Planner},
	}
	o.matcher = match.New(o.colonists, o.finder)
	o.builder = &work.Builder{
		World:      o.world,
		Physics:    o.physics,
		Walkers:    o.walkers,
		Links:      o.links,
		Rules:      o.rules,
		Buildings:  o.buildings,
		Marks:      o.marks,
		Forecast:   o.forecast,
		Stockpiles: o.stockpiles,
		Jobs:       o.jobs,
		Items:      o.items,
		Editor:     o.editor,
	}
	o.finisher = &work.Finisher{
		World:      o.world,
		Physics:    o.physics,
		Walkers:    o.walkers,
		Marks:      o.marks,
		Forecast:   o.forecast,
		Claims:     o.claims,
		Jobs:       o.jobs,
		Colonists:  o.colonists,
		Safety:     check,
		Precedence: waits,
		Builder:    o.builder,
	}
}

func (o *Orders) wireQueries() {
	o.nearest = &nearest.Finder{
		World:     o.world,
		Walkers:   o.walkers,
		Homes:     o.homes,
		Marks:     o.marks,
		Colonists: o.colonists,
		Items:     o.items,
		Workshops: o.workshops,
	}
	o.explainer = &explain.Colony{
		Connector:  o.connector,
		World:      o.world,
		Walkers:    o.walkers,
		Minds:      o.minds,
		Rules:      o.rules,
		Buildings:  o.buildings,
		Homes:      o.homes,
		Marks:      o.marks,
		Forecast:   o.forecast,
		Claims:     o.claims,
		Stockpiles: o.stockpiles,
		Colonists:  o.colonists,
		Jobs:       o.jobs,
		Workshops:  o.workshops,
		Planner:    o.scheduler.Planner,
		Conveyors:  o.conveyors,
		Forager:    o.forager,
		Calls:      o.calls,
		Safety:     o.safetyInputs(),
	}
}
