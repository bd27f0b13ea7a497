package orders_test

import (
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

func TestABackWallHoldsOnlyWhatItNames(t *testing.T) {
	const smoothStone = `colony.extend("tile", "stone", { backing = { holds = { "rope", "torch" }, refusal = "the wall is too smooth" } })`
	g := testgame.Scenario(t, `
		########
		#A.....#
		########
		########`, "", smoothStone)
	for _, line := range []string{"build ladder 3,1", "build bed 3,1", "build lift 2,1 6,1"} {
		if err := g.Try("%s", line); err == nil || !strings.Contains(err.Error(), "the wall is too smooth at ") {
			g.Failf("%q should be refused in the wall's own words, and got %v", line, err)
		}
	}
	g.Order("shaft 5,2 5,3", "build rope 3,1", "build torch 5,1", "dig 3,2")
	if orders := g.Game.View().Report().Orders; len(orders) != 3 {
		g.Failf("want a rope, a torch and a dig but no shaft, and got %+v", orders)
	}
}
