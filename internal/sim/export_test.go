package sim

import (
	"colony/internal/lua/script"
	"colony/internal/sim/system"
	"colony/saves"
	"colony/world"
)

// RulesVersion is the version of the rules that this build plays by.
const RulesVersion = rulesVersion

// Released reports whether a version of the rules is in a release.
func Released(rules int) bool { return releases[rules] != release{} }

// WithSystem returns the options of a later version of the game, which has one more system.
func (o Options) WithSystem(entry system.Definition) Options {
	o.extraSystems = []system.Definition{entry}
	return o
}

// OpenSandbox lets a test use sandbox commands in a generated world.
func (g *Game) OpenSandbox() { g.systems.Colony.Sandbox = true }

// ForgetCaches drops all that the game has worked out and not saved.
func (g *Game) ForgetCaches() {
	g.systems.Graph.Forget()
	g.viewCache.Clear()
}

// BreakOn plants a fault, which is met when an event is.
func (g *Game) BreakOn(kind world.EventKind) {
	g.systems.World.On(kind, func(world.Event) { panic("planted") })
}

// Verify replays the save at a path.
func Verify(path string, options Options) (ticks, commands int, err error) {
	r, g, err := OpenReplay(path, options)
	if err != nil {
		return 0, 0, err
	}
	return r.Verify(g)
}

// OpenOrigin returns a saved game as it was when its history began, even under other rules.
func OpenOrigin(file saves.File, options Options) (*Game, error) {
	past, err := readHistory(file)
	if err != nil {
		return nil, err
	}
	return restoreOrigin(file, past, options)
}

// ScriptData lists the mods' storage, and then each creature's memory.
func ScriptData(g *Game) []script.Datum {
	data := g.systems.Scripts.Storage()
	for id := range g.systems.World.All(world.Creature) {
		data = append(data, g.systems.Scripts.Memory(id)...)
	}
	return data
}
