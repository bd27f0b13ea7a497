package orders

import (
	"cmp"
	"fmt"
	"slices"

	"colony/ai/nav"
	"colony/internal/text"
	"colony/world"
)

// MostStanding is the largest count that a standing order can have.
const MostStanding = 100_000

// Standing is an order for goods: to make a number more, or to keep a number.
type Standing struct {
	Keep     bool
	Item     string // the name of a kind, or a tag
	Count    int
	Priority int
}

// Standing lists the standing orders, oldest first.
func (o *Orders) Standing() []Standing { return slices.Clone(o.standing) }

// CheckProduct returns an error unless some recipe makes an item with this name
// or tag.
func (o *Orders) CheckProduct(item string) error {
	if len(o.recipesFor(item)) > 0 {
		return nil
	}
	if o.world.Catalog().CheckItemWord(item) == nil {
		return fmt.Errorf("no workshop makes %s", item)
	}
	var products []string
	for _, recipe := range o.rules.recipes {
		products = append(append(products, recipe.Makes.Kind.Name), recipe.Makes.Kind.Tags...)
	}
	return text.Unknown("item", item, products)
}

// Order gives a standing order. A craft order adds to one for the same item, and
// a keep order replaces it. A count of zero ends either.
func (o *Orders) Order(order Standing) {
	i := slices.IndexFunc(o.standing, func(s Standing) bool { return s.Keep == order.Keep && s.Item == order.Item })
	if i < 0 {
		i, o.standing = len(o.standing), append(o.standing, Standing{})
	}
	if !order.Keep && order.Count > 0 {
		order.Count = min(order.Count+o.standing[i].Count, MostStanding)
	}
	if o.standing[i] = order; order.Count == 0 {
		o.standing = slices.Delete(o.standing, i, i+1)
	}
}

// credit counts new goods toward the craft order that they were made for.
func (o *Orders) credit(made world.Stack, at world.Point) {
	i := slices.IndexFunc(o.standing, func(s Standing) bool { return !s.Keep && made.Kind.Is(s.Item) })
	if i < 0 {
		return
	}
	if o.standing[i].Count -= made.Count; o.standing[i].Count <= 0 {
		o.standing = slices.Delete(o.standing, i, i+1)
		o.world.Logf(world.Plain, at, "The order for %s is filled.", made.Kind.Plural)
	}
}

func (o *Orders) recipesFor(item string) (recipes []*Recipe) {
	for _, recipe := range o.rules.recipes {
		if recipe.Makes.Kind.Is(item) {
			recipes = append(recipes, recipe)
		}
	}
	return recipes
}

// plan is what must be made to fill every order, all the way down the chain.
type plan struct {
	*Orders
	view   nav.View
	bases  []world.Point // where goods must be able to get to and from
	stock  []int         // by kind: in reach, carried or in workshops
	worn   []int
	spare  []int // stock that nothing has been planned for yet
	runs   []run // by recipe
	counts bool  // stock has been counted
}

type run struct{ batches, priority int }

// currentPlan returns the plan for this tick.
func (o *Orders) currentPlan() *plan {
	if o.forecast == nil {
		o.forecast = o.newPlan()
	}
	return o.forecast
}

func (o *Orders) newPlan() *plan {
	p := &plan{Orders: o, runs: make([]run, len(o.rules.recipes))}
	for _, order := range slices.SortedStableFunc(slices.Values(o.standing), func(a, b Standing) int { return b.Priority - a.Priority }) {
		if p.count(); order.Keep {
			order.Count -= p.draw(order.Item, order.Count, true)
		}
		p.make(order.Item, order.Count, order.Priority, 0)
	}
	for i, count := range o.marks.materials {
		if name := o.world.Catalog().Kinds()[i].Name; count > 0 && len(o.recipesFor(name)) > 0 {
			p.count()
			p.make(name, count-p.draw(name, count, false), DefaultPriority, 0)
		}
	}
	return p
}

