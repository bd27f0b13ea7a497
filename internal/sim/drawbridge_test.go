package sim_test

import (
	"strings"
	"testing"

	"colony/internal/tools/testgame"
	"colony/world"
)

var moat = strings.Repeat("X..................X ", 9) + "X.A................X " + strings.Repeat("XXXXXXX......XXXXXXX ", 4) + "XXXXXXXXXXXXXXXXXXXX"

const moatBridge = `home = {2, 9}, buildings = {{ kind = "drawbridge", at = {7, 10}, to = {12, 10} }, { kind = "lever", at = {4, 9} }}`

func TestADrawbridgeIsAFloorOnlyWhileItIsDown(t *testing.T) {
	g := testgame.Scenario(t, moat, moatBridge)
	crosses := func() bool {
		g.Order("move Ada 17,9")
		defer g.Order("move Ada 2,9")
		return g.Wait(60).Who("Ada").Tile[0] == 17
	}
	if !crosses() {
		g.Failf("Ada does not cross")
	}
	g.Run(100)
	g.Order("wire 4,9 12,10 not")
	twin := g.Reloaded()
	twin.Run(20)
	if r := g.Wait(20); r.Map[10] != "XXXXXXX......XXXXXXX" || g.Digest() != twin.Digest() {
		g.Failf("want no floor, and a twin that agrees")
	}
	g.Order("unwire 4,9")
	g.Run(20)
	if !crosses() {
		g.Failf("Ada does not cross again")
	}
}

func TestADrawbridgeFlingsAFoeWhichGravityKills(t *testing.T) {
	g := testgame.Scenario(t, moat, moatBridge, `colony.extend("creature", "sapper", { toughness = 20 })`)
	g.Order("kill Ada", "spawn sapper 12,9", "spawn stone 9,9")
	g.Run(2)
	g.Order("wire 4,9 7,10 not")
	r := g.Wait(6)
	if r.Count("stone", world.Span(world.Pt(0, 0), world.Pt(19, 6))) != 1 {
		g.Failf("the stone is not flung")
	}
	g.Until("gravity kills the sapper", 40, func(r testgame.Report) bool { return r.Stats.Kills.Gravity == 1 })
}

func TestADrawbridgeTakesUpItsWholeSpan(t *testing.T) {
	g := testgame.Scenario(t, moat, "")
	g.Order("spawn plank 3,9 4", "spawn stone 3,9 2", "build drawbridge 7,10 12,10")
	if r := g.Finish(300); strings.Contains(r.Map[10], ".") {
		g.Failf("the span has a gap")
	}
	testgame.WantError(t, "a second span", g.Try("build drawbridge 9,10 11,10"), "the drawbridge is in the way")
	g.Order("remove 10,10")
	if r := g.Wait(100); len(r.Buildings) != 1 {
		g.Failf("it was removed without force")
	}
	g.Order("remove 7,10 force")
	g.Until("it is gone", 200, func(r testgame.Report) bool { return r.Map[10] == "XXXXXXX......XXXXXXX" })
}

func TestALeverWaitsWhileItsDrawbridgeWouldFlingOrStrandSomeone(t *testing.T) {
	// A fall into this ditch would do no harm, and there is a way out of it.
	ditch := strings.Replace(moat, strings.Repeat("XXXXXXX......XXXXXXX ", 4), strings.Repeat("XXXXXXX......XXXXXXX ", 2), 1)
	for _, c := range []struct{ picture, bor string }{{ditch, "9, 9"}, {moat, "17, 9"}} {
		g := testgame.Scenario(t, strings.Replace(c.picture, "A", ".", 1), moatBridge+`, creatures = {
			{ kind = "dwarf", name = "Ada", at = {2, 9} }, { kind = "dwarf", name = "Bor", at = {`+c.bor+`} } }`)
		g.Order("lead Bor", "wire 4,9 7,10", "pull 4,9")
		if r := g.Wait(100); r.At(9, 10) == "." {
			g.Failf("it rose with Bor at %s", c.bor)
		}
		g.Order("lead off")
		g.Until("it rises", 200, func(r testgame.Report) bool { return r.At(9, 10) == "." })
	}
}

func TestAScenariosDrawbridgeLiesFlatFromTheStart(t *testing.T) {
	g := testgame.Scenario(t, moat, moatBridge)
	spans := 0
	for _, f := range g.View().Figures(g.View().Overview().Bounds) {
		if f.Span && f.Raised == 0 {
			spans++
		}
	}
	if spans != 1 {
		t.Errorf("%d spans lie flat", spans)
	}
}
