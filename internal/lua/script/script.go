// Package script loads mods, and runs the Lua functions in them.
//
// The base game is a mod like any other. While a mod loads it declares things,
// such as colony.creature "magpie" {...}, and each table is decoded into the
// plain spec of the package that owns it. The result is [Rules]; the packages
// below compile those, so a game that only declares makes no Lua calls.
//
// A Lua function can stand wherever a sensor, a consideration, a leaf or a
// generator of path segments can, and can handle events. Each call has a licence,
// which says whether it may change the world, or leave any trace at all. After
// loading, everything is frozen but each mod's storage and each entity's memory,
// and those are saved. A function that fails is switched off, and the colony goes on.
//
// To follow a mod through, read mod.go, which runs its files; declare.go and
// decode.go, which turn its tables into specs; host.go, which joins them to a game;
// and behaviour.go, through which every call in play goes. What Lua can call is
// listed in api.go, functions.go and methods.go. Package vm is the sandbox under it
// all, and package luadoc describes the API, held to it by [Runtime.Outline].
package script

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/game/combat"
	"colony/internal/game/life"
	"colony/internal/game/story"
	"colony/internal/game/worldgen"
	"colony/internal/lua/vm"
	"colony/orders"
	"colony/physics"
	"colony/saves"
	"colony/world"
)

// Rules is all that the mods of a game have declared.
type Rules struct {
	Tiles     []world.TileSpec
	Kinds     []world.KindSpec
	Materials []physics.Material
	Bodies    map[string]physics.BodySpec
	Profiles  map[string]nav.Profile
	Links     map[string]ai.LinkSpec
	Minds     ai.Definitions
	Work      orders.Rules
	Life      life.Rules
	Combat    combat.Rules
	World     worldgen.Spec
	Story     story.Rules
	Tallies   []Tally
	Renames   Renames
}

// Tally is a total that the top line shows.
type Tally struct {
	world.Declared
	Counts string `lua:"required"` // the name or the tag of the items
	Alert  string // raised when they are running out, if needs are on
}

// Options say what to load, after the base game.
type Options struct {
	Mods    []string // each a folder with an init.lua, or one Lua file
	Library []string // the same, but loaded only if another depends on it
	Print   func(string)
}

// Runtime is the Lua state of one game.
type Runtime struct {
	Rules Rules

	vm                    *vm.VM
	print                 func(string) // may be nil
	builtins              []builtin
	entityMeta, boardMeta *lua.LTable
	storageGuard          *lua.LTable // the metatable of storage during a survey
	mods                  []*mod      // in the order in which they finished loading
	loader
	declared
	inPlay
}

// loader is what matters only while mods load.
type loader struct {
	loading    bool
	chosen     []*mod
	library    []string
	running    *mod
	register   register
	claims     []claim           // sorted as Renames are
	unfinished []*world.Declared // named, and still waiting for their tables
	words      []ai.Call         // every one that was named, to be checked once words exist
	roots      []lua.LValue      // what only Go holds
	lotteries  int               // how many one_of nodes have been made
}

// declared is what mods have declared, beside Rules.
type declared struct {
	behaviours []*behaviour
	byFunction map[*lua.LFunction]*behaviour
	natures    map[string]nature // by kind
	components []nature
	vocabulary vocabulary
	handlers   []handler
	orders     []ownOrder
	segments   []segmentType
	features   []worldgen.Addition
}

// inPlay is the runtime's part in a game.
type inPlay struct {
	world    *world.World
	host     Host
	memories world.Table[*lua.LTable]
	timers   timers

	// Derived, or lasting less than a turn.
	thingWords []string
	listeners  map[string]*listeners // by event
	ticking    world.Table[[]handler]
	handles    world.Table[*lua.LUserData]
	current    invocation
	streams    map[stream]*world.Dice
	spent      int
}

// Load runs the base game and then each mod.
func Load(options Options) (r *Runtime, err error) {
	r = newRuntime(options)
	r.chosen, err = openMods(options.Mods)
	if err != nil {
		return nil, err
	}
	for _, m := range r.chosen {
		if m.env != nil {
			continue // an earlier one depends on it
		}
		if err := r.runMod(m); err != nil {
			return nil, err
		}
	}
	r.loading = false
	if err := r.finish(); err != nil {
		return nil, err
	}
	return r, r.vm.Freeze(r.roots...)
}

func newRuntime(options Options) *Runtime {
	r := &Runtime{Rules: Rules{
		Bodies: map[string]physics.BodySpec{}, Profiles: map[string]nav.Profile{}, Links: map[string]ai.LinkSpec{},
		Minds:  ai.Definitions{Born: map[string][]string{}},
		Work:   orders.Rules{Tiles: map[string]orders.TileWork{}, Buildings: map[string]orders.BuildingSpec{}},
		Combat: combat.Rules{Fighters: map[string]combat.FighterSpec{}, Arms: map[string]combat.ArmsSpec{}, Missiles: map[string]combat.MissileSpec{}},
		Life:   life.Rules{Creatures: map[string]life.CreatureSpec{}, Items: map[string]life.ItemSpec{}},
	}}
	r.loader = loader{loading: true, library: options.Library, register: register{latest: map[entryKey]*entry{}, namespaces: map[string]*mod{}}}
	r.natures, r.byFunction, r.timers.due = map[string]nature{}, map[*lua.LFunction]*behaviour{}, map[timerKey]int{}
	r.streams = map[stream]*world.Dice{}
	r.print = options.Print
	r.vm = vm.New(vm.Options{Print: options.Print, Handle: r.newHandle})
	r.builtins, r.entityMeta, r.boardMeta = r.newBuiltins(), r.newEntityMeta(), r.newBoardMeta()
	return r
}

// finish joins up what the mods have declared, now that none can change it.
func (r *Runtime) finish() error {
	for i := range r.Rules.Kinds {
		if err := r.compose(&r.Rules.Kinds[i]); err != nil {
			return r.Rules.Kinds[i].Blame(err)
		}
	}
	r.staffOrders()
	r.Rules.World.Additions = r.features
	return cmp.Or(r.checkReferences(), r.settleSegments(), r.resolveRenames())
}

// Base returns the name and the hash of the base game. It has no path.
func (r *Runtime) Base() saves.Mod {
	return saves.Mod{Name: r.mods[0].name, Hash: r.mods[0].hash()}
}

// Mods lists the mods that were loaded, other than the base game.
func (r *Runtime) Mods() (mods []saves.Mod) {
	for _, m := range r.mods[1:] {
		mods = append(mods, saves.Mod{Name: m.name, Path: m.path, Hash: m.hash()})
	}
	return mods
}
