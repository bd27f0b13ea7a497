package script

import (
	"fmt"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// callBudget is the steps that one call of a behaviour may take.
const callBudget = 100_000

// behaviour is a Lua function that the game calls. It implements [ai.Script].
type behaviour struct {
	runtime *Runtime
	fn      *lua.LFunction
	source  string
	number  int
	failure string // once set, it is never called again
	drawn   draws
}

// draws is the random stream of one entity in one tick. It outlasts a call, or a
// function that a tree calls twice would draw the same number twice.
type draws struct {
	self world.ID
	tick int
	dice *world.Dice
}

// invocation is one call of a behaviour.
type invocation struct {
	*behaviour
	self    world.ID
	looking bool // it is a sensor or a consideration
}

func (i *invocation) roll(w *world.World) *world.Dice {
	if i.drawn.self != i.self || i.drawn.tick != w.Tick() {
		i.drawn = draws{i.self, w.Tick(), world.NewDice(w.Seed(), i.source, uint64(w.Tick()), uint64(i.self), uint64(i.number))}
	}
	return i.drawn.dice
}

// behaviour returns the one behaviour of a function, however often that is used.
func (r *Runtime) behaviour(fn *lua.LFunction) *behaviour {
	if b, known := r.byFunction[fn]; known {
		return b
	}
	b := &behaviour{runtime: r, fn: fn, source: r.vm.Where(), number: len(r.behaviours)}
	if !fn.IsG {
		b.source = fmt.Sprintf("%s:%d", fn.Proto.SourceName, fn.Proto.LineDefined)
	}
	r.behaviours, r.roots, r.byFunction[fn] = append(r.behaviours, b), append(r.roots, fn), b
	return b
}

// run calls the function for an entity. It returns false if it has ever failed.
func (b *behaviour) run(self world.ID, looking bool) (lua.LValue, bool) {
	if b.failure != "" {
		return lua.LNil, false
	}
	r := b.runtime
	r.current = &invocation{behaviour: b, self: self, looking: looking}
	result, err := r.vm.Call(b.fn, callBudget, r.handle(self))
	r.current = nil
	if err != nil {
		b.fail(self, err)
	}
	return result, err == nil
}

func (b *behaviour) fail(self world.ID, err error) {
	b.failure = text.Clean(err.Error())
	w := b.runtime.world
	w.Logf(world.Bad, w.Place(self), "A script has been switched off: %s", b.failure)
}

func (b *behaviour) misreturned(self world.ID, err error) {
	b.fail(self, fmt.Errorf("%s: what the function returned: %w", b.source, err))
}

// Tick runs the function as a leaf. It fails on false or "failure", and goes on
// next tick on "running".
func (b *behaviour) Tick(c *ai.Context) ai.Status {
	result, ok := b.run(c.Self, false)
	word, spoken := result.(lua.LString)
	switch {
	case !spoken:
		return ai.Outcome(ok && result != lua.LFalse)
	case word == "running":
		return ai.Running
	case word != "success" && word != "failure":
		b.misreturned(c.Self, text.Unknown("status", string(word), []string{"running", "success", "failure"}))
	}
	return ai.Outcome(word == "success")
}

// Read runs the function as an input. It gives a number, or true for 1.
func (b *behaviour) Read(c *ai.Context) fixed.Num {
	result, ok := b.run(c.Self, true)
	if !ok || result == lua.LNil || result.Type() == lua.LTBool {
		return ai.Truth(result == lua.LTrue)
	}
	// A consideration clamps its input, so one that is too large is no mistake.
	const most = math.MaxInt16
	if n, ok := result.(lua.LNumber); ok {
		result = min(max(n, -most), most)
	}
	n, err := toFixed(result, "")
	if err != nil {
		b.misreturned(c.Self, err)
	}
	return n
}

// Sense runs the function as a sensor.
func (b *behaviour) Sense(c *ai.Context) ai.Value {
	result, ok := b.run(c.Self, true)
	if !ok {
		return ai.Value{}
	}
	value, err := toValue(result)
	if err != nil {
		b.misreturned(c.Self, err)
	}
	return value
}

// toValue reads an entity, a tile, a number, or nothing.
func toValue(value lua.LValue) (ai.Value, error) {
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
	case *lua.LUserData:
		if id, ok := value.Value.(world.ID); ok {
			return ai.Entity(id), nil
		}
	}
	n, err := toFixed(value, "")
	if err != nil {
		return ai.Value{}, err
	}
	return ai.Number(n), nil
}

// Failures lists the errors that have switched behaviours off.
func (r *Runtime) Failures() (failures []string) {
	for _, b := range r.behaviours {
		if b.failure != "" && !slices.Contains(failures, b.failure) {
			failures = append(failures, b.failure)
		}
	}
	return failures
}

// Revive switches every failed behaviour on again, for when the mods have changed.
func (r *Runtime) Revive() {
	for _, b := range r.behaviours {
		b.failure = ""
	}
}
