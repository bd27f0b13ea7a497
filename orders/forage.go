package orders

import (
	"slices"

	"colony/world"
)

// forageTicks is how often crops and wild plants are looked over.
const forageTicks = 50

// bears reports whether a tile is a plant that gives a kind, and grows again.
func (o *Orders) bears(tile *world.Tile, kind *world.Kind) bool {
	harvest := o.rules.tiles[tile.ID].harvest
	return harvest.gives(kind) && harvest.becomes != nil && harvest.becomes.Grows != nil
}

// wild returns the kind that an order is for, if that comes from plants and from no
// workshop. Otherwise it returns nil.
func (o *Orders) wild(order Standing) *world.Kind {
	if !order.Keep || slices.ContainsFunc(o.rules.recipes, func(r *Recipe) bool { return r.Makes.Kind.Is(order.Item) }) {
		return nil
	}
	kind, err := o.world.Catalog().Kind(order.Item, world.Item)
	if err != nil || !slices.ContainsFunc(o.world.Catalog().Tiles(), func(tile *world.Tile) bool { return o.bears(tile, kind) }) {
		return nil
	}
	return kind
}

// forage marks plants for the keep orders that only plants can fill.
func (o *Orders) forage() {
	for _, order := range o.standing {
		if kind := o.wild(order); kind != nil {
			o.markPlants(kind, order)
		}
	}
}

// markPlants sees that enough plants are marked to fill an order, from home outward.
func (o *Orders) markPlants(kind *world.Kind, order Standing) {
	count := o.takeStock()
	short := order.Count - count.stock[kind.Index]
	if short <= 0 || count.bases == nil {
		return
	}
	for p := range count.view.Explore(count.bases...) {
		if !o.bears(o.world.Tile(p), kind) || o.world.Forbidden(p) || !count.inReach(p) {
			continue
		}
		if o.marks.tiles.get(p) == nil {
			d := o.DraftClearing(Harvest, p.Around(0), false)
			d.marks[0].priority = order.Priority
			o.Place(d)
		}
		short -= countOf(kind, o.rules.tiles[o.world.Tile(p).ID].harvest.yields)
		if short <= 0 {
			return
		}
	}
}

func (q *inquiry) whyNotForaged(kind *world.Kind) cause {
	if c, found := q.whyNotGathered(kind, nil); found {
		return c
	}
	return cause{clauses: "no plant that gives " + kind.Plural + " is ready, and in reach"}
}

func (o *Orders) noteCrop(p world.Point) {
	o.crops.set(p, o.world.Seen(p) && o.rules.tiles[o.world.Tile(p).ID].crop)
}

// markCrops has ripe crops harvested, unless the colony has plenty.
func (o *Orders) markCrops() {
	const plenty = 40
	for p := range o.crops.all() {
		short := slices.ContainsFunc(o.rules.tiles[o.world.Tile(p).ID].harvest.yields, func(s world.Stack) bool { return o.world.Stock(s.Kind) < plenty })
		if short && o.marks.tiles.get(p) == nil && !o.world.Forbidden(p) {
			o.Place(o.DraftClearing(Harvest, p.Around(0), false))
		}
	}
}
