package script

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/game/story"
	"colony/internal/lua/vm"
	"colony/internal/record"
	"colony/internal/text"
)

// ScenarioGoals runs a scenario's file again, with the colony table, and returns its goals.
// A new game and a loaded one both get them this way, so a save needs no file.
func (r *Runtime) ScenarioGoals(file record.ScenarioFile) ([]story.GoalSpec, error) {
	// Random draws depend on the order of the functions, so those are registered only once.
	if r.scenarioGoals != nil {
		return r.scenarioGoals, nil
	}
	name := text.Clean(file.Name)
	env := r.vm.NewEnv()
	env.RawSetString("colony", r.colony.newTable())
	chunk, err := r.vm.Compile(env, name, []byte(file.Source))
	if err != nil {
		return nil, err
	}
	result, err := r.vm.Call(chunk, vm.LoadBudget)
	if err != nil {
		return nil, err
	}
	fields, ok := result.(*lua.LTable)
	if !ok {
		return nil, fmt.Errorf("%s does not return a table", name)
	}
	goals, err := r.registry.ScenarioGoals(fields.RawGetString("goals"), name)
	if err != nil {
		return nil, fmt.Errorf("goals: %w", err)
	}
	r.scenarioGoals = goals
	return goals, r.vm.Freeze(r.callbacks.Registered()...)
}
