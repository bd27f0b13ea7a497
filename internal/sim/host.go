package sim

import (
	"colony/internal/lua/script"
)

// host returns the game as scripts see it.
func (g *Game) host() script.Host {
	return script.Host{
		World: g.systems.World, Physics: g.systems.Physics, Walkers: g.systems.Walkers, Minds: g.systems.Minds, Orders: g.systems.Orders, Life: g.systems.Life, Combat: g.systems.Combat,
		HasRoom: g.systems.ScriptMaySpawn, Spawn: g.systems.SpawnForScript,
	}
}
