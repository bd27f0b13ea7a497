package script

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/lua/vm"
	"colony/internal/text"
	"colony/world"
)

const scriptComponent = "script"

// Attach implements [world.Component]. A memory is made when it is first used.
func (r *Runtime) Attach(id world.ID, kind *world.Kind) {
	if ticking := r.listeners[tickEvent].byKind[kind.Index]; len(ticking) > 0 {
		*r.ticking.Add(id) = ticking
	}
}

// Detach implements [world.Component].
func (r *Runtime) Detach(id world.ID) {
	if memory := r.memories.Get(id); memory != nil {
		r.vm.Release(*memory)
	}
	r.memories.Delete(id)
	r.handles.Delete(id)
	r.ticking.Delete(id)
}

func (r *Runtime) memory(id world.ID) *lua.LTable {
	memory := r.memories.Add(id)
	if *memory == nil {
		*memory = r.vm.NewStore()
		// If all stores together are full it starts empty, and its first write says why.
		_ = r.vm.Fill(*memory, r.natures[r.world.Kind(id).Name].memory)
	}
	return *memory
}

// remembered is memory for views, which must not add one to what is saved.
func (r *Runtime) remembered(id world.ID) *lua.LTable {
	if own := r.memories.Get(id); own != nil {
		return *own
	}
	return r.natures[r.world.Kind(id).Name].memory
}

// recall reads a "memory.key" port. What is not an entity, a tile or a number
// reads as nothing.
func (r *Runtime) recall(id world.ID, key string) ai.Value {
	value, _ := r.toValue(r.remembered(id).RawGetString(key))
	return value
}

// handle returns the value that stands for an entity in Lua.
func (r *Runtime) handle(id world.ID) *lua.LUserData {
	if !r.world.Exists(id) {
		return r.newHandle(vm.Handle(id))
	}
	handle := r.handles.Add(id)
	if *handle == nil {
		*handle = r.newHandle(vm.Handle(id))
	}
	return *handle
}

func (r *Runtime) newHandle(id vm.Handle) *lua.LUserData {
	handle := r.vm.State().NewUserData()
	handle.Value, handle.Metatable = id, r.entityMeta
	return handle
}

func (r *Runtime) handleOrNil(id world.ID) lua.LValue {
	if !r.world.Alive(id) {
		return lua.LNil
	}
	return r.handle(id)
}

func (r *Runtime) handleList(ids []world.ID) lua.LValue {
	list := r.listOf()
	for _, id := range ids {
		r.vm.Charge(1)
		list.Append(r.handle(id))
	}
	return list
}

func entityOf(value lua.LValue) (world.ID, bool) {
	if data, ok := value.(*lua.LUserData); ok {
		id, ok := data.Value.(vm.Handle)
		return world.ID(id), ok
	}
	return 0, false
}

// entityField is what Lua reads as entity.name.
type entityField struct {
	name string
	read func(*Runtime, world.ID) lua.LValue
}

func entityFields() []entityField {
	// Only these first two outlast the entity.
	fields := []entityField{
		{"id", func(_ *Runtime, id world.ID) lua.LValue { return lua.LNumber(id) }},
		{"alive", func(r *Runtime, id world.ID) lua.LValue { return lua.LBool(r.world.Alive(id)) }},
	}
	for _, f := range []entityField{
		{"kind", func(r *Runtime, id world.ID) lua.LValue { return lua.LString(r.world.Kind(id).Name) }},
		{"name", func(r *Runtime, id world.ID) lua.LValue { return lua.LString(r.world.Name(id)) }},
		{"title", func(r *Runtime, id world.ID) lua.LValue { return lua.LString(r.world.Title(id)) }},
		{"faction", func(r *Runtime, id world.ID) lua.LValue { return lua.LString(r.world.Kind(id).Faction) }},
		{"count", func(r *Runtime, id world.ID) lua.LValue { return lua.LNumber(r.world.Count(id)) }},
		{"action", func(r *Runtime, id world.ID) lua.LValue {
			if action := r.host.Minds.Doing(id); action != nil {
				return lua.LString(action.Name)
			}
			return lua.LNil
		}},
		{"memory", func(r *Runtime, id world.ID) lua.LValue {
			if r.current.licence < mayLook {
				return r.remembered(id)
			}
			return r.memory(id)
		}},
	} {
		fields = append(fields, entityField{f.name, func(r *Runtime, id world.ID) lua.LValue {
			if !r.world.Exists(id) {
				return lua.LNil
			}
			return f.read(r, id)
		}})
	}
	return fields
}

func (r *Runtime) newEntityMeta() *lua.LTable {
	var names []string
	members := map[string]func(*Runtime, world.ID) lua.LValue{}
	for _, f := range entityFields() {
		names, members[f.name] = append(names, f.name), f.read
	}
	for _, m := range entityMethods() {
		method := r.method(m)
		names, members[m.name] = append(names, m.name), func(*Runtime, world.ID) lua.LValue { return method }
	}
	meta := r.metatable(r.function(func(l *lua.LState) (lua.LValue, error) {
		id, _ := entityOf(l.Get(1))
		if member := members[l.CheckString(2)]; member != nil {
			return member(r, id), nil
		}
		return nil, text.Unknown("field", l.CheckString(2), names)
	}), r.function(func(*lua.LState) (lua.LValue, error) {
		return nil, errors.New("an entity's fields cannot be set; keep what it should remember in self.memory")
	}))
	// A handle that was saved comes back as another object.
	meta.RawSetString("__eq", r.vm.State().NewFunction(func(l *lua.LState) int {
		a, _ := entityOf(l.Get(1))
		b, _ := entityOf(l.Get(2))
		l.Push(lua.LBool(a == b))
		return 1
	}))
	meta.RawSetString("__tostring", r.function(func(l *lua.LState) (lua.LValue, error) {
		if id, _ := entityOf(l.Get(1)); r.world.Exists(id) {
			return lua.LString(r.world.Title(id)), nil
		}
		return lua.LString("something that is gone"), nil
	}))
	return meta
}

func (r *Runtime) method(m entityMethod) *lua.LFunction {
	return r.function(func(l *lua.LState) (lua.LValue, error) {
		id, ok := entityOf(l.Get(1))
		if !ok {
			return nil, fmt.Errorf("call a method with a colon, as in self:%s()", m.name)
		}
		a := &arguments{Runtime: r, state: l, name: m.name, read: 1}
		a.permit(m.needs, m.steps)
		if !r.world.Exists(id) {
			return lua.LNil, nil
		}
		return m.call(a, id), nil
	})
}

// metatable returns one that scripts cannot reach, for a value whose fields are Go's.
func (r *Runtime) metatable(index, newIndex *lua.LFunction) *lua.LTable {
	meta := r.vm.State().NewTable()
	meta.RawSetString("__metatable", lua.LFalse)
	meta.RawSetString("__index", index)
	meta.RawSetString("__newindex", newIndex)
	return meta
}
