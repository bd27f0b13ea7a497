package expedition_test

import (
	"strings"
	"testing"
)

func TestTheAquiferIsCrossedByPumpingAWellDry(t *testing.T) {
	g := onPiece(t, "aquifer", 1, false)
	g.work("connect 18,-1")
	g.work("dig 13,-1 18,-1", "shaft 13,0")
	g.work("build pump 18,6 13,1")
	g.Run(100)
	g.reload()
	g.awaitTile(18, 6, "air")
	g.finishBy(18, 0)
}

func TestTheAquiferIsCrossedByDrainingAWellIntoACave(t *testing.T) {
	g := onPiece(t, "aquifer", 2, false)
	g.work("connect 7,-1")
	g.work("dig 4,-1 7,-1", "shaft 7,0 7,6")
	g.work("dig 5,6 force")
	g.reload()
	g.awaitTile(3, 6, "stone")
	g.finishBy(4, 0)
}

func TestADigIntoWetRockWaitsAndSaysWhy(t *testing.T) {
	g := onPiece(t, "aquifer", 1, false)
	g.work("connect 21,-1")
	g.give("shaft 21,0 21,1")
	g.Run(600)
	if why := g.why(21, 1); !strings.Contains(why, "weep water") || g.substance(21, 1) != "base:wet_rock" {
		g.Failf("the dig into %s says %q", g.substance(21, 1), why)
	}
}

func TestTheAquifersGoalsComeInTurn(t *testing.T) {
	g := onPiece(t, "aquifer", 1, false)
	wantGoal := func(want string) {
		t.Helper()
		shown := ""
		for _, goal := range g.Wait(20).Goals {
			if strings.Contains(goal.Name, "aquifer") && !goal.Done {
				shown += goal.Text
			}
		}
		if shown != want {
			g.Failf("the goal is %q, not %q", shown, want)
		}
	}
	wantGoal("")
	g.work("connect 18,-1")
	wantGoal("Empty a well")
	g.work("dig 13,-1 18,-1", "shaft 13,0")
	g.work("build pump 18,6 13,1")
	wantGoal("Cross the aquifer")
}