// count takes stock, once.
func (p *plan) count() {
	if p.counts {
		return
	}
	w := p.world
	p.counts, p.stock, p.worn = true, make([]int, len(w.Catalog().Kinds())), make([]int, len(w.Catalog().Kinds()))
	for id := range p.Colonists() {
		if p.bases == nil || p.trades(id)&Craft.bit() != 0 && !p.Stranded(id) {
			p.view, p.bases = p.walkers.View(id), []world.Point{p.walkers.Whereabouts(id)}
			if p.trades(id)&Craft.bit() != 0 && !p.Stranded(id) {
				p.bases = p.Homes()
				break
			}
		}
	}
	for item := range w.All(world.Item) {
		switch holder := w.Holder(item); {
		case w.Worn(item) && p.colonists.Get(holder) != nil:
			p.worn[w.Kind(item).Index] += w.Count(item)
		case p.colonists.Get(holder) != nil || p.workshops.Get(holder) != nil || holder == 0 && p.inReach(w.Place(item)):
			p.stock[w.Kind(item).Index] += w.Count(item)
		}
	}
	p.spare = slices.Clone(p.stock)
}

func (p *plan) inReach(tile world.Point) bool {
	if p.count(); p.bases == nil {
		return false
	}
	tile, lands := p.view.Landing(tile)
	return lands && slices.ContainsFunc(p.bases, func(base world.Point) bool { return p.view.Reaches(base, tile) }) && p.view.ReachesAny(tile, p.bases)
}

// counted reports whether a kind counts toward an order. For a tag, only what
// is made counts: raw mushrooms do not fill an order for food.
func (o *Orders) counted(kind *world.Kind, item string) bool {
	return kind.Name == item || kind.Is(item) && len(o.recipesFor(kind.Name)) > 0
}

// draw sets aside up to count of an item from spare stock, and returns how many.
func (p *plan) draw(item string, count int, wornToo bool) (drawn int) {
	for i, kind := range p.world.Catalog().Kinds() {
		if !p.counted(kind, item) {
			continue
		}
		if wornToo {
			drawn += min(p.worn[i], count-drawn)
		}
		n := min(p.spare[i], count-drawn)
		p.spare[i], drawn = p.spare[i]-n, drawn+n
	}
	return drawn
}

// longestChain stops recipes that are made from each other.
const longestChain = 8

// make plans for count more of an item, and for the ingredients that it lacks.
func (p *plan) make(item string, count, priority, depth int) {
	recipe := p.recipeFor(item)
	if count <= 0 || recipe == nil || depth > longestChain {
		return
	}
	batches := (min(count, MostStanding) + recipe.Makes.Count - 1) / recipe.Makes.Count
	r := &p.runs[recipe.index]
	r.batches, r.priority = r.batches+batches, max(r.priority, priority)
	for _, takes := range recipe.Takes {
		need := min(takes.Count*batches, MostStanding)
		p.make(takes.Kind.Name, need-p.draw(takes.Kind.Name, need, false), priority, depth+1)
	}
}

// recipeFor chooses how to make an item: a recipe that is under way, or one that
// could start now, or at least one whose workshop stands.
func (p *plan) recipeFor(item string) *Recipe {
	recipes := p.recipesFor(item)
	if len(recipes) == 0 {
		return nil
	}
	merit := func(recipe *Recipe) int {
		switch {
		case p.underWay(recipe) > 0:
			return 3
		case !p.Built(recipe.Workshop):
			return 0
		case p.short(recipe, 0) == nil:
			return 2
		}
		return 1
	}
	return slices.MaxFunc(recipes, func(a, b *Recipe) int { return cmp.Compare(merit(a), merit(b)) })
}

// Built reports whether the colony has a building of a kind.
func (o *Orders) Built(kind *world.Kind) bool {
	for id := range o.fixtures.All() {
		if o.world.Kind(id) == kind && o.world.Seen(o.spot(id)) {
			return true
		}
	}
	return false
}

// short returns an ingredient that there is too little of for a recipe, after
// what other workshops than shop have set aside; or nil.
func (p *plan) short(recipe *Recipe, shop world.ID) *world.Stack {
	p.count()
	for i, takes := range recipe.Takes {
		left := p.stock[takes.Kind.Index]
		for id := range p.workshops.All() {
			if id != shop {
				left -= p.inside(id, takes.Kind) + p.undelivered(id, takes.Kind)
			}
		}
		if left < takes.Count {
			return &recipe.Takes[i]
		}
	}
	return nil
}
