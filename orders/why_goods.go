package orders

import (
	"fmt"
	"slices"

	"colony/internal/text"
	"colony/world"
)

// cause is why goods are not there yet. The words and the verdict come from one
// walk down the chain, so that an alert and its text cannot disagree.
type cause struct {
	clauses string
	stuck   bool // they will not come without more orders
}

func (c cause) after(format string, args ...any) cause {
	return cause{fmt.Sprintf(format, args...) + c.clauses, c.stuck}
}

func (c cause) sentence() string { return text.Capital(c.clauses) + "." }

// chain is the kinds that an explanation has come through, the last one last.
type chain []*world.Kind

func (q *inquiry) whyStanding(order Standing) (why string, stuck bool) {
	if order.Keep && q.have(order.Item) >= order.Count {
		return "There is enough.", false
	}
	if kind := q.wild(order); kind != nil {
		c := q.whyNotForaged(kind)
		return c.sentence(), c.stuck
	}
	c := q.whyNotMade(order.Item, order.Priority, nil)
	return c.sentence(), c.stuck
}

func (q *inquiry) whyWorkshop(id world.ID) string {
	p := q.production()
	switch {
	case q.Making(id) != nil:
		return q.progressOf(id).sentence()
	case !p.inReach(q.spot(id)):
		return "Nobody can get to " + q.world.Title(id) + "."
	}
	if next := p.next(id); next.recipe != nil {
		return q.whyNotStarted(next.recipe, next.priority, nil).sentence()
	}
	for r := range p.open(id) {
		return q.whyNotStarted(r.recipe, r.priority, nil).sentence()
	}
	return q.world.Subject(id) + " has nothing to make."
}

func (q *inquiry) gathering(kind *world.Kind) bool {
	c, found := q.whyNotGathered(kind, nil)
	return found && !c.stuck
}

// progressOf is about a workshop that has a recipe in hand.
func (q *inquiry) progressOf(id world.ID) cause {
	title, makes := q.world.Title(id), some(q.Making(id).Makes)
	var awaited []string
	for _, stack := range q.missing(id) {
		awaited = append(awaited, some(stack))
	}
	switch worker := q.ledger.first(target{entity: id}); {
	case worker != 0:
		return cause{clauses: fmt.Sprintf("%s is making %s at %s", q.world.Title(worker), makes, title)}
	case awaited != nil && !q.anyoneDoes(Haul):
		return cause{fmt.Sprintf("%s waits for %s; nobody is set to haul", title, text.Join(awaited, "and")), true}
	case !q.anyoneDoes(Craft):
		return cause{fmt.Sprintf("%s is to make %s; nobody is set to craft", title, makes), true}
	case awaited != nil && q.ledger.first(target{kind: deliveryTarget, entity: id}) == 0:
		return cause{clauses: fmt.Sprintf("%s is to make %s, once %s brings %s", title, makes, q.freeHands(Haul), text.Join(awaited, "and"))}
	case awaited != nil:
		return cause{clauses: fmt.Sprintf("%s is to make %s, and waits for %s to be brought", title, makes, text.Join(awaited, "and"))}
	}
	return cause{clauses: fmt.Sprintf("%s waits for %s to make %s", title, q.freeHands(Craft), makes)}
}

// whyNotMade is about an item that some recipe makes.
func (q *inquiry) whyNotMade(item string, priority int, through chain) cause {
	for id, shop := range q.workshops.All() {
		if shop.recipe != nil && shop.recipe.Makes.Kind.Is(item) {
			return q.progressOf(id)
		}
	}
	p := q.production()
	recipe := p.recipeFor(item, priority)
	// A more urgent order may be waiting for the same thing.
	return q.whyNotStarted(recipe, max(priority, p.priorityOf(recipe, 0)), through)
}

