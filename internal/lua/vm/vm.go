// Package vm runs untrusted Lua 5.1 inside a game that must replay
// exactly. It wraps gopher-lua and adds four promises.
//
// Lua behaves as Lua 5.1 does. gopher-lua miscompiles some everyday statements, so
// Compile rewrites the syntax tree into forms that it gets right.
//
// Every call ends. Instructions, and the work of library functions, are paid
// for out of a budget of steps. Whatever allocates costs steps too, so the
// budget also bounds memory. None of gopher-lua's own libraries is opened.
//
// Every machine agrees. Tables are visited in sorted order, no address is ever
// shown, and mathematics is built from operations that IEEE 754 defines to the
// bit. Prices depend on what a table holds and never on its history, so a
// loaded game runs out of steps exactly where the saved one would have.
//
// A save loses nothing. The rewrite sends every write to a table, a global or
// a captured local through a check. After Freeze, all that loading built is
// read-only, and the only data to outlive a call is in stores, which Export and
// Import carry exactly.
//
// Go code is trusted: gopher-lua's own setters skip the checks, so write to a
// store only with Put. A VM belongs to one goroutine at a time.
package vm

import (
	"fmt"
	"sync"

	lua "github.com/yuin/gopher-lua"
)

const (
	maxCallDepth   = 200     // Lua and Go frames within one Call
	maxNestedCalls = 32      // Calls within Calls
	maxStackValues = 1 << 16 // arguments and locals of all frames together
)

// Options configures a VM.
type Options struct {
	// Print receives each line that scripts print. If nil, lines are dropped.
	Print func(string)
	// Handle makes the userdata for each handle that Import finds. If nil, they
	// have no metatable.
	Handle func(Handle) *lua.LUserData
}

// VM is one Lua state, shared by every mod of a game.
type VM struct {
	print     func(string)
	newHandle func(Handle) *lua.LUserData
	meter     meter
	spent     int // by the latest outermost Call

	// Each level of nested Call has a thread of its own, because an error
	// detaches the captured locals of every frame on the thread it happens on.
	threads       []*lua.LState
	depth         int
	readOnly      bool
	readOnlyDepth int // at which the outermost CallReadOnly began

	library   library
	operators map[string]lua.LValue
	envs      []environment
	frozen    frozenSet
	cursor    cursor // of the latest call of next
	stored    int    // the size of all stores together
}

// gopher-lua keeps this setting in a global, which must not change while any
// state runs.
var limitArrays = sync.OnceFunc(func() { lua.MaxArrayIndex = arrayLimit })

// New returns a VM with no mods in it.
func New(options Options) *VM {
	limitArrays()
	v := &VM{print: options.Print, newHandle: options.Handle, meter: newMeter(), frozen: newFrozenSet()}
	if v.newHandle == nil {
		v.newHandle = bareHandle
	}
	v.addThread()
	v.operators = v.newOperators()
	v.library = v.newLibrary()
	v.explainNilCalls()
	return v
}

func (v *VM) addThread() {
	thread := lua.NewState(lua.Options{
		SkipOpenLibs:     true,
		CallStackSize:    maxCallDepth,
		RegistrySize:     256,
		RegistryGrowStep: 1024,
		RegistryMaxSize:  maxStackValues,
	})
	thread.SetContext(&v.meter)
	if len(v.threads) > 0 {
		thread.G = v.threads[0].G
	}
	v.threads = append(v.threads, thread)
}

// State returns the thread that is running, or the main one between calls. Any
// thread can make values, but a Go function must read its arguments and raise
// its errors on the thread it was given.
func (v *VM) State() *lua.LState {
	return v.threads[max(v.depth-1, 0)]
}

// Call runs fn for at most budget steps and returns its first result. An error
// reads "file:line: message". A Go function may Call again: the inner call then
// also spends the outer one's budget, and may fail without harming it.
func (v *VM) Call(fn *lua.LFunction, budget int, args ...lua.LValue) (lua.LValue, error) {
	available := budget
	if v.depth > 0 {
		available = v.meter.left
	}
	granted := min(budget, available)
	outerLimit := v.meter.limit
	if granted == budget {
		v.meter.limit = budget
	}
	result, err := v.run(fn, granted, args)
	v.meter.limit = outerLimit
	if v.depth == 0 {
		v.spent = granted - v.meter.left
	}
	v.meter.left += available - granted
	v.cursor = cursor{}
	return result, err
}

// CallReadOnly is a Call that changes nothing, so that a cache may be filled at any
// moment or never. It has a budget of its own, and cannot write to a store.
func (v *VM) CallReadOnly(fn *lua.LFunction, budget int, args ...lua.LValue) (lua.LValue, error) {
	outerMeter := v.meter
	v.meter.limit = budget
	outerCursor := v.cursor
	outermost := !v.readOnly
	if outermost {
		v.readOnly = true
		v.readOnlyDepth = v.depth
	}
	v.cursor = cursor{}
	result, err := v.run(fn, budget, args)
	v.meter = outerMeter
	v.cursor = outerCursor
	if outermost {
		v.readOnly = false
		v.readOnlyDepth = 0
	}
	return result, err
}

// Spent returns the steps that the latest outermost Call used.
func (v *VM) Spent() int { return v.spent }

// run calls fn on the next thread, and leaves its unused steps on the meter.
func (v *VM) run(fn *lua.LFunction, budget int, args []lua.LValue) (lua.LValue, error) {
	v.meter.left = budget
	if v.depth-v.readOnlyDepth == maxNestedCalls {
		return lua.LNil, fmt.Errorf("%s: scripts set each other off more than %d deep", definedAt(fn), maxNestedCalls)
	}
	if v.depth == len(v.threads) {
		v.addThread()
	}
	v.depth++
	thread := v.State()
	thread.Push(fn)
	for _, arg := range args {
		thread.Push(arg)
	}
	err := thread.PCall(len(args), 1, nil)
	v.depth--

	if err != nil {
		return lua.LNil, runError(err, fn)
	}
	result := thread.Get(-1)
	thread.Pop(1)
	return result, nil
}

// apply calls a Lua value from within a Go function, for its first result.
func apply(state *lua.LState, fn lua.LValue, args ...lua.LValue) lua.LValue {
	state.Push(fn)
	for _, arg := range args {
		state.Push(arg)
	}
	state.Call(len(args), 1)
	result := state.Get(-1)
	state.Pop(1)
	return result
}
