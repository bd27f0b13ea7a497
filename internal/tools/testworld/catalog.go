// Package testworld holds what the tests of world, physics, ai/nav and ai
// share: a small catalog, maps drawn as text or at random, and those four
// layers wired together as they are in a game. Only tests import it.
//
// Its functions panic on a mistake in a fixture, so that examples can use them.
package testworld

import (
	"colony/ai"
	"colony/ai/nav"
	"colony/physics"
	"colony/world"
	"colony/world/fixed"
)

// SaplingTicks is how long a sapling takes to grow, give or take a quarter.
const SaplingTicks = 40

// Dwarf returns the movement of a plain dwarf.
func Dwarf() nav.Profile {
	return nav.Profile{Speed: fixed.Int(4), Height: 1, Rise: 2, Gap: 2, Fall: 4, Climb: true, Doors: true}
}

// Named returns the header of a definition.
func Named(name string) world.Declared { return world.Declared{Name: name, Source: "test.lua:1"} }

// Catalog returns a few kinds of everything.
func Catalog() *world.Catalog {
	tiles := []world.TileSpec{
		{Declared: Named("air"), Letter: "."},
		{Declared: Named("stone"), Letter: "#", Solid: true},
		{Declared: Named("bedrock"), Letter: "X", Solid: true},
		{Declared: Named("ice"), Letter: "I", Solid: true, Material: "ice"},
		{Declared: Named("ladder"), Letter: "H", Ladder: true},
		{Declared: Named("rope"), Letter: "-", Rope: true},
		{Declared: Named("platform"), Letter: "=", Platform: true},
		{Declared: Named("door"), Letter: "+", Door: true},
		{Declared: Named("water"), Letter: "~", Fluid: &world.FluidSpec{Every: 1, Pressure: true}},
		{
			Declared:   Named("sapling"),
			Letter:     "t",
			NeedsFloor: true,
			Grows:      &world.Growth{Into: "tree", After: SaplingTicks},
		},
		{Declared: Named("tree"), Letter: "T", NeedsFloor: true},
		{
			Declared: Named("lava"),
			Letter:   "^",
			Fluid:    &world.FluidSpec{Every: 4, Hot: true, Meets: &world.Meeting{Fluid: "water", Into: "stone"}},
		},
		{Declared: Named("sand"), Letter: "s", Solid: true, Falls: true},
		{Declared: Named("cap"), Letter: "n", Platform: true, Soft: true, Material: "rubber"},
		{Declared: Named("spring"), Letter: "/", Spring: &world.Spring{Rise: 6, Gap: 6}},
	}
	body := []string{physics.Component}
	kinds := []world.KindSpec{
		{
			Declared:   Named("dwarf"),
			Class:      world.Creature,
			Plural:     "dwarves",
			Components: []string{physics.Component, ai.WalkerComponent, ai.MindComponent},
		},
		{Declared: Named("rock"), Class: world.Item, Stack: 10, Tags: []string{"rubble"}, Components: body},
		{Declared: Named("ingot"), Class: world.Item, Components: body},
		{Declared: Named("ball"), Class: world.Item, Components: body},
		{Declared: Named("dart"), Class: world.Item, Components: body},
		{Declared: Named("plate"), Class: world.Building, Components: body},
		{
			Declared:   Named("statue"),
			Class:      world.Building,
			Size:       world.Pt(2, 3),
			Components: []string{ai.MindComponent},
		},
		{Declared: Named("portal"), Class: world.Building, Components: []string{ai.LinkComponent}},
		{
			Declared:   Named("lift"),
			Class:      world.Building,
			Components: []string{physics.Component, ai.LinkComponent, ai.MindComponent},
		},
		{Declared: Named("boulder"), Class: world.Item, Components: body},
	}
	return Must(world.NewCatalog(tiles, kinds))
}

// Physics returns the options that give the catalog its bodies.
func Physics(w *world.World, gravity fixed.Num) physics.Options {
	return physics.Options{
		World:   w,
		Gravity: gravity,
		Materials: []physics.Material{
			{Declared: Named("ice"), Friction: fixed.One / 16, Density: fixed.One},
			{Declared: Named("iron"), Friction: fixed.One, Density: fixed.Int(8)},
			{Declared: Named("rubber"), Friction: fixed.One, Restitution: fixed.Ratio(3, 4), Density: fixed.One},
		},
		Bodies: map[string]physics.BodySpec{
			"ingot":   {Material: "iron"},
			"ball":    {Material: "rubber"},
			"boulder": {Round: true, Width: fixed.One * 4 / 5, Height: fixed.One * 4 / 5},
			"dart":    {Group: "missile", Touches: []string{"creature"}},
			"plate":   {Trigger: true, Width: fixed.One, Height: fixed.One, Touches: []string{"creature", "missile"}},
			"lift":    {Kinematic: true, Width: fixed.One},
		},
	}
}

// Must returns value, or panics if there is an error.
func Must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
