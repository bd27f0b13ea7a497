package callback

import (
	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/vm"
)

// onceBudget is for a call that is no part of a tick, and may go through the whole colony.
const onceBudget = 10 * vm.LoadBudget

// RunOnce calls a function outside play, such as a migration or a test's expectation.
// It has no number among those of the game, and its failure is left to the caller.
func (r *Runner) RunOnce(fn *lua.LFunction, access Access, args ...lua.LValue) (lua.LValue, error) {
	f := &Function{runner: r, lua: fn, source: SourceOf(fn, "")}
	call := r.vm.Call
	if access <= ReadOnly {
		call = r.vm.CallReadOnly
	}
	outer := r.enter(f, Call{Access: access})
	result, err := call(fn, onceBudget, args...)
	r.current = outer
	return result, err
}
