package tree

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/text"
	"colony/world/fixed"
)

// boundFunction is a Lua function at one place in an action, as a sensor, an input or
// a leaf. It is called with self and a blackboard of the values that it can see.
type boundFunction struct {
	env        *Env
	run        *callback.Function
	halt       *callback.Function // may be nil
	settings   map[string]lua.LValue
	ports      map[string]ai.Port
	outputs    []string // the ports that it may write
	blackboard *lua.LUserData
}

func (env *Env) newBoundFunction(run *callback.Function) *boundFunction {
	f := &boundFunction{env: env, run: run, settings: map[string]lua.LValue{}, ports: map[string]ai.Port{}}
	f.blackboard = &lua.LUserData{Value: f, Metatable: env.blackboardMetatable}
	return f
}

// bindInline binds a function that is written in a tree. It sees every port in scope.
func (env *Env) bindInline(run *callback.Function, binder *ai.Binder) *boundFunction {
	f := env.newBoundFunction(run)
	f.ports = binder.Visible()
	for _, name := range slices.Sorted(maps.Keys(f.ports)) {
		if f.ports[name].Writable() {
			f.outputs = append(f.outputs, name)
		}
	}
	return f
}

// inlineScript is bindInline in the form of [ai.Call.Script].
func (env *Env) inlineScript(run *callback.Function) func(*ai.Binder) ai.Script {
	return func(binder *ai.Binder) ai.Script { return env.bindInline(run, binder) }
}

// call runs f.run or f.halt.
func (f *boundFunction) call(fn *callback.Function, c *ai.Context, access callback.Access) (lua.LValue, bool) {
	call := callback.Call{Access: access, Self: c.Self, Context: c, Leaf: access == callback.WriteWorld}
	return fn.Run(call, f.env.Handles.Of(c.Self), f.blackboard)
}

// Tick runs the function as a leaf. It fails on false or "failure", and goes on
// next tick on "running".
func (f *boundFunction) Tick(c *ai.Context) ai.Status {
	result, ok := f.call(f.run, c, callback.WriteWorld)
	status, isText := result.(lua.LString)
	if status == "running" {
		return ai.Running
	}
	f.endTrip(c)
	if !isText {
		return ai.Outcome(ok && result != lua.LFalse)
	}
	if status != "success" && status != "failure" {
		f.run.RejectResult(c.Self, text.Unknown("status", string(status), []string{"running", "success", "failure"}))
	}
	return ai.Outcome(status == "success")
}

// Failure implements [ai.Fallible].
func (f *boundFunction) Failure() string { return f.run.Failure() }

// Halt implements [ai.Halter].
func (f *boundFunction) Halt(c *ai.Context) {
	f.endTrip(c)
	if f.halt != nil {
		// Other systems halt a mind in the middle of their work, and expect the world to stay as it is.
		f.call(f.halt, c, callback.WriteMemory)
	}
}

// endTrip stops what self:go has begun.
func (f *boundFunction) endTrip(c *ai.Context) {
	if *c.Count != 0 {
		f.env.walkers.Stop(c.Self)
	}
}

// Read runs the function as an input. It gives a number, or true for 1.
func (f *boundFunction) Read(c *ai.Context) fixed.Num {
	result, ok := f.call(f.run, c, callback.WriteMemory)
	score, err := convert.ToScore(result)
	if err != nil {
		f.run.RejectResult(c.Self, err)
	}
	if !ok || err != nil {
		return ai.Broken
	}
	return score
}

// Sense runs the function as a sensor.
func (f *boundFunction) Sense(c *ai.Context) ai.Value {
	result, _ := f.call(f.run, c, callback.WriteMemory)
	value, err := f.env.Handles.ToValue(result)
	if err != nil {
		f.run.RejectResult(c.Self, err)
	}
	return value
}
