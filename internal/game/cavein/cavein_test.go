package cavein_test

import (
	"fmt"
	"strings"
	"testing"

	"colony/internal/sim/command"
	"colony/internal/tools/testgame"
	"colony/world"
)

// propped is a hall of twelve, whose roof rests on the props at 10,2 and 10,3.
const propped = `
	######################
	####ssssssssssssss####
	####......|.....######
	..........|.....######
	######################`

// narrow is a hall that can be no wider.
const narrow = `
	######################
	####ssssssssssssss####
	####......############
	.A........############
	######################`

func wantWhy(t *testing.T, g *testgame.Game, x, y int, want string) {
	t.Helper()
	g.Run(100)
	if why, _ := g.View().Why(world.Pt(x, y)); why != want {
		g.Failf("why: %q, want %q", why, want)
	}
}

func TestADigWaitsForThePropThatWhyAsksFor(t *testing.T) {
	g := testgame.Scenario(t, narrow, `items = { { kind = "wood", at = {0, 3}, count = 4 } }`)
	g.Order("dig 10,2 12,3")
	g.Run(400)
	wantWhy(t, g, 10, 2, "It would bring down the shale at 7,1. Build a prop from 9,3 up to 9,2, or force the order.")
	g.Order("build prop 9,2 9,3")
	if r := g.Finish(1500); strings.Contains(r.Map[1], ".") {
		g.Failf("the roof fell")
	}
}

func TestAPropIsTakenOutOnlyByForceAndEveryoneGetsClear(t *testing.T) {
	for _, prop := range []string{"10,2", "10,3"} {
		g := testgame.Scenario(t, propped, `home = {1, 3}, creatures = {
			{ kind = "dwarf", name = "Ada", at = {1, 3} }, { kind = "mule", name = "Bor", at = {15, 3} } }`)
		g.Order("remove " + prop)
		if r := g.Wait(200); len(r.Orders) != 1 || r.Orders[0].Blocked != "would_trap" {
			g.Failf("the order does not wait")
		}
		g.Order("remove " + prop + " force")
		g.Until("there is a warning", 300, func(r testgame.Report) bool { return len(r.Alerts) > 0 && r.Alerts[0].Kind == "cave_in" })
		g.Order("spawn dwarf 9,3", "spawn dwarf 12,3", "spawn dwarf 0,3")
		outside := g.Wait(1).Creatures[4].Name
		testgame.WantError(t, "a move under the roof", g.Try("move %s 14,3", outside), "the roof is about to fall at 7,3")
		r := g.Wait(200)
		if r.Map[1] != "####sss......sssss####" || r.Map[3][7:13] != "rrrrrr" || len(r.Creatures) != 5 {
			g.Failf("the middle of the roof should lie on the floor")
		}
		for _, c := range r.Creatures {
			if c.Health < 100 {
				g.Failf("%s was hurt", c.Name)
			}
		}
	}
}

func TestARoofKillsATrollAndASaveAtAnyMomentChangesNothing(t *testing.T) {
	g := testgame.Scenario(t, propped, `creatures = { { kind = "troll", name = "Tom", at = {8, 3}, move = { speed = 0 } } }`)
	g.Order("set air 10,3")
	g.Run(56)
	var twins []*testgame.Game
	for range 10 {
		twins = append(twins, g.Reloaded())
		g.Run(1)
	}
	if r := g.Wait(10); r.Who("Tom").ID != 0 || r.Stats.Kills.Gravity != 1 {
		g.Failf("the troll should have been killed by gravity: %+v", r.Stats)
	}
	for i, twin := range twins {
		twin.Run(g.Tick() - twin.Tick())
		if twin.Digest() != g.Digest() {
			t.Errorf("twin %d differs", i)
		}
	}
}

func TestALowRoofOnlyHurts(t *testing.T) {
	g := testgame.Scenario(t, "############ #ssssssssss# #..........# ############",
		`creatures = { { kind = "dwarf", name = "Ada", at = {5, 2}, move = { speed = 0 } } }`)
	if health := g.Wait(100).Who("Ada").Health; health != 45 {
		g.Failf("her health is %d", health)
	}
}

func TestAPropThatComesInTimeMendsACrack(t *testing.T) {
	g := testgame.Scenario(t, propped, "")
	g.Order("set air 10,3")
	g.Run(30)
	g.Order("set prop 10,3")
	if r := g.Wait(100); strings.Contains(r.Map[1], ".") || len(r.Alerts) > 0 {
		g.Failf("the roof fell, or is still feared")
	}
}

func TestALeverThatWouldDropARoofTakesForce(t *testing.T) {
	g := testgame.Scenario(t, strings.ReplaceAll(propped, "|", "."), `creatures = { { kind = "dwarf", name = "Ada", at = {1, 3} } },
		buildings = { { kind = "gate", at = {10, 2} }, { kind = "lever", at = {2, 3} } }`)
	g.Order("wire 2,3 10,2", "pull 2,3")
	wantWhy(t, g, 2, 3, "It would cut off or undermine the shale at 7,1. Force the order to do it anyway.")
	g.Order("pull 2,3 force")
	g.Until("the roof falls", 300, func(r testgame.Report) bool { return r.At(8, 3) == "r" })
}

func TestAPreviewShowsAllThatADigWouldBringDown(t *testing.T) {
	g := testgame.Scenario(t, narrow, "")
	dig, err := command.Parse("dig 10,2 12,3 force")
	if err != nil {
		t.Fatal(err)
	}
	if falls := fmt.Sprint(g.Preview(dig).Falls); falls != "[7,1 8,1 9,1]" {
		t.Errorf("it shows %s", falls)
	}
}

// The hall has a thousand props, under seven thousand tiles of shale.
func BenchmarkPropsAtRest(b *testing.B) {
	storey := strings.Repeat("s", 350) + " " + strings.Repeat("...|...", 50) + " " + strings.Repeat("#", 350) + " "
	g := testgame.Scenario(b, strings.Repeat(storey, 20), "")
	for b.Loop() {
		g.Step()
	}
}
