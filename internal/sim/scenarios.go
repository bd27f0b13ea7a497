package sim

import (
	"slices"
	"strings"

	"colony/internal/game/story"
	"colony/internal/lua/script"
	"colony/internal/sim/scenario"
)

// ScenarioInfo describes a scenario that comes with the game.
type ScenarioInfo struct{ Name, About string }

// Scenarios lists the scenarios that come with the game, the puzzles first.
func Scenarios() (infos []ScenarioInfo) {
	scripts, catalog, err := loadRules(Options{})
	if err != nil {
		return nil
	}
	for _, name := range puzzlesFirst(script.BuiltInScenarios()) {
		if loaded, err := scripts.Scenario(name, catalog); err == nil {
			infos = append(infos, ScenarioInfo{name, loaded.About})
		}
	}
	return infos
}

// WriteScenario writes a sandbox's map, and the things on it, as a scenario file.
func (g *Game) WriteScenario(path string) error { return scenario.Write(g.systems, path) }

// puzzles are the built-in scenarios that are played one after another, from easy to hard.
var puzzles = []string{"troll_under_shale", "quench_the_lava", "drain_the_mine", "feed_the_smelter", "pit_trap"}

// puzzlesFirst puts the names of the built-in scenarios in the order in which they are offered.
func puzzlesFirst(names []string) []string {
	isPuzzle := func(name string) bool { return slices.Contains(puzzles, name) }
	return slices.Concat(puzzles, slices.DeleteFunc(names, isPuzzle))
}

// NextPuzzle returns the scenario that follows a puzzle that has been won. Otherwise it returns "".
func (g *Game) NextPuzzle() string {
	i := slices.Index(puzzles, strings.ToLower(g.systems.Story.ScenarioName()))
	if i < 0 || i == len(puzzles)-1 || g.systems.Story.Outcome() != story.Won {
		return ""
	}
	return puzzles[i+1]
}
