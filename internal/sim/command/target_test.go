package command_test

import (
	"testing"

	"colony/internal/tools/testgame"
)

func TestAttackByKindPrefersAFoeInReach(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		X.X..........................X
		X.X..A.......................X
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`, "")
	g.Order("spawn goblin 1,2", "spawn goblin 28,2", "squad red Ada", "attack goblin red")
	target, _ := g.View().Creature(g.View().Squads()[0].Target)
	if target.Tiles.Max.X != 28 {
		g.Failf("the target is at %v, and not the goblin in the open", target.Tiles.Max)
	}
}
