package script

import (
	"cmp"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/text"
	"colony/world"
)

const (
	// callBudget is the steps that one call of a behaviour may take.
	callBudget = 100_000
	// turnBudget is the steps that all calls may take in one tick or command. It is
	// what ends a chain of events that set each other off.
	turnBudget = 5_000_000
	// peekBudget is for a function that a preview or a survey calls for each tile.
	peekBudget = 10_000
)

// behaviour is a Lua function that the game calls.
type behaviour struct {
	runtime *Runtime
	fn      *lua.LFunction
	source  string
	number  int
	failure string // once set, it is never called again
	fault   string // the first error of a call that could leave no trace; not saved
	spent   int    // in this turn
	called  bool   // not saved
}

// stream names the random numbers of one function and one entity. A stream lasts
// the turn, or a function that is called twice would draw the same number twice.
type stream struct {
	behaviour int
	self      world.ID
}

// licence says what a call may do. Each allows all that those before it do.
type licence uint8

const (
	maySurvey licence = iota // read tiles, through its survey
	mayPeek                  // read the game
	mayLook                  // also draw random numbers, and write to storage and memory
	mayAct                   // also change the world
)

// invocation is one call of a behaviour.
type invocation struct {
	*behaviour
	licence licence
	self    world.ID    // zero if it is called for no entity
	context *ai.Context // if a mind calls it
	leaf    bool
}

func (i *invocation) roll() *world.Dice {
	r, key := i.runtime, stream{i.number, i.self}
	if r.streams[key] == nil {
		r.streams[key] = world.NewDice(r.world.Seed(), i.source, uint64(r.world.Tick()), uint64(i.self), uint64(i.number))
	}
	return r.streams[key]
}

// behaviour returns the one behaviour of a function, however often that is used.
// It returns nil for none.
func (r *Runtime) behaviour(fn *lua.LFunction) *behaviour {
	if b, known := r.byFunction[fn]; known || fn == nil {
		return b
	}
	b := &behaviour{runtime: r, fn: fn, source: r.vm.Where(), number: len(r.behaviours)}
	if !fn.IsG {
		b.source = fmt.Sprintf("%s:%d", fn.Proto.SourceName, fn.Proto.LineDefined)
	}
	r.behaviours, r.roots, r.byFunction[fn] = append(r.behaviours, b), append(r.roots, fn), b
	return b
}

// BeginTurn renews the budget that scripts share. Call it before each tick and
// each command.
func (r *Runtime) BeginTurn() {
	clear(r.streams)
	if r.spent > 0 {
		for _, b := range r.behaviours {
			b.spent = 0
		}
	}
	r.spent = 0
}

// run calls the function. It returns false if that has ever failed.
func (b *behaviour) run(call invocation, args ...lua.LValue) (lua.LValue, bool) {
	const leastSteps = 10 // for the call itself
	if b.failure != "" {
		return lua.LNil, false
	}
	r := b.runtime
	outer := r.current
	call.behaviour, b.called = b, true
	r.current = call
	result, err := r.vm.Call(b.fn, callBudget, args...)
	r.current = outer
	if err != nil {
		b.fail(call.self, err)
	}
	b.spent, r.spent = b.spent+leastSteps+r.vm.Spent(), r.spent+leastSteps+r.vm.Spent()
	if r.spent > turnBudget {
		greediest := slices.MaxFunc(r.behaviours, func(a, b *behaviour) int { return a.spent - b.spent })
		greediest.fail(call.self, fmt.Errorf("%s: scripts ran too long in one tick, and this one longest; does it set itself off?", greediest.source))
		r.spent, greediest.spent = r.spent-greediest.spent, 0
	}
	return result, err == nil
}

// peek calls the function in a way that leaves no trace, not even of an error.
func (b *behaviour) peek(may licence, args ...lua.LValue) (lua.LValue, error) {
	r := b.runtime
	outer := r.current
	r.current, b.called = invocation{behaviour: b, licence: may}, true
	result, err := r.vm.Peek(b.fn, peekBudget, args...)
	r.current = outer
	return result, err
}

func (b *behaviour) fail(self world.ID, err error) {
	if b.failure != "" {
		return
	}
	b.failure = text.Clean(err.Error())
	b.runtime.world.Logf(world.Bad, b.runtime.placeOf(self), "A script has been switched off: %s", b.failure)
	if b.runtime.print != nil {
		b.runtime.print("Switched off: " + b.failure)
	}
}

func (b *behaviour) misreturned(self world.ID, err error) {
	b.fail(self, b.blameResult(err))
}

func (b *behaviour) blameResult(err error) error {
	return fmt.Errorf("%s: what the function returned: %w", b.source, err)
}

// placeOf returns where news of an entity belongs: at home, if there is no entity.
func (r *Runtime) placeOf(id world.ID) world.Point {
	if r.world.Exists(id) {
		return r.world.Place(id)
	}
	return r.host.Orders.Homes()[0]
}

// Failures lists the errors that scripts have met in play.
func (r *Runtime) Failures() (failures []string) {
	for _, b := range r.behaviours {
		if failure := cmp.Or(b.failure, b.fault); failure != "" && !slices.Contains(failures, failure) {
			failures = append(failures, failure)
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
