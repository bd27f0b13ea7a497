package script

import (
	"maps"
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
	u.board.Value, u.board.Metatable = u, r.boardMeta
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
	u.endTrip(c)
	if u.halt != nil {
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

// Sense runs the function as a sensor.
func (u *use) Sense(c *ai.Context) ai.Value {
	result, _ := u.call(u.behaviour, c, mayLook)
	value, err := u.runtime.toValue(result)
	if err != nil {
		u.misreturned(c.Self, err)
	}
	return value
}
