package sim

import (
	"slices"
	"strings"

	"colony/internal/game/story"
)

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
