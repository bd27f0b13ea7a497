package callback

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/vm"
	"colony/world"
)

// Runner holds the functions of one game.
type Runner struct {
	vm    *vm.VM
	print func(string) // may be nil
	world *world.World
	home  func() world.Point

	functions []*Function
	index     map[*lua.LFunction]*Function
	perFile   map[string]int // how many of them each file has

	// These last no longer than a turn, which is one tick or one command.
	current frame
	dice    map[diceKey]*world.Dice
	spent   int
	charged []*Function // those that have spent any
}

// frame is a call in progress.
type frame struct {
	function *Function // nil between calls
	call     Call
}

// NewRunner returns a Runner that tells print, which may be nil, of each failure.
func NewRunner(v *vm.VM, print func(string)) *Runner {
	return &Runner{
		vm:      v,
		print:   print,
		index:   map[*lua.LFunction]*Function{},
		perFile: map[string]int{},
		dice:    map[diceKey]*world.Dice{},
	}
}

// Bind joins the runner to a world. Home gives the place of news that concerns no entity.
func (r *Runner) Bind(w *world.World, home func() world.Point) {
	r.world = w
	r.home = home
}

// Register returns the one Function for a Lua function, however often that is used,
// and nil for nil. Functions are numbered as they are registered, and saves and random
// draws depend on the numbers, so do not change the order of these calls.
func (r *Runner) Register(fn *lua.LFunction) *Function {
	if f, known := r.index[fn]; known || fn == nil {
		return f
	}
	source := SourceOf(fn, r.vm.Where())
	r.perFile[FileOf(source)]++
	f := &Function{runner: r, lua: fn, source: source, number: len(r.functions), inFile: r.perFile[FileOf(source)]}
	r.functions = append(r.functions, f)
	r.index[fn] = f
	return f
}

// Registered lists the Lua functions. Go keeps those, so they must be frozen.
func (r *Runner) Registered() (values []lua.LValue) {
	for _, f := range r.functions {
		values = append(values, f.lua)
	}
	return values
}

// InCall reports whether the game is calling a function.
func (r *Runner) InCall() bool { return r.current.function != nil }

// Current returns the call in progress.
func (r *Runner) Current() Call { return r.current.call }

// Advise prints a warning about the call in progress, unless its function has had one.
// It is no failure, and changes nothing in the game.
func (r *Runner) Advise(warning string) {
	f := r.current.function
	if !f.advised && r.print != nil {
		r.print(fmt.Sprintf("Warning: %s: %s", f.source, warning))
	}
	f.advised = true
}

// CurrentGlobals returns the globals of the function that is being called.
func (r *Runner) CurrentGlobals() *lua.LTable { return r.current.function.lua.Env }

// PlaceOf returns where news of an entity belongs: at home, if there is no such entity.
func (r *Runner) PlaceOf(id world.ID) world.Point {
	if r.world.Exists(id) {
		return r.world.Place(id)
	}
	return r.home()
}

// BeginTurn renews the budget that the functions share.
func (r *Runner) BeginTurn() {
	clear(r.dice)
	for _, f := range r.charged {
		f.spent = 0
	}
	r.charged = r.charged[:0]
	r.spent = 0
}

// enter begins a call, and returns the frame to go back to.
func (r *Runner) enter(f *Function, call Call) (outer frame) {
	outer = r.current
	r.current = frame{f, call}
	f.called = true
	return outer
}

// charge counts a call against the turn's budget. When that is spent, the function
// that has taken the most is switched off, and its steps are given back.
func (r *Runner) charge(f *Function, self world.ID, steps int) {
	if f.spent == 0 {
		r.charged = append(r.charged, f)
	}
	f.spent += steps
	r.spent += steps
	if r.spent <= turnBudget {
		return
	}
	costliest := slices.MaxFunc(r.functions, func(a, b *Function) int { return a.spent - b.spent })
	const message = "scripts ran too long in one tick, past the limit of %d steps, and this one longest; does it set itself off?"
	costliest.fail(self, fmt.Errorf("%s: "+message, costliest.source, turnBudget))
	r.spent -= costliest.spent
	costliest.spent = 0
}

// Uncalled lists, as "file:line", the functions with these globals that have never
// been called. A line that makes many functions is listed once.
func (r *Runner) Uncalled(globals *lua.LTable) (sources []string) {
	for _, f := range r.functions {
		if !f.called && f.lua.Env == globals && !slices.Contains(sources, f.source) {
			sources = append(sources, f.source)
		}
	}
	return sources
}
