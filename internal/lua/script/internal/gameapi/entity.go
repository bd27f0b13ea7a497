package gameapi

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/entity"
	"colony/internal/text"
	"colony/world"
)

// method is what Lua calls as entity:name(...). Called on an entity that is gone it
// does nothing, and returns nil.
type method struct {
	name  string
	needs callback.Access
	steps int
	run   func(*call, world.ID) lua.LValue
}

func methods() []method {
	return slices.Concat(queryMethods(), changeMethods(), motionMethods(), signalMethods(), machineMethods(), roomMethods(), identityMethods(), tieMethods())
}

func (env *Env) newMethod(m method) *lua.LFunction {
	return env.VM.NewFunction(func(state *lua.LState) (lua.LValue, error) {
		id, ok := entity.ID(state.Get(1))
		if !ok {
			return nil, fmt.Errorf("call a method with a colon, as in self:%s()", m.name)
		}
		c := &call{Env: env, state: state, name: m.name, read: 1}
		c.begin(m.needs, m.steps)
		if !env.world.Exists(id) {
			return lua.LNil, nil
		}
		return m.run(c, id), nil
	})
}

// NewEntityMetatable returns the metatable that gives handles their fields and methods.
func (env *Env) NewEntityMetatable() *lua.LTable {
	var names []string
	members := map[string]fieldReader{}
	for _, f := range fields() {
		names = append(names, f.name)
		members[f.name] = f.read
	}
	for _, m := range methods() {
		fn := env.newMethod(m)
		names = append(names, m.name)
		members[m.name] = func(*Env, world.ID) lua.LValue { return fn }
	}
	get := func(state *lua.LState) (lua.LValue, error) {
		id, _ := entity.ID(state.Get(1))
		name := state.CheckString(2)
		if read := members[name]; read != nil {
			return read(env, id), nil
		}
		return nil, text.UnknownMember("field", name, names)
	}
	set := func(*lua.LState) (lua.LValue, error) {
		return nil, errors.New("an entity's fields cannot be set; keep what it should remember in self.memory")
	}
	metatable := env.VM.NewProxyMetatable(get, set)
	metatable.RawSetString("__eq", env.VM.State().NewFunction(entitiesEqual))
	metatable.RawSetString("__tostring", env.VM.NewFunction(env.entityToString))
	return metatable
}

// entitiesEqual compares ids, because a handle that was saved comes back as another object.
func entitiesEqual(state *lua.LState) int {
	a, _ := entity.ID(state.Get(1))
	b, _ := entity.ID(state.Get(2))
	state.Push(lua.LBool(a == b))
	return 1
}

func (env *Env) entityToString(state *lua.LState) (lua.LValue, error) {
	if id, _ := entity.ID(state.Get(1)); env.world.Exists(id) {
		return lua.LString(env.world.Title(id)), nil
	}
	return lua.LString("something that is gone"), nil
}

// isCreature reports whether an entity is a living creature.
func (env *Env) isCreature(id world.ID) bool {
	return env.world.Alive(id) && env.host.Walkers.Walks(id)
}

// isMovable reports whether an entity is alive, is no building, and is not held.
func (env *Env) isMovable(id world.ID) bool {
	return env.world.Alive(id) && env.world.Kind(id).Class != world.Building && env.world.Holder(id) == 0
}
