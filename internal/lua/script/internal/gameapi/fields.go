package gameapi

import (
	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
	"colony/world"
)

// field is what Lua reads as entity.name.
type field struct {
	name string
	read fieldReader
}

type fieldReader func(*Env, world.ID) lua.LValue

func fields() []field {
	return []field{
		{"id", entityID},
		{"alive", entityAlive},
		{"kind", unlessGone(entityKind)},
		{"name", unlessGone(entityName)},
		{"title", unlessGone(entityTitle)},
		{"faction", unlessGone(entityFaction)},
		{"count", unlessGone(entityCount)},
		{"action", unlessGone(entityAction)},
		{"hostile", unlessGone(entityHostile)},
		{"on", unlessGone(entityOn)},
		{"memory", unlessGone(entityMemory)},
	}
}

// unlessGone makes a field that is nil once its entity has gone.
func unlessGone(read fieldReader) fieldReader {
	return func(env *Env, id world.ID) lua.LValue {
		if !env.world.Exists(id) {
			return lua.LNil
		}
		return read(env, id)
	}
}

func entityID(_ *Env, id world.ID) lua.LValue { return lua.LNumber(id) }

func entityAlive(env *Env, id world.ID) lua.LValue { return lua.LBool(env.world.Alive(id)) }

func entityKind(env *Env, id world.ID) lua.LValue { return lua.LString(env.world.Kind(id).Name) }

func entityName(env *Env, id world.ID) lua.LValue { return lua.LString(env.world.Name(id)) }

func entityTitle(env *Env, id world.ID) lua.LValue { return lua.LString(env.world.Title(id)) }

func entityFaction(env *Env, id world.ID) lua.LValue { return lua.LString(env.world.Faction(id)) }

func entityHostile(env *Env, id world.ID) lua.LValue {
	// One that has just died counts, for the handlers of its death.
	return lua.LBool(env.world.Kind(id).Class == world.Creature && env.host.Combat.HostileToColony(id))
}

func entityCount(env *Env, id world.ID) lua.LValue { return lua.LNumber(env.world.Count(id)) }

func entityAction(env *Env, id world.ID) lua.LValue {
	if action := env.host.Minds.Doing(id); action != nil {
		return lua.LString(action.Name)
	}
	return lua.LNil
}

func entityMemory(env *Env, id world.ID) lua.LValue {
	if env.Callbacks.Current().Access < callback.WriteMemory {
		return env.Memories.ForReading(id)
	}
	return env.Memories.ForWriting(id)
}
