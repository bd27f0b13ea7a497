package script

import (
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/game/combat"
	"colony/world"
	"colony/world/fixed"
)

// entityMethod is what Lua calls as entity:name(...). Called on an entity that is
// gone it does nothing, and returns nil.
type entityMethod struct {
	name  string
	needs licence
	steps int
	call  func(*arguments, world.ID) lua.LValue
}

func entityMethods() []entityMethod { return slices.Concat(askingMethods(), actingMethods()) }

func askingMethods() []entityMethod {
	return []entityMethod{
		{"tile", mayPeek, cheap, func(a *arguments, id world.ID) lua.LValue { return a.fromPoint(a.world.Place(id)) }},
		{"pos", mayPeek, cheap, func(a *arguments, id world.ID) lua.LValue { return a.fromVec(a.world.Pos(id)) }},
		{"velocity", mayPeek, cheap, func(a *arguments, id world.ID) lua.LValue {
			body, _ := a.host.Physics.State(id)
			return a.fromVec(body.Velocity)
		}},
		{"health", mayPeek, cheap, func(a *arguments, id world.ID) lua.LValue {
			if !a.host.Walkers.Walks(id) {
				return lua.LNil
			} else if !a.world.Alive(id) {
				return lua.LNumber(0)
			}
			return lua.LNumber(a.host.Life.Health(id))
		}},
		{"need", mayPeek, cheap, func(a *arguments, id world.ID) lua.LValue {
			level, err := a.host.Life.Need(id, a.word(), 0)
			return fromFixed(must(a, level, err))
		}},
		{"is", mayPeek, cheap, func(a *arguments, id world.ID) lua.LValue { return lua.LBool(a.is(id, a.thingWord())) }},
		{"foe", mayPeek, cheap, func(a *arguments, id world.ID) lua.LValue { return a.handleOrNil(a.host.Combat.Foe(id)) }},
		{"holder", mayPeek, cheap, func(a *arguments, id world.ID) lua.LValue { return a.handleOrNil(a.world.Holder(id)) }},
		{"held", mayPeek, cheap, func(a *arguments, id world.ID) lua.LValue {
			word := a.thingWord()
			return a.handleList(slices.DeleteFunc(slices.Clone(a.world.Held(id)), func(item world.ID) bool { return !a.is(item, word) }))
		}},
		{"distance", mayPeek, cheap, func(a *arguments, id world.ID) lua.LValue { return lua.LNumber(a.world.Place(id).Distance(a.place())) }},
		{"sees", mayPeek, cheap, func(a *arguments, id world.ID) lua.LValue {
			eye, p := a.world.Place(id), a.place()
			return eye.Distance(p) <= world.SightRange && a.clearLine(eye, p)
		}},
		{"nearby", mayPeek, cheap, func(a *arguments, id world.ID) lua.LValue { return a.nearby(a.world.Place(id), id) }},
		{"nearest", mayPeek, search, (*arguments).nearest},
		{"reaches", mayPeek, moderate, func(a *arguments, id world.ID) lua.LValue {
			to, walkers := a.target(), a.host.Walkers
			return lua.LBool(a.walks(id) && walkers.View(id).Reaches(walkers.Whereabouts(id), to))
		}},
		{"route", mayPeek, search, (*arguments).route},
	}
}

func actingMethods() []entityMethod {
	// living makes a method that does nothing once its entity has been removed.
	living := func(name string, steps int, act func(*arguments, world.ID)) entityMethod {
		return entityMethod{name, mayAct, steps, func(a *arguments, id world.ID) lua.LValue {
			if a.world.Alive(id) {
				act(a, id)
			}
			return lua.LNil
		}}
	}
	return []entityMethod{
		{"go", mayAct, moderate, (*arguments).travel},
		{"teleport", mayAct, moderate, (*arguments).teleport},
		{"after", mayAct, moderate, (*arguments).after},
		{"cancel_timer", mayAct, moderate, (*arguments).cancelTimer},
		{"rally", mayAct, costly, func(a *arguments, id world.ID) lua.LValue {
			return lua.LNumber(a.host.Combat.Rally(id, a.whole("1,4096")))
		}},
		living("push", cheap, func(a *arguments, id world.ID) {
			if velocity := (fixed.Vec{X: a.number("-200,200"), Y: a.number("-200,200")}); a.loose(id) {
				a.host.Physics.Push(id, velocity)
			}
		}),
		living("drop", moderate, func(a *arguments, id world.ID) {
			if a.walks(id) {
				a.host.Orders.DropLoad(id)
			}
		}),
		living("heal", cheap, func(a *arguments, id world.ID) {
			if percent := a.number("0,100"); a.walks(id) {
				a.host.Life.Heal(id, percent)
			}
		}),
		living("hurt", moderate, func(a *arguments, id world.ID) { a.host.Life.Hurt(id, a.number("0,10000"), a.phrase("died")) }),
		living("strike", costly, (*arguments).strike),
		living("remove", moderate, func(a *arguments, id world.ID) { a.world.Remove(id, a.phrase("is gone")) }),
		living("relieve", cheap, func(a *arguments, id world.ID) {
			_, err := a.host.Life.Need(id, a.word(), a.number("-100,100"))
			a.check(err)
		}),
		living("feel", cheap, func(a *arguments, id world.ID) { a.check(a.host.Life.Feel(id, a.word())) }),
		living("gain", costly, func(a *arguments, id world.ID) { a.check(a.host.Life.SetTrait(id, a.word(), true)) }),
		living("lose", costly, func(a *arguments, id world.ID) { a.check(a.host.Life.SetTrait(id, a.word(), false)) }),
		living("grant", moderate, func(a *arguments, id world.ID) { a.host.Minds.Grant(id, a.action()) }),
		living("revoke", moderate, func(a *arguments, id world.ID) { a.host.Minds.Revoke(id, a.action()) }),
	}
}

