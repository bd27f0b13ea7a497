package orders

import (
	"colony/orders/internal/production"
	"colony/world"
)

// MostStanding is the largest count that a standing order can have.
const MostStanding = production.MaxCount

// Standing is an order for goods: to make a number more, or to keep a number.
type Standing struct {
	Keep     bool   // Count is a stock to keep up, and not a number still to make
	Item     string // the name of a kind, or a tag, or of a recipe that makes nothing
	Count    int
	Priority int
	Recipe   string // the only one that may be used, or ""
}

// Standing lists the standing orders, oldest first.
func (o *Orders) Standing() (all []Standing) {
	for _, order := range o.standing.All() {
		all = append(all, Standing(order))
	}
	return all
}

// CheckOrder returns an error unless some recipe makes what an order names, by kind
// or by tag, or it is to keep something that plants give. Unless the count is zero, that
// recipe must not be locked.
func (o *Orders) CheckOrder(order Standing) error {
	return o.standing.CheckNew(production.Order(order))
}

// Order gives a standing order. A craft order adds to one for the same item and recipe,
// and a keep order replaces one for the same item. A count of zero ends either.
func (o *Orders) Order(order Standing) { o.standing.Give(production.Order(order)) }

// IsWorkshop reports whether an entity makes things.
func (o *Orders) IsWorkshop(id world.ID) bool { return o.workshops.Contains(id) }

// Making returns the recipe that a workshop is making, or nil.
func (o *Orders) Making(id world.ID) *Recipe {
	if recipe := o.workshops.Making(id); recipe != nil {
		return o.public.recipes[recipe.Index]
	}
	return nil
}

// Storable lists the tiles of an area that can be a stockpile: those that are
// open and have a floor, or will once their marks are done.
func (o *Orders) Storable(area world.Rect) []world.Point { return o.drafter.Storable(area) }

// Stockpile makes tiles a stockpile for the items that a filter names, by kind
// or by tag. An empty filter takes everything.
func (o *Orders) Stockpile(tiles []world.Point, filter []string) { o.editor.Stockpile(tiles, filter) }

// StockpileAt returns the filter and the priority of a tile's stockpile, if it has one.
func (o *Orders) StockpileAt(p world.Point) (filter []string, priority int, ok bool) {
	if s := o.stockpiles.At(p); s != nil {
		return s.Filter, s.Priority, true
	}
	return nil, 0, false
}
