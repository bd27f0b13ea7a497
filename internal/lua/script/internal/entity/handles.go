// Package entity is how scripts refer to creatures, items, buildings and missiles.
//
// [Handles] are the Lua values that stand for entities, [Memories] are the saved
// tables that scripts keep for each, and [Filters] are the words that pick some out.
// The fields and methods of a handle are in package gameapi.
package entity

import (
	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/vm"
	"colony/world"
	"colony/world/fixed"
)

// Handles makes the values that stand for entities in Lua. The zero value is ready,
// once it has a metatable and is bound.
type Handles struct {
	Metatable *lua.LTable // of every handle

	world *world.World
	cache world.Table[*lua.LUserData]
}

// Bind joins the handles to a world.
func (h *Handles) Bind(w *world.World) { h.world = w }

// ID returns the entity that a value stands for, if it is a handle.
func ID(value lua.LValue) (world.ID, bool) {
	handle, ok := vm.HandleOf(value)
	return world.ID(handle), ok
}

// New makes a handle without the cache. It is for [vm.Options].
func (h *Handles) New(id vm.Handle) *lua.LUserData {
	return &lua.LUserData{Value: id, Metatable: h.Metatable}
}

// Of returns the handle of an entity, even of one that is gone.
func (h *Handles) Of(id world.ID) *lua.LUserData {
	if !h.world.Exists(id) {
		return h.New(vm.Handle(id))
	}
	cached := h.cache.Add(id)
	if *cached == nil {
		*cached = h.New(vm.Handle(id))
	}
	return *cached
}

// OfLiving returns the handle of an entity that is alive, and otherwise nil.
func (h *Handles) OfLiving(id world.ID) lua.LValue {
	if !h.world.Alive(id) {
		return lua.LNil
	}
	return h.Of(id)
}

// Delete forgets an entity that is gone.
func (h *Handles) Delete(id world.ID) { h.cache.Delete(id) }

// ToValue reads an entity, a tile or a number for a mind. True is 1. Nil, false and
// a dead entity are the empty value.
func (h *Handles) ToValue(value lua.LValue) (ai.Value, error) {
	id, isEntity := ID(value)
	switch {
	case isEntity && h.world.Alive(id):
		return ai.Entity(id), nil
	case isEntity || !lua.LVAsBool(value):
		return ai.Value{}, nil
	case value == lua.LTrue:
		return ai.Number(fixed.One), nil
	case value.Type() == lua.LTTable:
		p, err := convert.ToPoint(value)
		if err != nil {
			return ai.Value{}, err
		}
		return ai.Tile(p), nil
	}
	n, err := convert.ToFixed(value, convert.AnyFixed)
	if err != nil {
		return ai.Value{}, err
	}
	return ai.Number(n), nil
}

// FromValue gives Lua one of a mind's values.
func (h *Handles) FromValue(v ai.Value) lua.LValue {
	if p, ok := v.Tile(); ok {
		return convert.FromPoint(p)
	}
	if n, ok := v.Number(); ok {
		return convert.FromFixed(n)
	}
	return h.OfLiving(v.Entity())
}
