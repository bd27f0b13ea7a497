// Package gameapi is what Lua can call during play: the functions of the colony table,
// the fields and methods of entities, and the survey of a type of segment.
//
// Each function is a row of a table, with its Go code below it in the same file. The row
// gives its name, the access that it needs and its price in steps, which are checked
// before the code runs. The code reads its arguments in order from a [call], and
// reports a mistake with [call.check].
//
// The files functions_*.go hold colony.x, methods_*.go hold entity:x, fields.go holds
// entity.x, and survey.go holds survey:x. Rooms and timers have a file each, for both.
//
// Describe each new row in internal/lua/luadoc/api, whose test fails until the two agree.
package gameapi

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/game/combat"
	"colony/internal/game/flood"
	"colony/internal/game/life"
	"colony/internal/game/price"
	"colony/internal/game/question"
	"colony/internal/game/room"
	"colony/internal/game/signal"
	"colony/internal/game/story"
	"colony/internal/lua/script/internal/alert"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/entity"
	"colony/internal/lua/script/internal/event"
	"colony/internal/lua/vm"
	"colony/orders"
	"colony/physics"
	"colony/world"
)

// Host is the game that scripts act on.
type Host struct {
	World     *world.World
	Physics   *physics.Engine
	Walkers   *ai.Walkers
	Minds     *ai.Minds
	Orders    *orders.Orders
	Life      *life.Life
	Rooms     *room.Rooms
	Combat    *combat.Combat
	Floods    *flood.Watch
	Story     *story.Story
	Signals   *signal.Network
	Questions *question.Board
	Till      price.Till
	// Change gives a creature another kind or faction, once no tree is running. It
	// reports whether there is room for it.
	Change func(id world.ID, kind *world.Kind, faction string) bool
	// HasRoom reports whether the world can take another entity.
	HasRoom func() bool
	// Spawn makes a creature, a building or a stack of items, or returns zero
	// if there is no room for it.
	Spawn func(kind *world.Kind, at world.Point, count int) world.ID
	// Fits reports whether a script may put a kind in a tile.
	Fits func(kind *world.Kind, at world.Point) bool
}

// Env is what the functions need of the rest of the runtime.
type Env struct {
	VM            *vm.VM
	Decoder       *convert.Decoder
	Callbacks     *callback.Runner
	Handles       *entity.Handles
	Memories      *entity.Memories
	Timers        *event.Timers
	Alerts        *alert.List
	Incidents     *[]alert.IncidentSpec
	Announcements *alert.Announcements
	CallingMod    func() string // names the mod whose function is running

	host    Host
	world   *world.World // host.World
	filters *entity.Filters
}

// Bind joins the functions to a game. Until then each is an error to call.
func (env *Env) Bind(host Host, filters *entity.Filters) {
	env.host = host
	env.world = host.World
	env.filters = filters
}

// Prices in steps. They are flat, so that no cache can change what a call costs.
const (
	free     = 0
	moderate = 100
	costly   = 500
	search   = 2000
)

// function is what Lua calls as colony.name(...).
type function struct {
	name  string
	needs callback.Access
	steps int
	run   func(*call) lua.LValue
}

func functions() []function {
	return slices.Concat(queryFunctions(), randomFunctions(), changeFunctions(), castFunctions(), storyFunctions(), expeditionFunctions(),
		lockFunctions(), stockFunctions(), roomFunctions(), playerFunctions(), orderFunctions())
}

// Functions hands add each function for the colony table.
func (env *Env) Functions(add func(name string, fn vm.GoFunction)) {
	for _, f := range functions() {
		fullName := "colony." + f.name
		add(f.name, func(state *lua.LState) (lua.LValue, error) {
			c := &call{Env: env, state: state, name: fullName}
			c.begin(f.needs, f.steps)
			return f.run(c), nil
		})
	}
}
