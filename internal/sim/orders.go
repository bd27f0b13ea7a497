package sim

import (
	"fmt"
	"slices"

	"colony/orders"
	"colony/world"
)

func (g *Game) clear(c Command) (effect, error) {
	return effect{draft: g.systems.Orders.DraftClearing(orders.Labour(c.Verb), c.Area(), c.Flag)}, nil
}

func (g *Game) build(c Command) (effect, error) {
	blueprint, err := g.systems.Orders.Blueprint(c.Words[0])
	if err != nil {
		return effect{}, err
	}
	draft, err := g.systems.Orders.DraftBuilding(blueprint, c.From, c.To, c.Flag)
	return effect{draft: draft}, err
}

func (g *Game) shaft(c Command) (effect, error) {
	return effect{draft: g.systems.Orders.DraftShaft(c.Area(), c.Flag)}, nil
}

func (g *Game) vein(c Command) (effect, error) {
	draft, err := g.systems.Orders.DraftVein(c.From)
	return effect{draft: draft}, err
}

func (g *Game) connect(c Command) (effect, error) {
	draft, err := g.systems.Orders.DraftConnection(c.From)
	return effect{draft: draft}, err
}

func (g *Game) stockpile(c Command) (effect, error) {
	for _, word := range c.Words {
		if err := g.Catalog().CheckWord(world.Item, word); err != nil {
			return effect{}, err
		}
	}
	tiles := g.systems.Orders.Storable(c.Area())
	return effect{tiles: tiles, apply: func() { g.systems.Orders.Stockpile(tiles, slices.Compact(slices.Sorted(slices.Values(c.Words)))) }}, nil
}

// tilesWhere lists the tiles of a command's area that pass a test.
func tilesWhere(c Command, applies func(world.Point) bool) (tiles []world.Point) {
	for p := range c.Area().Points() {
		if applies(p) {
			tiles = append(tiles, p)
		}
	}
	return tiles
}

func (g *Game) forbid(c Command) (effect, error) {
	tiles := tilesWhere(c, func(p world.Point) bool { return !g.systems.World.Forbidden(p) })
	return effect{tiles: tiles, apply: func() { g.systems.Orders.Forbid(c.Area()) }}, nil
}

func (g *Game) cancel(c Command) (effect, error) {
	quarries := g.systems.Combat.Quarries()
	tiles := tilesWhere(c, func(p world.Point) bool {
		return g.systems.Orders.Ordered(p) || g.systems.World.Forbidden(p) || g.systems.Combat.Guarded(p) || slices.Contains(quarries, p)
	})
	return effect{tiles: tiles, apply: func() {
		g.systems.Orders.Cancel(tiles)
		g.systems.Combat.StandDown(tiles)
	}}, nil
}

func (g *Game) prioritise(c Command) (effect, error) {
	tiles := tilesWhere(c, g.systems.Orders.Ordered)
	return effect{tiles: tiles, apply: func() { g.systems.Orders.Prioritise(tiles, c.Priority) }}, nil
}

func (g *Game) order(c Command) (effect, error) {
	if c.Count > orders.MostStanding {
		return effect{}, fmt.Errorf("%d is over the limit of %d", c.Count, orders.MostStanding)
	}
	order := orders.Standing{Keep: c.Verb == "keep", Item: c.Words[0], Count: c.Count, Priority: c.Priority}
	return effect{apply: func() { g.systems.Orders.Order(order) }}, g.systems.Orders.CheckOrder(order)
}

func (g *Game) move(c Command) (effect, error) {
	id, err := g.Find(c.Who)
	if err == nil {
		err = g.systems.Orders.CheckMove(id, c.From)
	}
	return effect{tiles: []world.Point{c.From}, apply: func() { g.systems.Orders.Move(id, c.From) }}, err
}

// OrderKind is a kind of order that a mod has added, for "order NAME AREA".
type OrderKind struct {
	Name, Label, About, Key string
	Look                    world.Look
}

// OrderKinds lists the kinds of order that mods have added.
func (g *Game) OrderKinds() (kinds []OrderKind) {
	for _, k := range g.systems.Orders.Kinds() {
		kinds = append(kinds, OrderKind{k.Name, k.Label, k.About, k.Key, k.Look})
	}
	return kinds
}

func (g *Game) orderOfKind(c Command) (effect, error) {
	kind, err := world.Find("kind of order", c.Words[0], g.systems.Orders.Kinds(), func(k *orders.Kind) string { return k.Name })
	if err != nil {
		return effect{}, err
	}
	draft, err := g.systems.Orders.DraftOrder(kind, c.Area(), c.Flag)
	return effect{draft: draft}, err
}
