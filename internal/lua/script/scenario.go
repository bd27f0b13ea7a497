package script

import (
	"colony/internal/lua/script/internal/scenario"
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

func (r *Runtime) scenarioRules(catalog *world.Catalog) scenario.Rules {
	rules := scenario.Rules{Catalog: catalog, Profiles: r.Rules.Profiles}
	for _, m := range r.mods.Loaded()[1:] {
		rules.Mods = append(rules.Mods, m.Name)
	}
	return rules
}
