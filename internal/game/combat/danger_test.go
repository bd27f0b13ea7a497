package combat_test

import (
	"fmt"
	"slices"
	"testing"

	"colony/internal/tools/testgame"
)

// sightGoblin starts a colony with some dwarves far from a goblin, and one dwarf who sees
// it. It returns in the tick in which the goblin is seen.
func sightGoblin(t *testing.T, distant int) *testgame.Game {
	t.Helper()
	var lines []string
	for i := range distant {
		lines = append(lines, fmt.Sprintf("dwarf D%d %d 2 %s", i, 1+i%20, immobile))
	}
	// These two come last, so that the distant dwarves have spent the budget before them.
	lines = append(lines, "dwarf Near 70 2 "+immobile, "dwarf Witness 90 2 "+immobile)
	g := testgame.Scenario(t, hall(100, 2), "home = {2, 2}, "+creatures(lines...))
	g.CheckEvery = 50
	g.Order("spawn goblin 98,2")
	for range 10 {
		r := g.Wait(1)
		if logged(r, "has been seen") {
			return g
		}
	}
	g.Failf("the goblin was never seen")
	return nil
}

// unwarned lists the colonists whose routes do not yet avoid dreaded tiles.
func unwarned(g *testgame.Game) (names []string) {
	for _, c := range g.Game.View().Colonists() {
		if !c.Profile.Wary && c.Name != "Witness" { // she is in those tiles, and so may cross them
			names = append(names, c.Name)
		}
	}
	return names
}

func TestASmallColonyIsAllWarnedOfAFoeAtOnce(t *testing.T) {
	g := sightGoblin(t, 60)
	if names := unwarned(g); len(names) > 0 {
		t.Errorf("%v have not been warned", names)
	}
}

func TestALargeColonyIsWarnedOfAFoeNearestFirst(t *testing.T) {
	g := sightGoblin(t, 300)
	names := unwarned(g)
	if slices.Contains(names, "Near") || len(names) < 200 {
		t.Errorf("want Near warned at once and most others later, but the unwarned are %v", names)
	}
	g.Run(50)
	if names := unwarned(g); len(names) > 0 {
		t.Errorf("five seconds later, %v have not been warned", names)
	}
}
