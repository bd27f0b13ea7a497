package nav_test

import (
	"fmt"

	"colony/ai/nav"
	"colony/internal/testworld"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// Two creatures ask one graph for the way to the far ledge.
func Example() {
	w := testworld.Draw(`
		......
		......
		#...H#
		#...H#
		#...H#`)
	graph := nav.New(nav.Options{World: w, Gravity: physics.DefaultGravity})
	for _, gap := range []int{2, 3} {
		profile := nav.Profile{Speed: fixed.Int(4), Height: 1, Gap: gap, Fall: 4, Climb: true}
		steps, cost, _ := graph.For(profile).Route(world.Pt(0, 1), world.Pt(5, 1), nil)
		fmt.Printf("gap %d, %d ticks:", gap, cost.Ticks())
		for _, step := range steps {
			fmt.Printf(" %s %v", step.Type.Name, step.To)
		}
		fmt.Println()
	}
	// Output:
	// gap 2, 30 ticks: drop 1,4 walk 2,4 walk 3,4 walk 4,4 ladder 4,3 ladder 4,2 ladder 4,1 walk 5,1
	// gap 3, 13 ticks: jump_across 4,1 walk 5,1
}
