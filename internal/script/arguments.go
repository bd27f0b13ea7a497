package script

import (
	"errors"
	"fmt"
	"slices"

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
func (a *arguments) phrase(fallback string) string {
	return fmt.Sprintf("%.*s", longestPhrase, text.Clean(a.wordOr(fallback)))
}

const longestPhrase = 200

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

// thingWord reads the name or a tag of a kind, or a class. Left out, it is "".
func (a *arguments) thingWord() string {
	word := a.wordOr("")
	if _, known := slices.BinarySearch(a.thingWords, word); word != "" && !known {
		a.check(text.Unknown("kind or tag", word, a.thingWords))
	}
	return word
}

// is reports whether an entity answers to a word that thingWord has read.
func (r *Runtime) is(id world.ID, word string) bool {
	return word == "" || string(r.world.Kind(id).Class) == word || r.host.Life.Is(id, word)
}

// answersTo reports whether a word is a kind's name, its class or one of its tags.
func answersTo(kind *world.Kind, word string) bool {
	return kind.Is(word) || string(kind.Class) == word
}

// isOnlyTrait reports whether a word names a trait, and no kind answers to it.
func (r *Runtime) isOnlyTrait(word string) bool {
	return indexOf(r.Rules.Life.Traits, word) >= 0 &&
		!slices.ContainsFunc(r.world.Catalog().Kinds(), func(kind *world.Kind) bool { return answersTo(kind, word) })
}

func classWords() []string {
	return []string{string(world.Creature), string(world.Item), string(world.Building), string(world.Missile)}
}

func (r *Runtime) listThingWords() []string {
	words := classWords()
	for _, kind := range r.Rules.Kinds {
		words = append(append(words, kind.Name), kind.Tags...)
	}
	for _, trait := range r.Rules.Life.Traits {
		words = append(words, trait.Name)
	}
	for _, component := range r.components {
		words = append(words, component.Name) // even one that no kind has
	}
	slices.Sort(words)
	return slices.Compact(words)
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

func (r *Runtime) fromPoint(p world.Point) lua.LValue {
	return r.listOf(lua.LNumber(p.X), lua.LNumber(p.Y))
}

func (r *Runtime) fromVec(v fixed.Vec) lua.LValue { return r.listOf(fromFixed(v.X), fromFixed(v.Y)) }

func (r *Runtime) listOf(values ...lua.LValue) *lua.LTable {
	list := r.vm.State().CreateTable(len(values), 0)
	for _, value := range values {
		list.Append(value)
	}
	return list
}

func fromFixed(n fixed.Num) lua.LNumber { return lua.LNumber(n) / lua.LNumber(fixed.One) }
