package orders

import (
	"fmt"
	"slices"
	"strings"

	"colony/internal/text"
	"colony/world"
)

// Why says in plain sentences what the order on a tile waits for, down to the
// root cause, or what the workshop there is about.
func (q *Inquiry) Why(p world.Point) string {
	if m := q.markOver(p); m != nil {
		return q.explain(m, nil)
	}
	if id := q.covered.get(p); q.workshops.Get(id) != nil && q.world.Seen(p) {
		return q.WhyWorkshop(id)
	}
	return fmt.Sprintf("There is no order at %v.", p)
}

// Name says what a mark is for: "dig stone", "build a ladder".
func (o *Orders) Name(p world.Point) string {
	m := o.markOver(p)
	switch {
	case m == nil:
		return ""
	case m.building() != nil:
		return "build a " + m.build.Look.Label
	case m.clear == Remove && o.covered.get(m.at) != 0:
		return "remove " + o.world.Title(o.covered.get(m.at))
	case !o.world.Seen(m.at):
		return "dig unseen ground"
	}
	return string(m.clear) + " " + o.world.Tile(m.at).Label
}

// explain follows a chain of marks. It is given those that it has been through.
func (q *Inquiry) explain(m *mark, through []*mark) string {
	w, f := q.world, q.find(m)
	switch f.blocked {
	case NoMaterial:
		return fmt.Sprintf("It needs %v; %s.", *f.lacks, q.whyNone(f.lacks.Kind, 0))
	case Occupied:
		return w.Subject(f.who) + " is in the way."
	case WouldTrap:
		return q.explainDanger(m, f)
	case Unreachable:
		if !q.anyoneDoes(m.labour()) {
			return fmt.Sprintf("Nobody in the colony is set to %s.", m.labour())
		}
		return "Nobody can get within reach of it. Dig or build a way there, or order connect."
	case Behind:
		sentence := fmt.Sprintf("It waits for the order to %s at %v", q.Name(f.first.at), f.first.at)
		if f.cuts {
			sentence += ", which it would cut off"
		}
		if root := q.rootOf(m, through); root != nil {
			return fmt.Sprintf("%s. At %v: %s", sentence, root.at, q.explain(root, nil))
		}
		return sentence + "."
	}
	if worker := q.worker(m); worker != 0 && w.Place(worker).Distance(m.at) <= armsReach && m.progress > 0 {
		return w.Subject(worker) + " is at work on it."
	} else if worker != 0 {
		return w.Subject(worker) + " is on the way."
	}
	if b := m.building(); b != nil && slices.ContainsFunc(b.Cost, q.allSpokenFor) {
		return "Its materials are in other hands for now."
	}
	return "It waits for a free dwarf."
}

// rootOf returns the blocked mark at the end of a chain of waiting ones, if any.
func (q *Inquiry) rootOf(m *mark, through []*mark) *mark {
	for ; q.find(m).blocked == Behind; m = q.find(m).first {
		if slices.Contains(through, m) {
			return nil
		}
		through = append(through, m)
	}
	if q.find(m).blocked == "" {
		return nil
	}
	return m
}

func (q *Inquiry) explainDanger(m *mark, f finding) string {
	if f.spoils != "" {
		return fmt.Sprintf("It would cut off or undermine %s. Force the order to do it anyway.", f.spoils)
	}
	if below := m.at.Below(); m.clear == Dig && !q.world.Seen(below) && !q.world.Shape(below).Has(world.Solid) {
		return "The ground sounds hollow, and there is nowhere safe to stand. Build a ladder or a platform by it."
	}
	if f.digger {
		return q.world.Subject(f.who) + " could not get back home from there. Build a ladder, or force the order."
	}
	return q.world.Subject(f.who) + " would be cut off from home, or fall too far."
}

func (q *Inquiry) anyoneDoes(labour Labour) bool {
	return slices.ContainsFunc(q.parties, func(p *party) bool { return p.labours&labour.bit() != 0 })
}

func (q *Inquiry) allSpokenFor(cost world.Stack) bool {
	for item := range q.world.All(world.Item) {
		if q.world.Kind(item) == cost.Kind && q.world.Holder(item) == 0 {
			cost.Count -= q.unclaimed(item)
		}
	}
	return cost.Count > 0
}

