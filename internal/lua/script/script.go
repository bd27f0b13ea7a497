// Package script loads mods, and runs the Lua functions in them.
//
// The base game is a mod like any other. While a mod loads it declares things,
// such as colony.creature "magpie" {...}, and each table is decoded into the
// plain spec of the package that owns it. The result is [Rules]; the packages
// below compile those, so a game that only declares makes no Lua calls.
//
// A Lua function can stand wherever a sensor, a consideration, a leaf or a
// generator of path segments can, and can handle events. Each call has a level of
// access, which says whether it may change the world, or anything at all. After
// loading, everything is frozen but each mod's storage and each entity's memory,
// and those are saved. A function that fails is switched off, and the colony goes on.
//
// The [Runtime] only joins the packages in internal/, of which each imports only
// those that are listed after it:
//
//	declare   the sorts of declaration, colony.extend and formerly
//	modtest   reading and playing a mod's tests
//	scenario  reading and writing scenario files
//	gameapi   the functions, and the fields and methods of entities, that work in play
//	tree      nodes, sensors and leaves that are written in Lua
//	event     handlers and timers
//	panel     the lines and buttons of a kind
//	alert     the alerts that scripts raise
//	entity    handles, memories and filters
//	callback  calling a Lua function: access, budgets and failures
//	convert   Lua values to Go values, and tables to specs
//	mods      finding, ordering, running and hashing mods
//
// Package vm is the sandbox under it all, and package luadoc describes the API. A test
// holds that description to [Runtime.Outline].
package script

import (
	"colony/internal/game/story"
	"colony/internal/lua/script/internal/alert"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/declare"
	"colony/internal/lua/script/internal/entity"
	"colony/internal/lua/script/internal/event"
	"colony/internal/lua/script/internal/gameapi"
	"colony/internal/lua/script/internal/mods"
	"colony/internal/lua/script/internal/panel"
	"colony/internal/lua/script/internal/tree"
	"colony/internal/lua/vm"
	"colony/saves"
)

type (
	// Rules is all that the mods of a game have declared for other packages.
	Rules = declare.Rules
	// Tally is a total that the top line shows.
	Tally = declare.Tally
	// Picture shows how something is built.
	Picture = declare.Picture
	// Renames is the former ids of what has been declared.
	Renames = declare.Renames
	// Declaration says which mod has declared a thing, and where.
	Declaration = declare.Declaration
)

// KindSort is the sort under which [Renames] has items, creatures, buildings and missiles.
const KindSort = declare.KindSort

// Options say what to load, after the base game.
type Options struct {
	Mods    []string     // each a folder or a zip with an init.lua, or one Lua file
	Library []string     // the same, but loaded only if another depends on it
	Print   func(string) // receives what scripts print; may be nil
}

// Runtime is the Lua state of one game.
type Runtime struct {
	Rules Rules

	vm       *vm.VM
	mods     *mods.Loader
	registry *declare.Registry
	scripts  declare.Scripts
	trees    *tree.Builder
	api      *gameapi.Env
	events   *event.Dispatcher

	callbacks     *callback.Runner
	handles       *entity.Handles
	memories      *entity.Memories
	timers        *event.Timers
	alerts        alert.List
	announcements alert.Announcements

	colony        *colonyTable
	yielded       []string // the ids that the base game has given up to mods
	scenarioGoals []story.GoalSpec

	successions []succession // of the mods of the save that is being opened

	// Bind sets these.
	host   Host
	panels *panel.Panels
}

func newRuntime(library []string, output func(string)) *Runtime {
	handles := &entity.Handles{}
	v := vm.New(vm.Options{Print: output, Handle: handles.New})
	r := &Runtime{
		Rules:     declare.NewRules(),
		vm:        v,
		mods:      mods.NewLoader(v, library),
		scripts:   declare.NewScripts(),
		callbacks: callback.NewRunner(v, output),
		handles:   handles,
		memories:  entity.NewMemories(v),
		timers:    event.NewTimers(),
	}
	decoder := &convert.Decoder{VM: v}
	treeEnv := &tree.Env{VM: v, Decoder: decoder, Callbacks: r.callbacks, Handles: handles, Memories: r.memories}
	r.trees = tree.NewBuilder(treeEnv)
	r.registry = declare.NewRegistry(treeEnv, r.mods, &r.Rules, &r.scripts)
	r.events = event.NewDispatcher(v, r.callbacks, handles, r.timers)
	r.api = &gameapi.Env{
		VM:            v,
		Decoder:       decoder,
		Callbacks:     r.callbacks,
		Handles:       handles,
		Memories:      r.memories,
		Timers:        r.timers,
		Alerts:        &r.alerts,
		Incidents:     &r.Rules.Incidents,
		Announcements: &r.announcements,
		CallingMod:    r.callingMod,
	}
	handles.Metatable = r.api.NewEntityMetatable()
	r.colony = newColonyTable(r)
	treeEnv.Builtins = r.colony.names
	treeEnv.Reserved = declare.InRelease1
	return r
}

// Base returns the name and the hash of the base game. It has no path.
func (r *Runtime) Base() saves.Mod { return fingerprint(r.mods.Loaded()[0]) }

// Mods lists the mods that were loaded, other than the base game.
func (r *Runtime) Mods() (list []saves.Mod) {
	for _, m := range r.mods.Loaded()[1:] {
		list = append(list, fingerprint(m))
	}
	return list
}

func fingerprint(m *mods.Mod) saves.Mod {
	return saves.Mod{Name: m.Name, Path: m.Path, Hash: m.Hash(), Version: m.Version}
}

// Declarations lists what the mods have declared, other than the base game.
func (r *Runtime) Declarations() []Declaration { return r.registry.Declarations() }

// FullName returns the id that a player means by a word without its namespace. If that
// is not clear, it returns the word.
func (r *Runtime) FullName(word string) string { return r.registry.FullName(word) }
