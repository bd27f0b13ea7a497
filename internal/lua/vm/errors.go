package vm

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/text"
)

const maxMessage = 1000

var (
	positionPrefix = regexp.MustCompile(`^.+?:\d+: `)
	address        = regexp.MustCompile(`\b(table|function|userdata): 0x[0-9a-f]+`)
)

// Where returns "file:line" of the Lua code that called the running Go
// function, or "" if no Lua is running.
func (v *VM) Where() string {
	for depth := v.depth - 1; depth >= 0; depth-- {
		// Level 0 of each thread is a Go function.
		if position := where(v.threads[depth], 1); position != "" {
			return position
		}
	}
	return ""
}

// where returns the position of the first Lua frame at or above a stack level.
func where(state *lua.LState, level int) string {
	for ; level < maxCallDepth; level++ {
		fn, frame := functionAt(state, level)
		if fn == nil {
			break
		}
		if !fn.IsG {
			return fmt.Sprintf("%s:%d", fn.Proto.SourceName, frame.CurrentLine)
		}
	}
	return ""
}

// functionAt returns the function at a stack level, or nil beyond the last.
func functionAt(state *lua.LState, level int) (*lua.LFunction, *lua.Debug) {
	frame, found := state.GetStack(level)
	if !found {
		return nil, nil
	}
	value, err := state.GetInfo("fl", frame, lua.LNil)
	if err != nil {
		return nil, nil
	}
	fn, _ := value.(*lua.LFunction)
	return fn, frame
}

func definedAt(fn *lua.LFunction) string {
	if fn.IsG {
		return "built-in function"
	}
	return fmt.Sprintf("%s:%d", fn.Proto.SourceName, fn.Proto.LineDefined)
}

// raise turns an error, if there is one, into a Lua error.
func raise(state *lua.LState, err error) {
	if err != nil {
		state.RaiseError("%s", err.Error())
	}
}

// runError turns a failed call's error into one short line, the same on every run.
func runError(err error, called *lua.LFunction) error {
	message := err.Error()
	if failure, ok := errors.AsType[*lua.ApiError](err); ok {
		message = failure.Object.String()
	}
	if len(message) > maxMessage {
		message = message[:maxMessage] + "..."
	}
	message = text.Clean(address.ReplaceAllString(message, "$1"))
	if !positionPrefix.MatchString(message) {
		message = definedAt(called) + ": " + strings.TrimSpace(message)
	}
	return errors.New(message + hintFor(message))
}

// hintFor suggests the usual cause of an error that does not name its variable.
func hintFor(message string) string {
	has := func(part string) bool { return strings.Contains(message, part) }
	switch {
	case has("compare function") || has("between function") || strings.HasSuffix(message, "with function"):
		return "; a method needs a colon and brackets, as in self:health()"
	case has("operation between") && has("nil"):
		return "; is something misspelt or not set? A tile has [1] and [2], not .x and .y"
	case has("non-table object(nil) with key"):
		return "; what comes before that key is nil"
	}
	return ""
}

// explainNilCalls names the function in the commonest mistake of all, where
// gopher-lua says only "attempt to call a non-function object".
func (v *VM) explainNilCalls() {
	v.State().SetMetatable(lua.LNil, v.newMetatable("__call", func(state *lua.LState) int {
		frame, _ := state.GetStack(0)
		_, err := state.GetInfo("n", frame, lua.LNil) // fills in frame.Name
		if err == nil && !strings.ContainsAny(frame.Name, "?(") {
			state.RaiseError("attempt to call '%s' (a nil value)", frame.Name)
		}
		state.RaiseError("attempt to call a nil value")
		return 0
	}))
}
