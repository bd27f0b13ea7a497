package vm

import (
	lua "github.com/yuin/gopher-lua"
)

// GoFunction is a Go function that Lua can call. Its error is raised in the script.
type GoFunction func(*lua.LState) (lua.LValue, error)

// NewFunction wraps a GoFunction for Lua. Each call costs a few steps.
func (v *VM) NewFunction(call GoFunction) *lua.LFunction {
	const steps = 20
	return v.State().NewFunction(func(state *lua.LState) int {
		v.Charge(steps)
		result, err := call(state)
		raise(state, err)
		return push(state, result)
	})
}

// NewProxyMetatable returns a metatable for a value whose fields are read and set
// by Go. Scripts cannot reach it.
func (v *VM) NewProxyMetatable(get, set GoFunction) *lua.LTable {
	metatable := v.State().NewTable()
	metatable.RawSetString("__metatable", lua.LFalse)
	metatable.RawSetString("__index", v.NewFunction(get))
	metatable.RawSetString("__newindex", v.NewFunction(set))
	return metatable
}

// NewList returns a table of values, numbered from 1.
func NewList(values ...lua.LValue) *lua.LTable {
	list := createTable(len(values), 0)
	for _, value := range values {
		list.Append(value)
	}
	return list
}

// DeepCopy copies a table and all the tables in it, at the cost of the running call.
func (v *VM) DeepCopy(root *lua.LTable) *lua.LTable {
	copies := map[*lua.LTable]*lua.LTable{root: newTable()}
	for queue := []*lua.LTable{root}; len(queue) > 0; queue = queue[1:] {
		original := queue[0]
		for _, key := range sortedKeys(original) {
			v.Charge(1)
			value := original.RawGet(key)
			if inner, ok := value.(*lua.LTable); ok {
				if copies[inner] == nil {
					copies[inner] = newTable()
					queue = append(queue, inner)
				}
				value = copies[inner]
			}
			raise(v.State(), v.Put(copies[original], key, value))
		}
	}
	return copies[root]
}
