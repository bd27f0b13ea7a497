// Package script loads mods, and runs the Lua functions in them.
//
// The base game is a mod like any other. While a mod loads it declares things,
// such as colony.creature "magpie" {...}, and each table is decoded into the
// plain spec of the package that owns it. The result is [Rules]; the packages
// below compile those, so a game that only declares makes no Lua calls.
//
// A Lua function can stand wherever a sensor, a consideration or a leaf can. After
// loading, everything is frozen but each mod's storage and each entity's memory,
// and those are saved. A function that fails is switched off, and the colony goes on.
package script

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/combat"
	"colony/internal/life"
	"colony/internal/script/internal/vm"
	"colony/internal/story"
	"colony/internal/worldgen"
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
}

// Tally is a total that the top line shows.
type Tally struct {
	world.Declared
	Counts string `lua:"required"` // the name or the tag of the items
	Alert  string // raised when they are running out, if needs are on
}

// Options say what to load, after the base game.
type Options struct {
	Mods  []string // each a folder with an init.lua, or one Lua file
	Print func(string)
}

// Runtime is the Lua state of one game.
type Runtime struct {
	Rules Rules

	vm         *vm.VM
	mods       []*mod
	loading    bool
	unfinished []*world.Declared // named, and still waiting for their tables
	words      []ai.Call         // every one that was named, to be checked once words exist
	behaviours []*behaviour
	byFunction map[*lua.LFunction]*behaviour
	roots      []lua.LValue // what only Go holds
	natures    map[string]nature

	world    *world.World
	host     Host
	memories world.Table[*lua.LTable]
	handles  world.Table[*lua.LUserData]
	methods  *lua.LTable // the metatable of handles
	current  *invocation
}

// Load runs the base game and then each mod.
func Load(options Options) (*Runtime, error) {
	r := &Runtime{vm: vm.New(vm.Options{Print: options.Print}), loading: true, Rules: Rules{
		Bodies: map[string]physics.BodySpec{}, Profiles: map[string]nav.Profile{}, Links: map[string]ai.LinkSpec{},
		Minds:  ai.Definitions{Born: map[string][]string{}},
		Work:   orders.Rules{Tiles: map[string]orders.TileWork{}, Buildings: map[string]orders.BuildingSpec{}},
		Combat: combat.Rules{Fighters: map[string]combat.FighterSpec{}, Arms: map[string]combat.ArmsSpec{}, Missiles: map[string]combat.MissileSpec{}},
		Life:   life.Rules{Creatures: map[string]life.CreatureSpec{}, Items: map[string]life.ItemSpec{}},
	}}
	r.mods, r.natures, r.byFunction = []*mod{baseMod()}, map[string]nature{}, map[*lua.LFunction]*behaviour{}
	for _, path := range options.Mods {
		m, err := openMod(path)
		if err != nil {
			return nil, err
		}
		for _, earlier := range r.mods {
			if earlier.name == m.name {
				return nil, fmt.Errorf("%s: a mod named %q is loaded already", path, m.name)
			}
		}
		r.mods = append(r.mods, m)
	}
	for _, m := range r.mods {
		if err := r.run(m); err != nil {
			return nil, err
		}
	}
	r.loading = false
	return r, r.vm.Freeze(r.roots...)
}

// Mods lists the mods that were loaded, other than the base game.
func (r *Runtime) Mods() (mods []saves.Mod) {
	for _, m := range r.mods[1:] {
		mods = append(mods, saves.Mod{Name: m.name, Path: m.path, Hash: m.hash()})
	}
	return mods
}

// Host is the game that scripts act on.
type Host struct {
	World   *world.World
	Physics *physics.Engine
	Minds   *ai.Minds
	Life    *life.Life
	Combat  *combat.Combat
}

// Bind joins the runtime to a game whose minds have all their words.
func (r *Runtime) Bind(host Host) error {
	w, minds := host.World, host.Minds
	for _, word := range r.words {
		if err := minds.CheckWord(word.Word, ownWords()); err != nil {
			return fmt.Errorf("%s: %w", word.Source, err)
		}
	}
	r.world, r.host, minds.Recall = w, host, r.recall
	w.Register(memoryComponent, r)
	w.On(world.Spawned, r.spawned)
	return nil
}
