package sim_test

import (
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
)

// puzzleStep gives some orders, and then waits until a goal is met or the run has ended.
type puzzleStep struct {
	orders []string
	goal   string
}

// briefly stands for a goal, in a step that meets none.
const briefly = "-"

var puzzleSolutions = map[string][]puzzleStep{
	"drain_the_mine": {
		{[]string{"build pump 10,10 16,3"}, "dry"},
		{[]string{"vein 3,10"}, ""},
	},
	"pit_trap": {
		{[]string{"build gate 12,4", "build gate 17,4", "build gate 22,4", "build plate 12,3", "build plate 17,3", "build plate 22,3",
			"wire 12,3 12,4", "wire 17,3 17,4", "wire 22,3 22,4"}, "traps"},
		{[]string{"alarm on"}, ""},
	},
	"feed_the_smelter": {
		{[]string{"build chute 20,2 20,9", "build hoist 22,16 22,9"}, "hoist"},
		{[]string{"craft iron_bar 10"}, ""},
	},
	"troll_under_shale": {
		{[]string{"remove 13,3 force"}, ""},
	},
	"quench_the_lava": {
		{[]string{"build lever 7,8", "wire 7,8 14,4"}, briefly},
		{[]string{"pull 7,8"}, "quench"},
		{[]string{"move Ada 25,8"}, ""},
	},
}

func TestEachPuzzleIsWonByItsSolutionAndNotByWaiting(t *testing.T) {
	for name, steps := range puzzleSolutions {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := testgame.New(t, sim.Options{Scenario: name})
			g.CheckEvery = 50
			if outcome := g.Wait(600).Outcome; outcome != "playing" {
				t.Fatalf("with no orders it is %s", outcome)
			}
			for _, step := range steps {
				g.Order(step.orders...)
				g = g.Reloaded()
				if step.goal == briefly {
					g.Run(300)
					continue
				}
				g.Until("the goal "+step.goal, 4000, func(r testgame.Report) bool { return r.Outcome != "playing" || hasMet(r, step.goal) })
				g.Run(100)
			}
			if r := g.Wait(0); r.Outcome != "won" || r.Stranded() != "" {
				g.Failf("it is %s, and %q is stranded", r.Outcome, r.Stranded())
			}
			t.Logf("won at tick %d", g.Tick())
		})
	}
}

func hasMet(r testgame.Report, name string) bool {
	for _, goal := range r.Goals {
		if goal.Name == name && goal.Done {
			return true
		}
	}
	return false
}
