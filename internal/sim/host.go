package sim

import (
	"slices"

	"colony/internal/lua/script"
	"colony/world"
)

// host returns the game as scripts see it.
func (g *Game) host() script.Host {
	return script.Host{
		World: g.systems.World, Physics: g.systems.Physics, Walkers: g.systems.Walkers, Minds: g.systems.Minds, Orders: g.systems.Orders, Life: g.systems.Life, Combat: g.systems.Combat,
		HasRoom: g.hasRoom, Spawn: g.conjure,
	}
}

// hasRoom reports whether a script may add an entity. Its limit is lower than a
// scenario's for all but items, since a runaway script will go right up to it.
func (g *Game) hasRoom() bool {
	const mostActive = 20_000
	entities, active := 0, 0
	for _, kind := range g.Catalog().Kinds() {
		entities += g.systems.World.Census(kind)
		if kind.Class != world.Item {
			active += g.systems.World.Census(kind)
		}
	}
	return entities < mostEntities && active < mostActive
}

// conjure makes something for a script, or returns zero if there is no room.
func (g *Game) conjure(kind *world.Kind, at world.Point, count int) world.ID {
	const mostOnTile = 100
	if g.checkRoom(kind, at) != nil || !g.hasRoom() || len(slices.Collect(g.systems.World.At(at))) >= mostOnTile {
		return 0
	}
	if kind.Class == world.Item {
		return g.systems.World.Make(world.Stack{Kind: kind, Count: count}, at.Foot(), "conjured")
	}
	return g.spawnPlain(kind, at)
}