func (q *Inquiry) production() *plan {
	if q.plan == nil {
		q.plan = q.newPlan()
		q.plan.count()
	}
	return q.plan
}

// InStock counts the items of a kind that the colony can get at.
func (q *Inquiry) InStock(kind *world.Kind) int { return q.production().stock[kind.Index] }

// Have counts the items that go toward a standing order.
func (q *Inquiry) Have(item string) (count int) {
	for i, kind := range q.world.Catalog().Kinds() {
		if q.counted(kind, item) {
			count += q.production().stock[i] + q.production().worn[i]
		}
	}
	return count
}

// WhyStanding says what a standing order waits for, and whether it is stuck.
func (q *Inquiry) WhyStanding(order Standing) (why string, stuck bool) {
	if order.Keep && q.Have(order.Item) >= order.Count {
		return "There is enough.", false
	}
	recipe := q.production().recipeFor(order.Item)
	return text.Capital(q.whyNotMade(recipe, 0)) + ".", !q.comes(recipe, 0)
}

// comes reports whether a recipe will be made without more orders.
func (q *Inquiry) comes(recipe *Recipe, depth int) bool {
	if recipe == nil || depth > longestChain || !q.Built(recipe.Workshop) {
		return false
	}
	lacks := q.production().short(recipe, 0)
	if q.underWay(recipe) > 0 || lacks == nil {
		return true
	}
	_, _, marked := q.sourceOf(lacks.Kind)
	return marked != nil && q.find(marked).blocked == "" || q.growing(lacks.Kind) || q.comes(q.production().recipeFor(lacks.Kind.Name), depth+1)
}

// WhyWorkshop says what a workshop is making or waiting for.
func (q *Inquiry) WhyWorkshop(id world.ID) string {
	if recipe := q.Making(id); recipe != nil {
		return text.Capital(q.progressOf(id)) + "."
	}
	for _, recipe := range q.rules.recipes {
		if recipe.Workshop == q.world.Kind(id) && q.production().runs[recipe.index].batches > q.underWay(recipe) {
			return text.Capital(q.whyNotMade(recipe, 0)) + "."
		}
	}
	return q.world.Subject(id) + " has no orders."
}

// progressOf is a clause about a workshop that has a recipe in hand.
func (q *Inquiry) progressOf(id world.ID) string {
	shop, title := q.workshops.Get(id), q.world.Title(id)
	var awaited []string
	for _, takes := range shop.recipe.Takes {
		if missing := q.undelivered(id, takes.Kind); missing > 0 {
			awaited = append(awaited, world.Stack{Kind: takes.Kind, Count: missing}.String())
		}
	}
	worker := q.ledger.first(target{entity: id})
	switch {
	case awaited != nil && !q.anyoneDoes(Haul):
		return title + " waits for " + text.Join(awaited, "and") + "; nobody is set to haul"
	case awaited != nil:
		return title + " waits for " + text.Join(awaited, "and") + " to be brought"
	case worker != 0:
		return fmt.Sprintf("%s is making %v at %s", q.world.Title(worker), shop.recipe.Makes, title)
	case !q.anyoneDoes(Craft):
		return title + " is ready; nobody is set to craft"
	}
	return title + " waits for a free dwarf"
}

// whyNotMade is clauses that follow a recipe down to what holds it up.
func (q *Inquiry) whyNotMade(recipe *Recipe, depth int) string {
	shopName, reachable := recipe.Workshop.Label, false
	for id, shop := range q.workshops.All() {
		if shop.recipe == recipe {
			return q.progressOf(id)
		}
		reachable = reachable || q.world.Kind(id) == recipe.Workshop && q.production().inReach(q.spot(id))
	}
	lacks := q.production().short(recipe, 0)
	switch {
	case !q.Built(recipe.Workshop):
		return fmt.Sprintf("no %s has been built to make %s", shopName, recipe.Makes.Kind.Plural)
	case !reachable:
		return fmt.Sprintf("nobody can get to the %s", shopName)
	case lacks == nil:
		return fmt.Sprintf("the %s will make %s next", shopName, recipe.Makes.Kind.Plural)
	}
	return fmt.Sprintf("the %s needs %v; %s", shopName, *lacks, q.whyNone(lacks.Kind, depth+1))
}

