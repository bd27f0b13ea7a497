package ai_test

import (
	"fmt"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

// A statue broods until noon, when something of a higher rank comes up.
func Example() {
	w := oneTileWorld(world.KindSpec{
		Declared:   world.Declared{Name: "statue"},
		Class:      world.Building,
		Components: []string{ai.MindComponent},
	})
	minds := ai.NewMinds(w)
	minds.Leaves.Add("shout", func(b *ai.Binder) ai.Leaf {
		cry := b.Word("cry", "")
		return ai.LeafFunc(func(*ai.Context) ai.Status {
			fmt.Println(cry)
			return ai.Success
		})
	})
	err := minds.Define(ai.Definitions{
		Actions: []ai.ActionSpec{{
			Declared: world.Declared{Name: "brood"},
			Rank:     "leisure",
			Weight:   fixed.One,
			Tree:     ai.Call{Word: "repeating", Children: []ai.Call{{Word: "wait"}}},
		}, {
			Declared: world.Declared{Name: "call_noon"},
			Rank:     "work",
			Weight:   fixed.One,
			Cooldown: world.TicksPerDay / 2,
			Considerations: []ai.Call{{Word: "time_of_day", Args: []ai.Arg{
				{Name: "curve", Words: []string{"above"}},
				{Name: "max", Number: fixed.Half},
			}}},
			Tree: ai.Call{Word: "shout", Args: []ai.Arg{{Name: "cry", Words: []string{"Noon!"}}}},
		}},
		Born: map[string][]string{"statue": {"brood", "call_noon"}},
	})
	if err != nil {
		panic(err)
	}
	minds.OnStart(func(_ world.ID, action *ai.Action) { fmt.Printf("tick %d: %s\n", w.Tick(), action.Name) })

	statue, _ := w.Catalog().Kind("statue")
	w.Spawn(statue, world.Pt(0, 0).Foot())
	for range world.TicksPerDay {
		w.BeginTick()
		minds.Sense()
		minds.Decide()
		minds.Act()
	}
	// Output:
	// tick 1: brood
	// tick 1504: call_noon
	// Noon!
	// tick 1505: brood
}

// oneTileWorld returns a world of one tile of air, with one kind of entity.
func oneTileWorld(kind world.KindSpec) *world.World {
	catalog, err := world.NewCatalog([]world.TileSpec{
		{Declared: world.Declared{Name: "air"}},
		{Declared: world.Declared{Name: "stone"}, Solid: true},
		{Declared: world.Declared{Name: "bedrock"}, Solid: true},
	}, []world.KindSpec{kind})
	if err != nil {
		panic(err)
	}
	return world.New(world.Options{Catalog: catalog, Ground: world.Ground{
		Width: 1, Height: 1, Tiles: make([]world.TileID, 1), Backs: make([]world.TileID, 1), Seen: make([]bool, 1),
	}})
}