func (a *arguments) walks(id world.ID) bool { return a.world.Alive(id) && a.host.Walkers.Walks(id) }

// loose reports whether an entity can be moved: it is no building, and not held.
func (a *arguments) loose(id world.ID) bool {
	return a.world.Alive(id) && a.world.Kind(id).Class != world.Building && a.world.Holder(id) == 0
}

func (a *arguments) action() *ai.Action {
	action, err := a.host.Minds.Action(a.word())
	return must(a, action, err)
}

func (a *arguments) nearest(id world.ID) lua.LValue {
	const usual = 600
	word, ticks := a.thingWord(), a.wholeOr(usual, "1,30000")
	if !a.walks(id) {
		return lua.LNil
	}
	// A far search costs more, whatever it meets on the way.
	a.vm.Charge(max(ticks-usual, 0))
	return a.fromValue(a.host.Orders.Nearest(id, nav.CostOf(ticks), func(other world.ID) bool {
		return other != id && a.world.Holder(other) == 0 && a.is(other, word)
	}))
}

func (a *arguments) route(id world.ID) lua.LValue {
	to := a.target()
	if !a.walks(id) {
		return lua.LNil
	}
	steps, cost, found := a.host.Walkers.View(id).Route(a.host.Walkers.Whereabouts(id), to, nil)
	if !found {
		return lua.LNil
	}
	a.vm.Charge(len(steps))
	route, moves, tiles := a.state.CreateTable(0, 3), a.listOf(), a.listOf()
	for _, move := range nav.Moves(steps) {
		moves.Append(lua.LString(move))
	}
	for _, step := range steps {
		tiles.Append(a.fromPoint(step.To))
	}
	route.RawSetString("ticks", lua.LNumber(cost.Ticks()))
	route.RawSetString("moves", moves)
	route.RawSetString("tiles", tiles)
	return route
}

// travel is one tick of a trip, for a leaf to return.
func (a *arguments) travel(id world.ID) lua.LValue {
	to, c := a.target(), a.current.context
	if !a.current.leaf || id != a.current.self {
		a.check(errors.New("only a function in a tree can move its own creature, as in return self:go(tile)"))
	}
	if *c.Count == 0 {
		a.vm.Charge(search)
	}
	status := a.host.Walkers.Travel(c, to, false)
	if status != ai.Running {
		*c.Count = 0
	}
	return lua.LString([...]string{ai.Running: "running", ai.Success: "success", ai.Failure: "failure"}[status])
}

func (a *arguments) teleport(id world.ID) lua.LValue {
	to := a.place()
	body, _ := a.host.Physics.State(id)
	fits := a.loose(id) && a.world.Contains(to) && body.Figure.Fits(a.world, to)
	if fits {
		a.host.Walkers.Abandon(id)
		a.host.Physics.Teleport(id, to)
	}
	return lua.LBool(fits)
}

// blowSpec is a weapon that is used once, from any distance.
type blowSpec struct {
	Damage  int       `range:"0,10000"`
	Knock   fixed.Num `range:"0,50"`
	Missile string
}

func (a *arguments) strike(id world.ID) {
	var blow blowSpec
	victim := a.entity()
	a.check(decode(a.Runtime, a.next(), &blow))
	if a.walks(victim) && (blow.Missile == "" || a.host.HasRoom()) {
		a.check(a.host.Combat.Deal(id, combat.Weapon{Damage: blow.Damage, Knock: blow.Knock, Missile: blow.Missile}, victim))
	}
}
