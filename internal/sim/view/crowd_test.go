package view_test

import (
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

func TestInAGreatColonyOnlyOneDeathInAHundredIsAnIncident(t *testing.T) {
	g := testgame.Scenario(t, "XXXXX\nX.A.X\nXXXXX", "")
	g.Order("spawn dwarf 2,1 349")
	var watcher view.IncidentWatcher
	watcher.Poll(g.View())
	for deaths := 1; deaths <= 6; deaths++ {
		g.Order("kill " + g.View().Roster("")[0].Name)
		g.Run(1)
		incidents := watcher.Poll(g.View())
		told := len(incidents) == 1 && strings.HasPrefix(incidents[0].Text, "3 have been lost. ")
		if due := deaths%3 == 0; due && !told || !due && len(incidents) > 0 {
			t.Errorf("after %d deaths the incidents are %v", deaths, incidents)
		}
	}
}

func TestACensusDescribesTheFirstAndPlacesAll(t *testing.T) {
	g := testgame.Scenario(t, "XXXXX\nXA.BX\nXXXXX", "")
	all, census := g.View().BriefColonists(), g.View().BriefColonistsUpTo(1)
	for i, c := range census {
		if c.Health != all[i].Health {
			t.Errorf("%s has health %d, not %d", c.Name, c.Health, all[i].Health)
		}
	}
	if len(census) != 2 || census[0].Doing == "" || census[1].Doing != "" || census[1].Name != "Bor" || census[1].Pos != all[1].Pos {
		t.Errorf("the census is %+v", census)
	}
}
