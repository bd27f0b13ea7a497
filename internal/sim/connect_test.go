package sim_test

import (
	"flag"
	"fmt"
	"testing"

	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/world"
)

var connectSeeds = flag.Int("connect.seeds", testgame.Size(1, 3), "how many worlds TestAWayIntoTheUnseen digs through")

// The first plan assumes that every unseen tile is rock. The dwarves then meet caves,
// lakes, gravel and vaults, and the plan has to change.
func TestAWayIntoTheUnseenIsFinishedOrLoggedAsGivenUp(t *testing.T) {
	t.Parallel()
	for i := range *connectSeeds {
		seed := uint64(i + 1)
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			connectToADeepTile(t, seed)
		})
	}
}

func connectToADeepTile(t *testing.T, seed uint64) {
	const maxTicks = 60_000
	g := testgame.New(t, sim.Options{Seed: seed, Size: world.Pt(128, 96), Difficulty: "peaceful"})
	g.OpenSandbox()
	g.CheckEvery = 2000
	for _, kind := range []string{"wood", "meal", "ale"} {
		g.Order(fmt.Sprintf("spawn %s %v 300", kind, g.View().Overview().Home))
	}
	dice := world.NewDice(seed, "c")
	goal := world.Pt(dice.Between(10, 118), dice.Between(62, 88))
	g.Order(fmt.Sprintf("connect %v", goal))

	r := g.Wait(0)
	for len(r.Orders) > 0 && r.Tick < maxTicks {
		r = g.Wait(1000)
	}

	givenUp := logged(r, "connect is given up")
	route, _ := g.View().Route(g.View().Colonists()[0].ID, goal)
	switch {
	case len(r.Orders) > 0:
		g.Failf("the connection to %v has stalled", goal)
	case r.Stranded() != "":
		g.Failf("the connection to %v has stranded %s", goal, r.Stranded())
	case route == nil && !givenUp:
		g.Failf("there is no route to %v, and the log does not say why", goal)
	}
	t.Logf("given up: %t, with %q at the goal and %q over it", givenUp, r.At(goal.X, goal.Y), r.At(goal.X, goal.Y-1))
}

func TestConnectLeadsToAHearthThatSomeoneCanGetTo(t *testing.T) {
	g := testgame.Scenario(t, "....####.... XXXXXXXXXXXX", `
		creatures = { { kind = "dwarf", name = "Ada", at = {1, 0} } },
		buildings = { { kind = "hearth", at = {0, 0} }, { kind = "hearth", at = {11, 0} } }`)
	g.Order("connect 10,0")
	if r := g.Finish(600); r.Map[0] != "............" {
		g.Failf("no way was dug to the deserted hearth")
	}
}
