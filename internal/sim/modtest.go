package sim

import (
	"encoding/json"

	"colony/internal/lua/script"
)

// PlayTest plays one of a mod's tests in a new game, and returns its first failure.
// The game is nil if it could not be started.
func PlayTest(path, modName string, options Options) (*Game, error) {
	wanted, err := script.ReadTestWorld(path)
	if err != nil {
		return nil, err
	}
	if wanted.Generated {
		options.Seed = wanted.Seed
		options.Size = wanted.Size
		options.Start = wanted.Start
		options.Rank = wanted.Rank
		options.Difficulty = wanted.Difficulty
	} else {
		options.Scenario = path
		options.skipCommands = true
	}
	g, err := New(options)
	if err != nil {
		return nil, err
	}
	g.systems.Colony.Sandbox = true // so that a test of a start can bring about what it tests
	return g, g.systems.Scripts.PlayTest(path, modName, script.TestedGame{
		Do:     g.doLine,
		Step:   g.Step,
		Tick:   g.Tick,
		Check:  g.Check,
		Report: func() ([]byte, error) { return json.Marshal(g.View().Report()) },
	})
}
