package physics_test

import (
	"fmt"

	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// A rubber ball is dropped four tiles, and bounces until it sleeps.
func Example() {
	w := shaft(world.KindSpec{
		Declared:   world.Declared{Name: "ball"},
		Class:      world.Item,
		Components: []string{physics.Component},
	})
	engine, err := physics.New(physics.Options{
		World:   w,
		Gravity: physics.DefaultGravity,
		Materials: []physics.Material{
			{Declared: world.Declared{Name: "rubber"}, Density: fixed.One, Restitution: fixed.Half},
		},
		Bodies: map[string]physics.BodySpec{"ball": {Material: "rubber"}},
	})
	if err != nil {
		panic(err)
	}
	w.On(physics.Landed, func(e world.Event) {
		fmt.Printf("tick %d: landed from a height of %v\n", w.Tick(), e.Amount)
	})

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

// shaft returns a world that is five tiles of air, with one kind of entity.
func shaft(kind world.KindSpec) *world.World {
	catalog, err := world.NewCatalog([]world.TileSpec{
		{Declared: world.Declared{Name: "air"}},
		{Declared: world.Declared{Name: "stone"}, Solid: true},
		{Declared: world.Declared{Name: "bedrock"}, Solid: true},
	}, []world.KindSpec{kind})
	if err != nil {
		panic(err)
	}
	return world.New(world.Options{Catalog: catalog, Ground: world.Ground{
		Width:  1,
		Height: 5,
		Tiles:  make([]world.TileID, 5),
		Backs:  make([]world.TileID, 5),
		Seen:   make([]bool, 5),
	}})
}
