package physics_test

import (
	"fmt"

	"colony/internal/testworld"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// A rubber ball is dropped four tiles, and bounces until it sleeps.
func Example() {
	w := testworld.Draw(testworld.Hall(1, 5))
	engine, err := physics.New(physics.Options{
		World: w, Gravity: physics.DefaultGravity,
		Materials: []physics.Material{
			{Declared: world.Declared{Name: "ice"}, Density: fixed.One},
			{Declared: world.Declared{Name: "rubber"}, Density: fixed.One, Restitution: fixed.Half},
		},
		Bodies: map[string]physics.BodySpec{"ball": {Material: "rubber"}},
	})
	if err != nil {
		panic(err)
	}
	w.On(physics.Landed, func(e world.Event) { fmt.Printf("tick %d: landed from a height of %v\n", w.Tick(), e.Amount) })

	kind, _ := w.Catalog().Kind("ball")
	ball := w.Make(world.Stack{Kind: kind, Count: 1}, world.Pt(0, 0).Foot(), "example")
	for !engine.Resting(ball) {
		w.BeginTick()
		engine.Step()
		w.Dispatch()
	}
	// Output:
	// tick 6: landed from a height of 4
	// tick 12: landed from a height of 1
}
