package nav_test

import (
	"fmt"
	"strings"

	"colony/ai/nav"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// Two creatures ask one graph for the way to the far ledge.
func Example() {
	w := drawWorld(
		"......",
		"......",
		"#...H#",
		"#...H#",
		"#...H#",
	)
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

// Before digging away a step, a miner asks what that would cut off from home.
func ExampleView_Suppose() {
	w := drawWorld(
		"....",
		"#...",
		"##..",
	)
	graph := nav.New(nav.Options{World: w, Gravity: physics.DefaultGravity})
	view := graph.For(nav.Profile{Speed: fixed.Int(4), Height: 1, Rise: 1, Fall: 4})
	home := []world.Point{world.Pt(0, 0)}

	after := view.Suppose(w.Foresee(world.Pt(1, 2), w.Air().Shape))
	fmt.Println(view.ReachesAny(world.Pt(3, 2), home), after.ReachesAny(world.Pt(3, 2), home))
	fmt.Println(after.Severed(home, nil))
	// Output:
	// true false
	// [1,1 2,2 3,2]
}

// drawWorld makes a world from rows of letters: . is air, # stone and H a ladder.
func drawWorld(rows ...string) *world.World {
	catalog, err := world.NewCatalog([]world.TileSpec{
		{Declared: world.Declared{Name: "air"}},
		{Declared: world.Declared{Name: "stone"}, Solid: true},
		{Declared: world.Declared{Name: "ladder"}, Ladder: true},
		{Declared: world.Declared{Name: "bedrock"}, Solid: true},
	}, nil)
	if err != nil {
		panic(err)
	}
	ground := world.Ground{Width: len(rows[0]), Height: len(rows)}
	for _, letter := range strings.Join(rows, "") {
		ground.Tiles = append(ground.Tiles, world.TileID(strings.IndexRune(".#H", letter)))
		ground.Backs = append(ground.Backs, 0)
		ground.Seen = append(ground.Seen, true)
	}
	return world.New(world.Options{Catalog: catalog, Ground: ground})
}