// whyNone is clauses that say why there is too little of a kind.
func (q *Inquiry) whyNone(kind *world.Kind, depth int) string {
	p := q.production()
	if recipe := p.recipeFor(kind.Name); recipe != nil && depth <= longestChain {
		return q.whyNotMade(recipe, depth)
	}
	source, labour, marked := q.sourceOf(kind)
	none := "none has been "
	if p.stock[kind.Index] > 0 {
		none = "too little has been "
	}
	switch {
	case marked != nil && depth <= longestChain && q.find(marked).blocked != "" && q.find(marked).blocked != NoMaterial:
		return fmt.Sprintf("the order to %s at %v is held up (%s)", q.Name(marked.at), marked.at, strings.ReplaceAll(string(q.find(marked).blocked), "_", " "))
	case marked != nil:
		return fmt.Sprintf("more will come from the order to %s at %v", q.Name(marked.at), marked.at)
	case q.growing(kind):
		return "more is still growing"
	case q.seenOutOfReach(kind):
		return "what there is lies out of reach"
	case labour == Dig:
		return none + "mined"
	case labour == Harvest:
		return none + "harvested; it comes from " + source.Label
	}
	return "the colony has too little, and no way to get more"
}

func (q *Inquiry) seenOutOfReach(kind *world.Kind) bool {
	for item := range q.world.All(world.Item) {
		if p := q.world.Place(item); q.world.Kind(item) == kind && q.world.Holder(item) == 0 && q.world.Seen(p) && !q.production().inReach(p) {
			return true
		}
	}
	return false
}

func (t *task) gives(kind *world.Kind) bool {
	return t != nil && slices.ContainsFunc(t.yields, func(s world.Stack) bool { return s.Kind == kind })
}

// sourceOf finds a tile that yields a kind, by which labour, and a mark on such a
// tile if there is one: one that is not blocked, if possible.
func (q *Inquiry) sourceOf(kind *world.Kind) (source *world.Tile, labour Labour, marked *mark) {
	for i, rules := range slices.Backward(q.rules.tiles) {
		if rules.dig.gives(kind) {
			source, labour = q.world.Catalog().Tiles()[i], Dig
		} else if rules.harvest.gives(kind) {
			source, labour = q.world.Catalog().Tiles()[i], Harvest
		}
	}
	for _, m := range q.marks.tiles.all() {
		if q.world.Seen(m.at) && q.taskFor(m).gives(kind) {
			if marked = m; q.find(m).blocked == "" {
				break
			}
		}
	}
	return source, labour, marked
}

// growing reports whether a crop that yields a kind has been planted.
func (q *Inquiry) growing(kind *world.Kind) bool {
	for tile := range q.world.Growing() {
		if rules := q.rules.tiles[tile.ID]; rules.crop && rules.harvest.gives(kind) {
			return true
		}
	}
	return false
}

// IsWorkshop reports whether an entity makes things.
func (o *Orders) IsWorkshop(id world.ID) bool { return o.workshops.Get(id) != nil }

// Errand says what a worker's claims are for, as the end of a sentence about it.
func (o *Orders) Errand(id world.ID) string {
	for _, c := range slices.Backward(o.ledger.of(id)) {
		switch c.kind {
		case siteTarget:
			return fmt.Sprintf(": the order to %s at %v", o.Name(c.at), c.at)
		case shelfTarget:
			return fmt.Sprintf(" %v to the stockpile at %v", world.Stack{Kind: c.item, Count: c.count}, c.at)
		case deliveryTarget:
			return fmt.Sprintf(" %v to %s", world.Stack{Kind: c.item, Count: c.count}, o.world.Title(c.entity))
		case entityTarget:
			if recipe := o.Making(c.entity); recipe != nil {
				return fmt.Sprintf(" %v at %s", recipe.Makes, o.world.Title(c.entity))
			}
		}
	}
	return ""
}