func (q *inquiry) whyNotStarted(recipe *Recipe, priority int, through chain) cause {
	p, shop := q.production(), recipe.Workshop.Label
	if !p.workable(recipe) {
		return q.whyNoWorkshop(recipe, through)
	}
	var first *cause
	for _, lacks := range p.short(recipe, priority, 0) {
		c, have := q.whyNone(lacks.Kind, priority, through), p.stock[lacks.Kind.Index]
		switch {
		case have >= lacks.Count:
			c = c.after("the %s needs %s, but what there is has been set aside for other work; ", shop, some(lacks))
		case len(through) == 0:
			c = c.after("the %s needs %s; ", shop, some(lacks))
		case have == 0:
			c = c.after("the %s has no %s; ", shop, lacks.Kind.Plural)
		default:
			c = c.after("the %s is short of %s; ", shop, lacks.Kind.Plural)
		}
		// What will never come matters more than what is on its way.
		if c.stuck {
			return c
		}
		if first == nil {
			first = &c
		}
	}
	if first != nil {
		return *first
	}
	if !p.anyIdle(recipe.Workshop) {
		for id, busy := range q.workshops.All() {
			if q.world.Kind(id) == recipe.Workshop && busy.recipe != nil {
				if c := q.progressOf(id); c.stuck {
					return c
				}
				return cause{clauses: fmt.Sprintf("the %s must first make %s", shop, some(busy.recipe.Makes))}
			}
		}
	}
	return cause{clauses: fmt.Sprintf("the %s is about to make %s", shop, some(recipe.Makes))}
}

func (q *inquiry) whyNoWorkshop(recipe *Recipe, through chain) cause {
	shop := recipe.Workshop.Label
	if c, planned := q.whyNotDone(through, func(m *mark) bool { return m.build != nil && m.build.kind == recipe.Workshop }); planned {
		return c.after("there is no %s yet; ", shop)
	}
	if q.Built(recipe.Workshop) {
		return cause{"nobody can get to the " + shop, true}
	}
	return cause{fmt.Sprintf("no %s has been built to make %s", shop, recipe.Makes.Kind.Plural), true}
}

// shortage says why builders have too little of a kind. Many marks may ask.
func (q *inquiry) shortage(kind *world.Kind) cause {
	c, known := q.production().shortages[kind]
	if !known {
		c = q.whyNone(kind, DefaultPriority, nil)
		q.plan.shortages[kind] = c
	}
	return c
}

// whyNone says why there is too little of a kind. Of all the ways to get it, one
// that is working gives the answer; failing that, the one nearest to working.
func (q *inquiry) whyNone(kind *world.Kind, priority int, through chain) cause {
	if slices.Contains(through, kind) || len(through) > longestChain {
		return cause{"there is none to start with", true}
	}
	through = append(slices.Clip(through), kind)
	gathered, ordered := q.whyNotGathered(kind, through)
	if ordered && !gathered.stuck {
		return gathered
	}
	made := cause{"the colony has no way to get more", true}
	if q.made(kind) {
		made = q.whyNotMade(kind.Name, priority, through)
	}
	switch source, labour := q.sourceOf(kind); {
	case !made.stuck:
		return made
	case ordered:
		return gathered
	case q.seenOutOfReach(kind):
		return cause{"what there is lies out of reach", true}
	case labour == Dig && q.inStock(kind) > 0:
		return cause{"too little has been mined", true}
	case labour == Dig && q.had != nil && q.had(kind):
		return cause{"none is left, so more must be mined", true}
	case labour == Dig:
		return cause{"none has been mined", true}
	case labour == Harvest && q.bedFor(source) != nil:
		return cause{fmt.Sprintf("no %s has been built", q.bedFor(source).Label), true}
	case labour == Harvest && !q.made(kind):
		return cause{fmt.Sprintf("no %s is marked for harvest", source.Label), true}
	}
	return made
}

