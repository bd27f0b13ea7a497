package script

import (
	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/scenario"
	"colony/internal/lua/vm"
	"colony/world"
)

// Scenario is a world that was written by hand.
type Scenario = scenario.Scenario

// BuiltInScenarios lists the scenarios that come with the game.
func BuiltInScenarios() []string { return scenario.BuiltIn() }

// Scenario reads a scenario file or, if there is no such file, the built-in
// scenario of that name.
func (r *Runtime) Scenario(path string, catalog *world.Catalog) (Scenario, error) {
	return scenario.Read(r.vm, path, r.scenarioRules(catalog))
}

// ScenarioSource writes a scenario as Lua.
func (r *Runtime) ScenarioSource(s Scenario, catalog *world.Catalog) ([]byte, error) {
	return scenario.Write(s, r.scenarioRules(catalog))
}

// ExportMemory gives a scenario what its building at a tile remembers and a new one would not.
func (r *Runtime) ExportMemory(id world.ID, into *Scenario, at world.Point) {
	if !r.memories.HasOwn(id) {
		return
	}
	own, initial, changed := r.memories.ForReading(id), r.memories.Default(id), vm.NewList()
	for _, key := range r.vm.Keys(own) {
		if name, named := key.(lua.LString); named && (initial == nil || initial.RawGet(key) != own.RawGet(key)) {
			changed.RawSetString(string(name), own.RawGet(key))
		}
	}
	if into.Memories == nil {
		into.Memories = map[world.Point]*lua.LTable{}
	}
	into.Memories[at] = changed
}

// ImportMemory has a new building remember what a scenario gives the one at a tile.
func (r *Runtime) ImportMemory(id world.ID, from Scenario, at world.Point) error {
	if from.Memories[at] == nil {
		return nil
	}
	return r.vm.Fill(r.memories.ForWriting(id), from.Memories[at])
}

func (r *Runtime) scenarioRules(catalog *world.Catalog) scenario.Rules {
	rules := scenario.Rules{Catalog: catalog, Profiles: r.Rules.Profiles}
	for _, m := range r.mods.Loaded()[1:] {
		rules.Mods = append(rules.Mods, m.Name)
	}
	return rules
}
