package script

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

// Prices in steps. They are flat, so that no cache can change what a call costs.
const (
	cheap    = 0
	moderate = 100
	costly   = 500
	search   = 2000
)

// gameFunction is what Lua calls in play as colony.name(...).
type gameFunction struct {
	name  string
	needs licence
	steps int
	call  func(*arguments) lua.LValue
}

func gameFunctions() []gameFunction {
	return []gameFunction{
		{"tick", mayPeek, cheap, func(a *arguments) lua.LValue { return lua.LNumber(a.world.Tick()) }},
		{"size", mayPeek, cheap, func(a *arguments) lua.LValue { return a.fromPoint(a.world.Bounds().Max.Shift(1, 1)) }},
		{"home", mayPeek, moderate, func(a *arguments) lua.LValue { return a.fromPoint(a.host.Orders.Homes()[0]) }},
		{"tile_at", mayPeek, cheap, func(a *arguments) lua.LValue { return lua.LString(a.world.Substance(a.place()).Name) }},
		{"solid", mayPeek, cheap, func(a *arguments) lua.LValue { return lua.LBool(a.world.Shape(a.place()).Has(world.Solid)) }},
		{"seen", mayPeek, cheap, func(a *arguments) lua.LValue { return lua.LBool(a.world.Seen(a.place())) }},
		{"clear_line", mayPeek, cheap, func(a *arguments) lua.LValue { return a.clearLine(a.place(), a.place()) }},
		{"nearby", mayPeek, cheap, func(a *arguments) lua.LValue { return a.nearby(a.place(), 0) }},
		{"count", mayPeek, moderate, (*arguments).count},
		{"entity", mayPeek, cheap, (*arguments).lookUp},
		{"random", mayLook, cheap, (*arguments).random},
		{"pick", mayLook, cheap, (*arguments).pick},
		{"log", mayAct, moderate, (*arguments).log},
		{"set_tile", mayAct, search, (*arguments).setTile},
		{"spawn", mayAct, costly, (*arguments).spawn},
		{"after", mayAct, moderate, func(a *arguments) lua.LValue { return a.after(0) }},
		{"cancel_timer", mayAct, moderate, func(a *arguments) lua.LValue { return a.cancelTimer(0) }},
	}
}

func (r *Runtime) gameFunction(f gameFunction) *lua.LFunction {
	name := "colony." + f.name
	return r.function(func(l *lua.LState) (lua.LValue, error) {
		a := &arguments{Runtime: r, state: l, name: name}
		a.permit(f.needs, f.steps)
		return f.call(a), nil
	})
}

func (a *arguments) clearLine(from, to world.Point) lua.LBool {
	if !a.world.Contains(from) || !a.world.Contains(to) {
		return false
	}
	a.vm.Charge(from.Distance(to))
	return lua.LBool(world.ClearLine(a.world, from, to))
}

// nearby lists the entities within some tiles, the nearest first.
func (a *arguments) nearby(centre world.Point, except world.ID) lua.LValue {
	const tilesPerStep = 8
	area, word := centre.Around(a.whole("0,64")), a.thingWord()
	a.vm.Charge(area.Width() * area.Height() / tilesPerStep)
	var found []world.ID
	for id := range a.world.Within(area) {
		a.vm.Charge(1)
		if id != except && a.is(id, word) {
			found = append(found, id)
		}
	}
	remoteness := func(id world.ID) int {
		p := a.world.Place(id)
		return (p.X-centre.X)*(p.X-centre.X) + (p.Y-centre.Y)*(p.Y-centre.Y)
	}
	slices.SortStableFunc(found, func(a, b world.ID) int { return remoteness(a) - remoteness(b) })
	return a.handleList(found)
}

func (a *arguments) count() lua.LValue {
	word, count := a.thingWord(), 0
	if a.isOnlyTrait(word) {
		a.check(fmt.Errorf("%s is a trait, which cannot be counted; ask each creature with :is(%[1]q)", word))
	}
	for _, kind := range a.world.Catalog().Kinds() {
		switch {
		case word != "" && !answersTo(kind, word):
		case kind.Class == world.Item:
			count += a.world.Stock(kind)
		default:
			count += a.world.Census(kind)
		}
	}
	return lua.LNumber(count)
}

// lookUp finds the living entity with a name or an id.
func (a *arguments) lookUp() lua.LValue {
	if a.state.Get(1).Type() == lua.LTString {
		return a.handleOrNil(a.world.Named(a.word()))
	}
	id, err := whole(a.next(), "0,9007199254740992")
	return a.handleOrNil(world.ID(must(a, id, err)))
}

// random is colony.random(), (n) and (low, high), as math.random is in Lua.
func (a *arguments) random() lua.LValue {
	const bounds, steps = "-1000000000,1000000000", 1 << 30
	dice, low := a.current.roll(), 1
	if a.state.GetTop() == 0 {
		return lua.LNumber(dice.Below(steps)) / steps
	}
	if a.state.GetTop() > 1 {
		low = a.whole(bounds)
	}
	high := a.whole(bounds)
	if low > high {
		a.check(fmt.Errorf("there is no number from %d up to %d", low, high))
	}
	return lua.LNumber(dice.Between(low, high))
}

// pick draws an entry of a list, or else a name by its weight.
func (a *arguments) pick() lua.LValue {
	table, err := expect[*lua.LTable](a.next(), "a list, or names with weights")
	keys := a.vm.Keys(must(a, table, err))
	if table.Len() > 0 {
		return table.RawGet(keys[a.current.roll().Below(len(keys))])
	}
	a.vm.Charge(len(keys))
	i := drawByWeight(a.current.roll(), len(keys), func(i int) fixed.Num {
		weight, err := toFixed(table.RawGet(keys[i]), "0,32767")
		return must(a, weight, err)
	})
	if i < 0 {
		return lua.LNil
	}
	return keys[i]
}

func (a *arguments) log() lua.LValue {
	if a.state.Get(1).Type() == lua.LTNumber {
		a.state.Replace(1, lua.LString(a.state.Get(1).String()))
	}
	line, tone := a.word(), a.wordOr("plain")
	if tones := []string{"plain", string(world.Good), string(world.Bad)}; !slices.Contains(tones, tone) {
		a.check(text.Unknown("tone", tone, tones))
	}
	a.world.Logf(world.Tone(strings.TrimPrefix(tone, "plain")), a.placeOf(a.current.self), "%s", asPhrase(line))
	return lua.LNil
}

func (a *arguments) setTile() lua.LValue {
	p := a.place()
	tile, err := a.world.Catalog().Tile(a.word())
	a.check(err)
	if !a.world.Contains(p) {
		return lua.LFalse
	}
	a.world.SetTile(p, tile)
	if tile == a.world.Air() {
		a.world.SetFill(p, world.Fill{}) // or tile_at would still say "water"
	}
	return lua.LTrue
}

// spawn returns nil where there is no room, which is no mistake of the script's.
func (a *arguments) spawn() lua.LValue {
	kind, err := a.world.Catalog().Kind(a.word(), world.Creature, world.Item, world.Building)
	a.check(err)
	if slices.Contains(kind.Components, ai.LinkComponent) {
		a.check(fmt.Errorf("%s has two ends, and cannot be spawned", kind.Name))
	}
	at := a.place()
	return a.handleOrNil(a.host.Spawn(kind, at, a.wholeOr(1, fmt.Sprintf("1,%d", kind.Stack))))
}
