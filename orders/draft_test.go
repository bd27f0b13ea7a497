package orders_test

import (
	"strings"
	"testing"

	"colony/internal/sim/command"
	"colony/internal/tools/testgame"
)

func TestRefusedTilesAddNoAllocationsToABuildingOrder(t *testing.T) {
	const side = 40
	g := testgame.Scenario(t, strings.Repeat(".", side)+strings.Repeat("\n"+strings.Repeat("#", side), side), "home = {1, 0}")
	order, err := command.Parse("build wall 0,1 39,40")
	if err != nil {
		t.Fatal(err)
	}
	if allocations := testing.AllocsPerRun(1, func() { g.Preview(order) }); allocations > side*side/4 {
		t.Errorf("refusing %d tiles takes %v allocations", side*side, allocations)
	}
}
