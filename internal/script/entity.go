package script

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/text"
	"colony/world"
)

const memoryComponent = "memory"

// nature is the scripted part of a kind.
type nature struct {
	memory  *lua.LTable // what each of the kind starts with
	onSpawn *behaviour
}

// Attach implements [world.Component]. A memory is made when it is first used.
func (r *Runtime) Attach(world.ID, *world.Kind) {}

// Detach implements [world.Component].
func (r *Runtime) Detach(id world.ID) {
	r.memories.Delete(id)
	r.handles.Delete(id)
}

func (r *Runtime) spawned(e world.Event) {
	if !r.world.Alive(e.Who) {
		return
	}
	if onSpawn := r.natures[r.world.Kind(e.Who).Name].onSpawn; onSpawn != nil {
		onSpawn.run(e.Who, false)
	}
}

func (r *Runtime) memory(id world.ID) *lua.LTable {
	memory := r.memories.Add(id)
	if *memory == nil {
		*memory = r.vm.NewStore()
		// This cannot fail: it copies one store into an empty one.
		_ = r.vm.Fill(*memory, r.natures[r.world.Kind(id).Name].memory)
	}
	return *memory
}

// recall reads a "memory.key" port. What is not a tile or a number reads as nothing.
func (r *Runtime) recall(id world.ID, key string) ai.Value {
	// Views read ports too, and must not add a memory to what is saved.
	memory := r.natures[r.world.Kind(id).Name].memory
	if own := r.memories.Get(id); own != nil {
		memory = *own
	}
	value, _ := toValue(memory.RawGetString(key))
	return value
}

// handle returns the value that stands for an entity in Lua.
func (r *Runtime) handle(id world.ID) *lua.LUserData {
	handle := r.handles.Add(id)
	if *handle == nil {
		*handle = r.vm.State().NewUserData()
		(*handle).Value, (*handle).Metatable = id, r.entityMethods()
	}
	return *handle
}

func (r *Runtime) entityMethods() *lua.LTable {
	if r.methods != nil {
		return r.methods
	}
	method := func(call func(*lua.LState, world.ID) (lua.LValue, error)) *lua.LFunction {
		return r.function(func(l *lua.LState) (lua.LValue, error) {
			if handle, ok := l.Get(1).(*lua.LUserData); ok {
				if id, ok := handle.Value.(world.ID); ok {
					return call(l, id)
				}
			}
			return nil, errors.New("call a method with a colon, as in self:tile()")
		})
	}
	fields, methods := []string{"id", "kind", "name", "memory"}, map[string]*lua.LFunction{}
	for _, m := range r.methodList() {
		fields, methods[m.name] = append(fields, m.name), method(m.call)
	}
	r.methods = r.vm.State().NewTable()
	r.methods.RawSetString("__metatable", lua.LFalse)
	r.methods.RawSetString("__index", method(func(l *lua.LState, id world.ID) (lua.LValue, error) {
		switch field := l.CheckString(2); field {
		case "id":
			return lua.LNumber(id), nil
		case "kind":
			return lua.LString(r.world.Kind(id).Name), nil
		case "name":
			return lua.LString(r.world.Name(id)), nil
		case "memory":
			return r.memory(id), nil
		default:
			if method := methods[field]; method != nil {
				return method, nil
			}
			return nil, text.Unknown("field", field, fields)
		}
	}))
	r.methods.RawSetString("__newindex", method(func(*lua.LState, world.ID) (lua.LValue, error) {
		return nil, errors.New("an entity's fields cannot be set; keep what it should remember in self.memory")
	}))
	return r.methods
}
