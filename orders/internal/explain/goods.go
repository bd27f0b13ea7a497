package explain

import (
	"fmt"
	"slices"
	"strings"

	"colony/internal/text"
	"colony/orders/internal/production"
	"colony/orders/internal/rules"
	"colony/world"
)

// cause is why goods are not there yet. The words and the verdict come from one
// walk down the chain, so that an alert and its text cannot disagree.
type cause struct {
	clauses string
	stuck   bool // the goods will not come without more orders

	// If labour is set, the last clause is about a tile that is out of reach for it. What is
	// in the way takes a search, so that is left until the words are wanted.
	labour    rules.Labour
	unreached world.Point
}

func delayed(format string, args ...any) cause { return cause{clauses: fmt.Sprintf(format, args...)} }

func stuck(format string, args ...any) cause {
	return cause{clauses: fmt.Sprintf(format, args...), stuck: true}
}

func locked(lock *rules.Lock) cause { return stuck("%s", lock.Reason()) }

// prefixed returns the cause with a clause before it.
func (c cause) prefixed(format string, args ...any) cause {
	c.clauses = fmt.Sprintf(format, args...) + "; " + c.clauses
	return c
}

// outOfReach returns the cause with the tile that its last clause says is out of reach.
func (c cause) outOfReach(unreached world.Point, labour rules.Labour) cause {
	c.unreached, c.labour = unreached, labour
	return c
}

// words returns the clauses of a cause, with what is in the way.
func (g *Goods) words(c cause) string {
	if c.labour == "" {
		return c.clauses
	}
	return c.clauses + g.diagnosis.obstacleTo(c.unreached, c.labour).asReason()
}

func (g *Goods) sentence(c cause) string {
	words := text.Capital(g.words(c))
	if strings.HasSuffix(words, "!") || strings.HasSuffix(words, "?") { // as a lock's hint may
		return words
	}
	return words + "."
}

// chain is the kinds that an explanation has come through, the latest last.
type chain []*world.Kind

// Goods says what the colony has, and why it has no more.
type Goods struct {
	colony    *Colony
	diagnosis *Diagnosis
	everHad   func(*world.Kind) bool // may be nil

	// These are worked out when first needed.
	cachedStock *production.Stock
	cachedPlan  *production.Plan
	materials   map[*world.Kind]cause
}

// NewGoods returns the explanations that go with a diagnosis. If everHad is not nil, it
// reports whether there has ever been any of a kind.
func NewGoods(d *Diagnosis, everHad func(*world.Kind) bool) *Goods {
	return &Goods{colony: d.colony, diagnosis: d, everHad: everHad, materials: map[*world.Kind]cause{}}
}

// Stock returns what the colony can get at.
func (g *Goods) Stock() *production.Stock {
	if g.cachedStock == nil {
		g.cachedStock = g.colony.Planner.CountStock()
	}
	return g.cachedStock
}

func (g *Goods) plan() *production.Plan {
	if g.cachedPlan == nil {
		g.cachedPlan = g.colony.Planner.PlanWith(g.Stock())
	}
	return g.cachedPlan
}

// Have counts the items that go toward a standing order for a name or a tag.
func (g *Goods) Have(item string) (count int) {
	for _, kind := range g.colony.World.Catalog().Kinds() {
		if g.colony.Rules.CountsToward(kind, item) {
			count += g.Stock().Total(kind)
		}
	}
	return count
}

// Overflow returns a loose item that a stockpile takes and none has room for, or zero.
// Waste does not count.
func (g *Goods) Overflow() world.ID {
	w, stockpiles := g.colony.World, g.colony.Stockpiles
	full := map[*world.Kind]bool{}
	for item := range w.All(world.Item) {
		loose := w.Holder(item) == 0 && g.colony.Claims.Unclaimed(item) >= w.Count(item)
		if !loose || !w.Seen(w.Place(item)) || stockpiles.PriorityOf(item) > 0 {
			continue
		}
		kind := w.Kind(item)
		if _, known := full[kind]; !known {
			full[kind] = !kind.Is(rules.WasteTag) && stockpiles.Full(kind)
		}
		if full[kind] && g.Stock().InReach(w.Place(item)) {
			return item
		}
	}
	return 0
}

// WhyStanding says what a standing order waits for, and whether it is stuck.
func (g *Goods) WhyStanding(order production.Order) (why string, isStuck bool) {
	if order.Keep && g.Have(order.Item) >= order.Count {
		return "There is enough.", false
	}
	var c cause
	if kind := g.colony.Planner.Standing.Foraged(order); kind != nil {
		c = g.whyNotForaged(kind)
	} else {
		c = g.whyNotMade(order.Item, order.Recipe, order.Priority, nil)
	}
	return g.sentence(c), c.stuck
}

// whyNoMaterial says why builders have too little of a kind. Many marks may ask.
func (g *Goods) whyNoMaterial(kind *world.Kind) cause {
	c, known := g.materials[kind]
	if !known {
		c = g.whyTooFew(kind, rules.DefaultPriority, nil)
		g.materials[kind] = c
	}
	return c
}

// whyTooFew says why there is too little of a kind. Of all the ways to get it, one
// that is working gives the answer; failing that, the one nearest to working.
func (g *Goods) whyTooFew(kind *world.Kind, priority int, through chain) cause {
	if slices.Contains(through, kind) || len(through) > production.MaxChain {
		return stuck("there is none to start with")
	}
	through = append(slices.Clip(through), kind)
	gathering, ordered := g.whyNotGathered(kind, through)
	if ordered && !gathering.stuck {
		return gathering
	}
	craftable := g.colony.Rules.Craftable(kind)
	crafting := stuck("the colony has no way to get more")
	if g.colony.Rules.HasRecipe(kind) {
		crafting = g.whyNotMade(kind.Name, "", priority, through)
	}
	source, labour := sourceOf(g.colony.Rules, kind)
	switch {
	case !crafting.stuck:
		return crafting
	case ordered:
		return gathering
	}
	if p, seen := g.seenOutOfReach(kind); seen {
		return stuck("what there is lies out of reach").outOfReach(p, rules.Haul)
	}
	switch {
	case labour == rules.Dig && g.Stock().Goods(kind) > 0:
		return stuck("too little has been mined")
	case labour == rules.Dig && g.everHad != nil && g.everHad(kind):
		return stuck("none is left, so more must be mined")
	case labour == rules.Dig:
		return stuck("none has been mined")
	case labour == rules.Harvest && farmFor(g.colony.Rules, source) != nil:
		return stuck("there is no %s", farmFor(g.colony.Rules, source).Label)
	case labour == rules.Harvest && !craftable:
		return stuck("no %s is marked for harvest", source.Label)
	}
	return crafting
}

func (g *Goods) seenOutOfReach(kind *world.Kind) (at world.Point, found bool) {
	w := g.colony.World
	for item := range w.All(world.Item) {
		if p := w.Place(item); w.Kind(item) == kind && w.Holder(item) == 0 && w.Seen(p) && !g.Stock().InReach(p) {
			return p, true
		}
	}
	return at, false
}
