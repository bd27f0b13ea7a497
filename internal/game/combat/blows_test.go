package combat_test

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

func TestTheLogSaysWhoStruckAndSlewWhom(t *testing.T) {
	g := testgame.Scenario(t, hall(9, 2), creatures("dwarf Ada 2 2 "+spear))
	g.Order("spawn goblin 3,2")
	r := g.Until("the goblin dies", 300, isLogged("Ada slew a goblin with a spear."))
	if !logged(r, "Ada struck a goblin with a spear.") || !logged(r, "A goblin struck Ada.") || logged(r, "was killed") {
		g.Failf("the log is %v", r.Log)
	}
}

func TestTheLogSaysWhoDownedAColonist(t *testing.T) {
	g := testgame.Scenario(t, hall(5, 2), creatures("dwarf Ada 1 2"))
	g.Order("spawn wolf 2,2", "spawn wolf 2,2", "spawn wolf 2,2")
	g.Until("Ada is down", 600, isLogged("Ada is down, felled by the wolf, and needs help."))
}

func TestABigFightTakesFewLinesAndGoesOnAlikeAfterLoading(t *testing.T) {
	g := testgame.Scenario(t, hall(12, 2), creatures("dwarf Ada 2 2 "+spear))
	for i := range 60 {
		g.Order("spawn goblin 6,2", []string{"spawn dwarf 4,2", "spawn dwarf 5,2"}[i%2])
	}
	g.Until("blows fall", 100, isLogged(" struck "))
	twin := g.Reloaded()
	twin.Run(60)
	r := g.Wait(60)
	if g.Digest() != twin.Digest() {
		t.Error("the loaded game has gone another way")
	}
	blows := slices.DeleteFunc(r.Log, func(e view.ReportedEntry) bool { return !strings.Contains(e.Text, " struck ") })
	if len(blows) != 2 || !strings.HasSuffix(blows[0].Text, ", and more.") && !strings.HasSuffix(blows[1].Text, ", and more.") {
		t.Errorf("want a line for each side, got %v", blows)
	}
}

func TestAWindUpShowsWhereItWillLandUntilItDoes(t *testing.T) {
	g := testgame.Scenario(t, hall(12, 3), creatures("dwarf Ada 3 3", "base:cinder_king King 5 3"))
	king := func(g *testgame.Game) view.Figure {
		figures := g.View().Figures(world.Span(world.Pt(0, 0), world.Pt(11, 4)))
		return figures[slices.IndexFunc(figures, func(f view.Figure) bool { return f.Boss })]
	}
	g.Until("he winds up", 100, func(testgame.Report) bool { return king(g).WindUp != nil && king(g).WindUp.Great })
	windUp := *king(g).WindUp
	if windUp.Doing == "" || windUp.Area.Width() < 3 {
		t.Errorf("the wind-up is %+v", windUp)
	}
	if loaded := king(g.Reloaded()).WindUp; loaded == nil || *loaded != windUp {
		t.Errorf("after loading it is %+v, not %+v", loaded, windUp)
	}
	g.Run(windUp.Due - g.Tick())
	if later := king(g).WindUp; later != nil && *later == windUp {
		t.Error("it outlasts its blow")
	}
}
