package orders

import (
	"fmt"
	"slices"

	"colony/internal/record"
	"colony/internal/text"
	"colony/world"
)

// MostStanding is the largest count that a standing order can have.
const MostStanding = 100_000

// Standing is an order for goods: to make a number more, or to keep a number.
type Standing struct {
	Keep     bool   // Count is a stock to keep up, and not a number still to make
	Item     string // the name of a kind, or a tag
	Count    int
	Priority int
}

// Standing lists the standing orders, oldest first.
func (o *Orders) Standing() []Standing { return slices.Clone(o.standing) }

// CheckOrder returns an error unless some recipe makes what an order names, by kind
// or by tag, or it is to keep something that plants give.
func (o *Orders) CheckOrder(order Standing) error {
	item := order.Item
	if len(o.recipesFor(item)) > 0 || o.wild(order) != nil {
		return nil
	}
	if o.wild(Standing{Keep: true, Item: item}) != nil {
		return fmt.Errorf("no workshop makes %s, but a keep order has it harvested", item)
	}
	if o.world.Catalog().CheckWord(world.Item, item) == nil {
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
		i, o.standing = len(o.standing), append(o.standing, Standing{Keep: order.Keep, Item: order.Item})
	}
	if !order.Keep && order.Count > 0 {
		order.Count = min(order.Count+o.standing[i].Count, MostStanding)
	}
	if was := o.standing[i]; o.revision != nil && was != order && was.Count+order.Count > 0 {
		o.revision.Standing = append(o.revision.Standing, record.RevisedStanding{Was: was.record(), Added: int32(order.Count - was.Count)})
	}
	o.standing[i] = order
	if order.Count == 0 {
		o.standing = slices.Delete(o.standing, i, i+1)
	}
}

// credit counts new goods toward the craft order that they were made for.
func (o *Orders) credit(made world.Stack, at world.Point) {
	i := slices.IndexFunc(o.standing, func(s Standing) bool { return !s.Keep && made.Kind.Is(s.Item) })
	if i < 0 {
		return
	}
	o.standing[i].Count -= made.Count
	if o.standing[i].Count <= 0 {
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

// counted reports whether a kind counts toward an order. For a tag, only what
// is made counts: raw mushrooms do not fill an order for food.
func (o *Orders) counted(kind *world.Kind, item string) bool {
	return kind.Name == item || kind.Is(item) && o.made(kind)
}

func (o *Orders) made(kind *world.Kind) bool {
	return slices.ContainsFunc(o.rules.recipes, func(recipe *Recipe) bool { return recipe.Makes.Kind == kind })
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
