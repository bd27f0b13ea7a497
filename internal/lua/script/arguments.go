package script

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// arguments reads what Lua has passed to a function of the API, in order. A
// mistake raises a Lua error that names the function.
type arguments struct {
	*Runtime
	state *lua.LState
	name  string // of the function
	read  int
}

func (a *arguments) check(err error) {
	if err != nil {
		a.state.RaiseError("%s: %s", a.name, err)
	}
}

// must returns what has been read, unless that was a mistake.
func must[T any](a *arguments, value T, err error) T {
	a.check(err)
	return value
}

func (a *arguments) next() lua.LValue {
	a.read++
	return a.state.Get(a.read)
}

// given reports whether there is a next argument, and passes over a nil.
func (a *arguments) given() bool {
	if a.state.Get(a.read+1) == lua.LNil {
		a.read++
		return false
	}
	return true
}

func (a *arguments) word() string {
	word, err := expect[lua.LString](a.next(), "text")
	return string(must(a, word, err))
}

func (a *arguments) wordOr(fallback string) string {
	if a.given() {
		return a.word()
	}
	return fallback
}

// phrase reads text that the player will see.
func (a *arguments) phrase(fallback string) string { return asPhrase(a.wordOr(fallback)) }

// asPhrase makes a script's text safe to show, and short enough.
func asPhrase(s string) string {
	const longest = 200
	return fmt.Sprintf("%.*s", longest, text.Clean(s))
}

func (a *arguments) whole(bounds string) int {
	n, err := whole(a.next(), bounds)
	return int(must(a, n, err))
}

func (a *arguments) wholeOr(fallback int, bounds string) int {
	if a.given() {
		return a.whole(bounds)
	}
	return fallback
}

func (a *arguments) number(bounds string) fixed.Num {
	n, err := toFixed(a.next(), bounds)
	return must(a, n, err)
}

func (a *arguments) entity() world.ID {
	value := a.next()
	id, ok := entityOf(value)
	if !ok {
		a.check(fmt.Errorf("expected a creature, an item or a building, not %s", describe(value)))
	}
	return id
}

// place reads a tile, two numbers, or an entity. One that is gone is nowhere,
// which is a tile outside every map.
func (a *arguments) place() world.Point {
	switch value := a.next(); value.Type() {
	case lua.LTNumber:
		a.read--
		return world.Pt(a.whole(""), a.whole(""))
	case lua.LTTable:
		p, err := toPoint(value)
		return must(a, p, err)
	default:
		id, ok := entityOf(value)
		if !ok {
			a.check(fmt.Errorf("expected a tile such as {3, 5}, or an entity, not %s", describe(value)))
		}
		if !a.world.Exists(id) {
			return nowhere
		}
		return a.world.Place(id)
	}
}

var nowhere = world.Pt(-world.MaxWidth, -world.MaxWidth)

// target is place, but for a creature in the air it is where that will land.
func (a *arguments) target() world.Point {
	if id, ok := entityOf(a.state.Get(a.read + 1)); ok && a.world.Alive(id) {
		a.read++
		p, _ := a.host.Walkers.Locate(ai.Entity(id))
		return p
	}
	return a.place()
}

// permit raises an error unless the running call may do what a function does.
func (a *arguments) permit(needs licence, steps int) {
	switch has := a.current.licence; {
	case a.current.behaviour == nil:
		a.state.RaiseError("%s works only in a function that the game calls, not while a mod loads", a.name)
	case has >= needs:
	case has == maySurvey:
		a.check(errors.New("a type of segment may read nothing but its survey"))
	case needs == mayAct:
		a.check(errors.New("this function only looks, and cannot change the world; do that in a leaf or a handler"))
	default:
		a.check(errors.New("a preview calls this function, so it cannot draw lots"))
	}
	a.vm.Charge(steps)
}
