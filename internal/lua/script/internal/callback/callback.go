// Package callback calls the Lua functions that mods hand to the game.
//
// Every call during play goes through a [Function]. The call has an [Access], which
// says what it may change, and a budget of steps. A function that fails is switched
// off, and the colony goes on. The [Runner] holds all the functions of one game, the
// call in progress, and the budget that they share.
package callback

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/text"
	"colony/world"
)

const (
	// CallBudget is the steps that one call may take.
	CallBudget = 100_000
	// turnBudget is the steps that all calls may take in one tick or command. It is
	// what ends a chain of events that set each other off.
	turnBudget = 5_000_000
	// readOnlyBudget is for a function that a preview or a survey calls for each tile.
	readOnlyBudget = 10_000
)

// Access says what a call may do. Each level allows all that those before it do.
// The manual calls it a licence.
type Access uint8

// The levels of access.
const (
	SurveyOnly  Access = iota // read tiles, through a survey
	ReadOnly                  // read the game
	WriteMemory               // also draw random numbers, and write to storage and memory
	WriteWorld                // also change the world
)

// String returns the manual's word for the level.
func (a Access) String() string {
	return [...]string{SurveyOnly: "survey", ReadOnly: "peek", WriteMemory: "look", WriteWorld: "act"}[a]
}

// Call is the circumstances in which a function is called.
type Call struct {
	Access  Access
	Self    world.ID    // zero if it is called for no entity
	Context *ai.Context // nil unless a mind calls it
	Leaf    bool        // it runs as a leaf of a tree
}

// Function is a Lua function that the game calls.
type Function struct {
	runner  *Runner
	lua     *lua.LFunction
	source  string // file:line
	number  int    // its place among the runner's functions
	inFile  int    // its place, from 1, among those of its file; zero if it is not registered
	failure string // once this is set, the function is not called again

	// These are not saved.
	warning string // the first error of a read-only call
	advised bool   // see [Runner.Advise]
	spent   int    // steps in this turn
	called  bool
}

// Source returns where the function is written, as "file:line".
func (f *Function) Source() string { return f.source }

// FileOf returns the file of a place that is written as "file:line".
func FileOf(source string) string { return source[:max(0, strings.LastIndexByte(source, ':'))] }

// SourceOf returns where a function is written, or the fallback if it is one of Go's.
func SourceOf(fn *lua.LFunction, fallback string) string {
	if fn.IsG {
		return fallback
	}
	return fmt.Sprintf("%s:%d", fn.Proto.SourceName, fn.Proto.LineDefined)
}

// Failure returns why the function has been switched off, or "".
func (f *Function) Failure() string { return f.failure }

// Run calls the function. It returns false if this call or an earlier one has failed.
func (f *Function) Run(call Call, args ...lua.LValue) (lua.LValue, bool) {
	const overhead = 10 // steps for the call itself
	if f.failure != "" {
		return lua.LNil, false
	}
	r := f.runner
	outer := r.enter(f, call)
	result, err := r.vm.Call(f.lua, CallBudget, args...)
	r.current = outer
	if err != nil {
		f.fail(call.Self, err)
	}
	r.charge(f, call.Self, overhead+r.vm.Spent())
	return result, err == nil
}

// RunReadOnly calls the function in a way that changes nothing in the game, not even
// if it fails. The access is SurveyOnly or ReadOnly.
func (f *Function) RunReadOnly(access Access, args ...lua.LValue) (lua.LValue, error) {
	r := f.runner
	outer := r.enter(f, Call{Access: access})
	result, err := r.vm.CallReadOnly(f.lua, readOnlyBudget, args...)
	r.current = outer
	return result, err
}

// Holds calls a condition, which may only read the game. One that fails is switched
// off, and no longer holds, so this is for the simulation and not for a view.
func (f *Function) Holds() bool {
	if f.failure != "" {
		return false
	}
	result, err := f.RunReadOnly(ReadOnly)
	if err != nil {
		f.fail(0, err)
	}
	return err == nil && lua.LVAsBool(result)
}

// Reason asks a function, which may be nil, why something cannot be done. It changes nothing.
// The result is a sentence, or "" if there is no objection. An error is the reason too.
func (f *Function) Reason(args ...lua.LValue) string {
	if f == nil {
		return ""
	}
	result, err := f.RunReadOnly(ReadOnly, args...)
	if err != nil {
		return convert.Phrase(err.Error())
	}
	reason, err := convert.ToSentence(result)
	if err != nil {
		return convert.Phrase(f.ResultError(err).Error())
	}
	return reason
}

// Warn has [Runner.Failures] report the error of a read-only call, if it is the first.
// The function stays on.
func (f *Function) Warn(err error) {
	if f.warning == "" {
		f.warning = text.Clean(err.Error())
	}
}

// RejectResult switches the function off for what it has returned.
func (f *Function) RejectResult(self world.ID, err error) { f.fail(self, f.ResultError(err)) }

// ResultError says that err is a mistake in what the function has returned.
func (f *Function) ResultError(err error) error {
	return fmt.Errorf("%s: what the function returned: %w", f.source, err)
}

func (f *Function) fail(self world.ID, err error) {
	if f.failure != "" {
		return
	}
	f.failure = text.Clean(err.Error())
	r := f.runner
	r.world.Logf(world.Bad, r.PlaceOf(self), "A script has been switched off: %s", f.failure)
	if r.print != nil {
		r.print("Switched off: " + f.failure)
	}
}
