package production

import (
	"cmp"
	"slices"

	"colony/orders/internal/buildings"
	"colony/orders/internal/colonists"
	"colony/orders/internal/conveyors"
	"colony/orders/internal/marks"
	"colony/orders/internal/rules"
	"colony/world"
)

// MaxChain is the longest chain of recipes. It stops those that are made from each other.
const MaxChain = 8

// purpose is what goods are wanted for. At equal priority the earlier goes
// first, so that an order with an end is not starved by one without.
type purpose uint8

const (
	toUse     purpose = iota // in a building or in a recipe
	toAdd                    // a craft order
	toKeep                   // a keep order for a kind
	toKeepAny                // a keep order for a tag
)

type demand struct {
	item     string // a kind or a tag
	count    int
	priority int
	purpose  purpose
	by       string // the only recipe that may be used, or ""
}

func toUseUp(kind *world.Kind, count, priority int) demand {
	return demand{item: kind.Name, count: count, priority: priority, purpose: toUse}
}

// Planner makes plans. It has no state of its own.
type Planner struct {
	World     *world.World
	Rules     *rules.Set
	Buildings *buildings.Index
	Marks     *marks.Book
	Colonists *colonists.Roster
	Workshops *Workshops
	Conveyors *conveyors.Network
	Standing  *StandingOrders
	Stalls    *Stalls
}

// CountStock counts what the colony can get at.
func (p *Planner) CountStock() *Stock { return countStock(p.Colonists, p.Workshops, p.Conveyors) }

// Plan returns a plan for every demand. It asks for the stock only if there is any demand.
func (p *Planner) Plan(stock func() *Stock) *Plan {
	plan := &Plan{world: p.World, rules: p.Rules, buildings: p.Buildings, workshops: p.Workshops, marks: p.Marks, stalls: p.Stalls}
	demands := p.demands()
	if len(demands) == 0 {
		return plan
	}
	plan.stock = stock()
	a := allocation{
		plan:    plan,
		spare:   slices.Clone(plan.stock.goods),
		kept:    slices.Clone(plan.stock.worn),
		batches: make([]int, len(p.Rules.Recipes)),
	}
	for _, d := range demands {
		a.meet(d, 0)
	}
	return plan
}

// PlanWith is Plan for a stock that has been counted. The plan can then answer for
// recipes that nobody has ordered.
func (p *Planner) PlanWith(stock *Stock) *Plan {
	plan := p.Plan(func() *Stock { return stock })
	plan.stock = stock
	return plan
}

// demands lists what planned buildings and standing orders ask of workshops, the
// most urgent first.
func (p *Planner) demands() (demands []demand) {
	for _, kind := range p.World.Catalog().Kinds() {
		if p.Marks.MaterialNeeded(kind) > 0 && p.Rules.Craftable(kind) {
			demands = append(demands, p.buildingDemands(kind)...)
		}
	}
	for _, order := range p.Standing.All() {
		if p.Standing.Foraged(order) == nil {
			demands = append(demands, demand{order.Item, order.Count, order.Priority, p.purposeOf(order), order.Recipe})
		}
	}
	slices.SortStableFunc(demands, func(a, b demand) int {
		return cmp.Or(b.priority-a.priority, cmp.Compare(a.purpose, b.purpose))
	})
	return demands
}

func (p *Planner) purposeOf(order Order) purpose {
	if !order.Keep {
		return toAdd
	}
	for _, kind := range p.World.Catalog().Kinds() {
		if kind.Name == order.Item && p.Rules.HasRecipe(kind) {
			return toKeep
		}
	}
	return toKeepAny
}

// buildingDemands returns a demand for each priority at which a material is to be built with.
func (p *Planner) buildingDemands(kind *world.Kind) (demands []demand) {
	for priority := rules.LowestPriority; priority <= rules.HighestPriority; priority++ {
		if count := p.Marks.MaterialNeededAt(kind, priority); count > 0 {
			demands = append(demands, toUseUp(kind, count, priority))
		}
	}
	return demands
}
