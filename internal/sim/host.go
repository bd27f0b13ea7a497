package sim

import (
	"slices"

	"colony/internal/life"
	"colony/internal/script"
	"colony/orders"
	"colony/world"
)

// host returns the game as scripts see it.
func (g *Game) host() script.Host {
	return script.Host{
		World: g.world, Physics: g.physics, Walkers: g.walkers, Minds: g.minds, Orders: g.orders, Life: g.life, Combat: g.combat,
		HasRoom: g.hasRoom, Spawn: g.conjure,
	}
}

// hasRoom reports whether a script may add an entity. Its limit is lower than a
// scenario's for all but items, since a runaway script will go right up to it.
func (g *Game) hasRoom() bool {
	const mostActive = 20_000
	entities, active := 0, 0
	for _, kind := range g.Catalog().Kinds() {
		if entities += g.world.Census(kind); kind.Class != world.Item {
			active += g.world.Census(kind)
		}
	}
	return entities < mostEntities && active < mostActive
}

// conjure makes something for a script, or returns zero if there is no room.
func (g *Game) conjure(kind *world.Kind, at world.Point, count int) world.ID {
	const mostOnTile = 100
	if g.checkRoom(kind, at) != nil || !g.hasRoom() || len(slices.Collect(g.world.At(at))) >= mostOnTile {
		return 0
	}
	if kind.Class == world.Item {
		return g.world.Make(world.Stack{Kind: kind, Count: count}, at.Foot(), "conjured")
	}
	id := g.world.Spawn(kind, at.Foot())
	if kind.Class == world.Creature {
		_ = g.life.Bear(id, life.Birth{}) // a plain birth names nothing that could be wrong
		g.life.Christen(id)
	}
	return id
}

// OrderKind is a kind of order that a mod has added, for "order NAME AREA".
type OrderKind struct {
	Name, Label, About, Key string
	Look                    world.Look
}

// OrderKinds lists the kinds of order that mods have added.
func (g *Game) OrderKinds() (kinds []OrderKind) {
	for _, k := range g.orders.Kinds() {
		kinds = append(kinds, OrderKind{k.Name, k.Label, k.About, k.Key, k.Look})
	}
	return kinds
}

func (g *Game) orderOfKind(c Command) (effect, error) {
	kind, err := world.Find("kind of order", c.Words[0], g.orders.Kinds(), func(k *orders.Kind) string { return k.Name })
	if err != nil {
		return effect{}, err
	}
	draft, err := g.orders.DraftOrder(kind, c.Area(), c.Flag)
	return effect{draft: draft}, err
}

// inFull gives a command's words their namespaces, so that a player can type nest
// for magpie:nest, unless something else is called that too.
func (g *Game) inFull(words []string) []string {
	words = slices.Clone(words)
	for i, word := range words {
		words[i] = g.scripts.FullName(word)
	}
	return words
}
