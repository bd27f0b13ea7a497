package script

import (
	"fmt"
	"maps"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/text"
	"colony/world/fixed"
)

// use is one place where a function stands in an action, as a sensor, an input or
// a leaf. The function is given self, and a board of the values that it can see.
type use struct {
	*behaviour
	halt     *behaviour // may be nil
	settings map[string]lua.LValue
	ports    map[string]ai.Port
	outputs  []string // the ports that it may write
	board    *lua.LUserData
}

// bind uses a function where it is written. Its board has every name in sight.
func (b *behaviour) bind(binder *ai.Binder) ai.Script {
	u := b.newUse()
	u.ports = binder.Visible()
	for _, name := range slices.Sorted(maps.Keys(u.ports)) {
		if u.ports[name].Writable() {
			u.outputs = append(u.outputs, name)
		}
	}
	return u
}

func (b *behaviour) newUse() *use {
	r := b.runtime
	u := &use{behaviour: b, settings: map[string]lua.LValue{}, ports: map[string]ai.Port{}, board: r.vm.State().NewUserData()}
	u.board.Value, u.board.Metatable = u, r.boardMethods
	return u
}

func (u *use) call(b *behaviour, c *ai.Context, may licence) (lua.LValue, bool) {
	return b.run(invocation{licence: may, self: c.Self, context: c, leaf: b == u.behaviour && may == mayAct}, u.runtime.handle(c.Self), u.board)
}

// Tick runs the function as a leaf. It fails on false or "failure", and goes on
// next tick on "running".
func (u *use) Tick(c *ai.Context) ai.Status {
	result, ok := u.call(u.behaviour, c, mayAct)
	word, spoken := result.(lua.LString)
	if word == "running" {
		return ai.Running
	}
	u.endTrip(c)
	if spoken && word != "success" && word != "failure" {
		u.misreturned(c.Self, text.Unknown("status", string(word), []string{"running", "success", "failure"}))
	}
	return ai.Outcome(word == "success" || !spoken && ok && result != lua.LFalse)
}

// Failure implements [ai.Fallible].
func (u *use) Failure() string { return u.failure }

// Halt implements [ai.Halter].
func (u *use) Halt(c *ai.Context) {
	if u.endTrip(c); u.halt != nil {
		// A mind is halted from the midst of other systems, which expect no change.
		u.call(u.halt, c, mayLook)
	}
}

// endTrip stops what self:go has begun.
func (u *use) endTrip(c *ai.Context) {
	if *c.Count != 0 {
		u.runtime.host.Walkers.Stop(c.Self)
	}
}

// Read runs the function as an input. It gives a number, or true for 1.
func (u *use) Read(c *ai.Context) fixed.Num {
	result, ok := u.call(u.behaviour, c, mayLook)
	n, err := toScore(result)
	if err != nil {
		u.misreturned(c.Self, err)
	}
	if !ok || err != nil {
		return ai.Broken
	}
	return n
}

// toScore reads a number, or the truth of anything that can be asked "is there one?".
func toScore(value lua.LValue) (fixed.Num, error) {
	// A consideration clamps its input, so one that is too large is no mistake.
	const most = math.MaxInt16
	switch value := value.(type) {
	case lua.LNumber:
		return toFixed(min(max(value, -most), most), "")
	case *lua.LNilType, lua.LBool, *lua.LUserData, *lua.LTable:
		return ai.Truth(lua.LVAsBool(value)), nil
	}
	return toFixed(value, "")
}

// Sense runs the function as a sensor.
func (u *use) Sense(c *ai.Context) ai.Value {
	result, _ := u.call(u.behaviour, c, mayLook)
	value, err := u.runtime.toValue(result)
	if err != nil {
		u.misreturned(c.Self, err)
	}
	return value
}

// toValue reads an entity, a tile, a number, or nothing. The dead are nothing.
func (r *Runtime) toValue(value lua.LValue) (ai.Value, error) {
	if id, ok := entityOf(value); ok && r.world.Alive(id) {
		return ai.Entity(id), nil
	} else if ok {
		return ai.Value{}, nil
	}
	switch value := value.(type) {
	case *lua.LNilType, lua.LBool:
		if value == lua.LTrue {
			return ai.Number(fixed.One), nil
		}
		return ai.Value{}, nil
	case *lua.LTable:
		p, err := toPoint(value)
		if err != nil {
			return ai.Value{}, err
		}
		return ai.Tile(p), nil
	}
	n, err := toFixed(value, "")
	if err != nil {
		return ai.Value{}, err
	}
	return ai.Number(n), nil
}

func (r *Runtime) fromValue(v ai.Value) lua.LValue {
	if p, ok := v.Tile(); ok {
		return r.fromPoint(p)
	}
	if n, ok := v.Number(); ok {
		return fromFixed(n)
	}
	return r.handleOrNil(v.Entity())
}

func (r *Runtime) newBoardMethods() *lua.LTable {
	method := func(call func(*use, *ai.Context, string, lua.LValue) (lua.LValue, error)) *lua.LFunction {
		return r.function(func(l *lua.LState) (lua.LValue, error) {
			u, _ := l.CheckUserData(1).Value.(*use)
			return call(u, r.current.context, l.CheckString(2), l.Get(3))
		})
	}
	return r.metatable(method((*use).get), method((*use).set))
}

func (u *use) get(c *ai.Context, name string, _ lua.LValue) (lua.LValue, error) {
	if port, ok := u.ports[name]; ok {
		return u.runtime.fromValue(c.Get(port)), nil
	}
	if setting, ok := u.settings[name]; ok {
		return setting, nil
	}
	return nil, text.Unknown("value", name, slices.Concat(slices.Sorted(maps.Keys(u.ports)), slices.Sorted(maps.Keys(u.settings))))
}

func (u *use) set(c *ai.Context, name string, to lua.LValue) (lua.LValue, error) {
	if !u.runtime.current.leaf || !slices.Contains(u.outputs, name) {
		return nil, fmt.Errorf(`%q cannot be set here; to give a tree a new value, use colony.sense { as = %[1]q, function(self) ... end }`, text.Clip(name))
	}
	value, err := u.runtime.toValue(to)
	c.Set(u.ports[name], value)
	return lua.LNil, err
}
