package expedition_test

import (
	"slices"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

const wetAndHot = `legend = { w = "base:wet_rock", h = "base:hot_rock" }`

func waterIn(r testgame.Report) int { return r.Fluids["water"] }

func TestWetRockWeepsWhatItHoldsAndNoMoreAcrossASave(t *testing.T) {
	g := testgame.Scenario(t, `
		XXwXXX
		X...wX
		X....X
		XXXwXX`, wetAndHot)
	g.Run(30)
	twin := g.Reloaded()
	r := g.Wait(300)
	twin.Run(300)
	if waterIn(r) != 2*16 || r.At(2, 0) != "#" || r.At(4, 1) != "#" || r.At(3, 3) == "#" {
		g.Failf("there are %d eighths; the roof and the wall should have run dry, and the floor given none", waterIn(r))
	}
	if g.Digest() != twin.Digest() {
		twin.Failf("the game that was loaded has gone another way")
	}
}

func TestWetRockStopsAtAFullHoleAndGoesOnWhenThatIsEmptied(t *testing.T) {
	g := testgame.Scenario(t, `
		X.X
		w.X
		XXX`, wetAndHot)
	if r := g.Wait(200); waterIn(r) != world.FullLevel {
		g.Failf("the hole has %d eighths", waterIn(r))
	}
	g = g.Reloaded()
	g.Order("set air 1,1")
	if r := g.Wait(200); waterIn(r) != world.FullLevel || r.At(0, 1) != "#" {
		g.Failf("the hole has %d eighths, and the rock should have run dry", waterIn(r))
	}
}

func TestThePreviewOfADigShowsWhereWetRockWouldWeep(t *testing.T) {
	g := testgame.Scenario(t, `
		XXwXX
		XA#.X
		XXX.X
		XXXXX`, wetAndHot)
	spills := g.View().SpillsOfClearing([]view.PreviewTile{{At: world.Pt(2, 1)}})
	if !slices.ContainsFunc(spills, func(s world.Spill) bool { return s.At == world.Pt(3, 2) && s.Floods }) {
		g.Failf("the pit is not foreseen to flood: %v", spills)
	}
}

func TestWaterBoilsOffHotRockAlone(t *testing.T) {
	g := testgame.Scenario(t, `
		X~X~X
		X~X~X
		XhX#X`, wetAndHot)
	if r := g.Wait(100); waterIn(r) != 2*world.FullLevel || r.At(1, 1) != "." {
		g.Failf("%d eighths are left", waterIn(r))
	}
}

func TestBadSeepageIsRefusedByName(t *testing.T) {
	for fields, want := range map[string]string{
		`boils = "water"`:              "must be solid",
		`solid = true, boils = "sand"`: `unknown fluid "sand"`,
		`solid = true, seeps = { fluid = "water", every = 1, holds = 1, into = "air" }`:   "into a solid one",
		`solid = true, seeps = { fluid = "water", every = 1, holds = 1, into = "m:wet" }`: "that does not",
	} {
		mod := testgame.Write(t, "m.lua", `colony.tile "m:wet" { `+fields+` }`)
		_, err := sim.New(sim.Options{Scenario: "gym", Mods: []string{mod}})
		testgame.WantError(t, fields, err, want)
	}
}
