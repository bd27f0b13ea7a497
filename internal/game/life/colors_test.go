package life_test

import (
	"fmt"
	"testing"

	"colony/internal/game/life"
	"colony/internal/tools/testgame"
	"colony/world"
)

func TestEachColonistKeepsAColourOfItsOwn(t *testing.T) {
	g := testgame.Scenario(t, hall(8), creatures(dwarf("Ada", 1, "")))
	first := map[world.ID]int{}
	check := func() {
		t.Helper()
		owners := map[int]string{}
		for _, c := range g.Game.View().BriefColonists() {
			if first[c.ID] == 0 {
				first[c.ID] = c.Color
			}
			if c.Color == 0 || c.Color != first[c.ID] || owners[c.Color] != "" {
				t.Fatalf("%s has colour %d, and first had %d; the others have %v", c.Name, c.Color, first[c.ID], owners)
			}
			owners[c.Color] = c.Name
		}
	}
	for range life.Colors - 1 {
		g.Order("spawn dwarf 2,2", "spawn deer 7,2")
	}
	check()
	for i := range 6 {
		g.Order(fmt.Sprintf("kill %s", g.Game.View().BriefColonists()[i*5].Name))
		g.Wait(1)
		if i%2 == 0 {
			g = g.Reloaded()
		}
		check()
		g.Order("spawn dwarf 3,2")
		check()
	}
	if len(first) != life.Colors+6 {
		t.Errorf("only %d colonists were seen", len(first))
	}
}
