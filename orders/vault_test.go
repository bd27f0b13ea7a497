package orders_test

import (
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

// A scenario's back wall is stone, so this makes all of a scenario unbuildable.
const unbuildableStone = `colony.tile "stone" { letter = "#", solid = true, material = "rock", tags = { "ward" }, dig = { work = 5 } }`

func TestNothingIsBuiltInFrontOfAnUnbuildableWall(t *testing.T) {
	const picture = `
		##########
		#........#
		#A.......#
		###....###
		###....###
		###....###
		###....###
		###....###
		##########`
	const goods = `items = { { kind = "wood", at = {1, 2}, count = 20 } }`
	barred, plain := testgame.Scenario(t, picture, goods, unbuildableStone), testgame.Scenario(t, picture, goods)
	for _, line := range []string{"connect 8,2", "build platform 3,3 6,3", "build rope 3,1", "build torch 2,2", "build lift 2,1 7,1", "shaft 6,5 6,7"} {
		err := barred.Try("%s", line)
		if len(barred.Game.View().Report().Orders) > 0 || strings.HasPrefix(line, "build") && (err == nil || !strings.Contains(err.Error(), "runes forbid")) {
			barred.Failf("%q should be refused for the runes, and got %v", line, err)
		}
		plain.Order(line)
		if len(plain.Game.View().Report().Orders) == 0 {
			plain.Failf("%q plans nothing even where building is allowed", line)
		}
		plain.Order("cancel 0,0 9,8")
	}
}

func TestTwoDwarvesCannotTakeTwoOffersAtOnce(t *testing.T) {
	g := testgame.Scenario(t, ".α.β.γ.", `creatures = { { kind = "dwarf", at = {1, 0} }, { kind = "dwarf", at = {5, 0} } }`)
	g.Order("harvest 1,0", "harvest 5,0")
	if r := g.Finish(200); len(r.Items) != 1 || strings.Count(r.Map[0], "n") != 3 {
		g.Failf("there should be one relic, and three bare pedestals: %+v", r.Items)
	}
}

func TestASweepOfHarvestingMakesNoChoiceAmongOffers(t *testing.T) {
	g := testgame.Scenario(t, "A.T.α.β.", "")
	g.Order("harvest 0,0 7,0")
	if len(g.Game.View().Report().Orders) != 1 {
		g.Failf("want only the tree marked")
	}
}