// whyNotGathered is about the marks and crops that will yield a kind, if any.
func (q *inquiry) whyNotGathered(kind *world.Kind, through chain) (c cause, found bool) {
	source, _ := q.sourceOf(kind)
	if source == nil {
		return c, false
	}
	bed := q.bedFor(source)
	c, found = q.whyNotDone(through, func(m *mark) bool {
		return q.world.Seen(m.at) && q.taskFor(m).gives(kind) || bed != nil && m.build != nil && m.build.tile == bed
	})
	switch {
	case found && !c.stuck:
		return c, true
	case q.growing(kind) && !q.anyoneDoes(Harvest):
		return cause{"nobody is set to harvest", true}, true
	case q.growing(kind):
		return cause{clauses: "the next crop is still growing"}, true
	}
	return c, found
}

// whyNotDone is about the marks that suit, if there are any: one that is going
// ahead if possible, and else the first.
func (q *inquiry) whyNotDone(through chain, suits func(*mark) bool) (c cause, found bool) {
	for _, m := range q.marks.tiles.all() {
		if !suits(m) {
			continue
		}
		if this := q.holdUp(m, through); !this.stuck {
			return this, true
		} else if !found {
			c, found = this, true
		}
	}
	return c, found
}

// holdUp says in short what a mark that goods depend on is waiting for.
func (q *inquiry) holdUp(m *mark, through chain) cause {
	if root := q.rootOf(m); root != nil {
		m = root
	}
	order := fmt.Sprintf("the order to %s at %v", q.Name(m.at), m.at)
	if m.clear != "" && m.build != nil {
		order += ", to make room for " + text.Indefinite(m.build.Look.Label) + ","
	}
	switch f := q.find(m); {
	case f.blocked == NoMaterial:
		return q.whyNone(f.lacks.Kind, m.priority, through).after("%s needs %s; ", order, some(*f.lacks))
	case f.blocked == Unreachable && !q.anyoneDoes(m.labour()):
		return cause{"nobody is set to " + string(m.labour()), true}
	case f.blocked == Unreachable:
		return cause{order + " is out of reach", true}
	case f.blocked == WouldTrap && !q.passes(m.at):
		return cause{order + " is not safe to do", true}
	}
	return cause{clauses: order + " has yet to be done"}
}

func (q *inquiry) seenOutOfReach(kind *world.Kind) bool {
	for item := range q.world.All(world.Item) {
		if p := q.world.Place(item); q.world.Kind(item) == kind && q.world.Holder(item) == 0 && q.world.Seen(p) && !q.production().inReach(p) {
			return true
		}
	}
	return false
}

func (t *task) gives(kind *world.Kind) bool { return t != nil && countOf(kind, t.yields) > 0 }

// sourceOf finds the first tile that yields a kind, and by which labour.
func (q *inquiry) sourceOf(kind *world.Kind) (*world.Tile, Labour) {
	for i, rules := range q.rules.tiles {
		if rules.dig.gives(kind) {
			return q.world.Catalog().Tiles()[i], Dig
		}
		if rules.harvest.gives(kind) {
			return q.world.Catalog().Tiles()[i], Harvest
		}
	}
	return nil, ""
}

// bedFor returns the tile that is built in order to grow a crop, or nil.
func (q *inquiry) bedFor(crop *world.Tile) *world.Tile {
	for _, b := range q.rules.blueprints {
		if b.tile != nil && b.tile.Grows != nil && b.tile.Grows.Into == crop.Name {
			return b.tile
		}
	}
	return nil
}

// growing reports whether a crop that yields a kind is coming up, or is ripe and
// about to be marked.
func (q *inquiry) growing(kind *world.Kind) bool {
	yields := func(tile *world.Tile) bool {
		return q.rules.tiles[tile.ID].crop && q.rules.tiles[tile.ID].harvest.gives(kind)
	}
	for tile := range q.world.Growing() {
		if yields(tile) {
			return true
		}
	}
	for p := range q.crops.all() {
		if yields(q.world.Tile(p)) && q.marks.tiles.get(p) == nil && !q.world.Forbidden(p) {
			return true
		}
	}
	return false
}
