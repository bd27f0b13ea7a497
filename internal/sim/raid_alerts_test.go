package sim_test

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

func alertOfKind(g *testgame.Game, kind string) view.Alert {
	alerts := g.View().Overview().Alerts
	if i := slices.IndexFunc(alerts, func(a view.Alert) bool { return a.Kind == kind }); i >= 0 {
		return alerts[i]
	}
	return view.Alert{}
}

func TestAFoeAtHomeRaisesAnAlertThoughNobodySeesIt(t *testing.T) {
	for spawn, want := range map[string]view.Alert{
		"goblin 5,1":   {Kind: "foe", Text: "The goblin is near the hearth", At: world.Pt(5, 1)},
		"goblin 5,1 3": {Kind: "foe", Text: "3 foes are near the hearth", At: world.Pt(5, 1)},
		"goblin 6,3":   {Kind: "foe", Text: "The goblin is near the hearth", At: world.Pt(6, 3)},
		"goblin 1,3":   {}, // in a cave of its own
		"goblin 20,1":  {},
		"deer 5,1":     {},
	} {
		g := testgame.Scenario(t, `
			XXXXXXXXXXXXXXXXXXXXXX
			X....................X
			XXXXXXXXHXXXXXXXXXXXXX
			X..X....HXXXXXXXXX.A.X
			XXXXXXXXXXXXXXXXXXXXXX`, `buildings = {{ kind = "hearth", at = {2, 1} }}`)
		g.Order("spawn " + spawn)
		if got := alertOfKind(g, "foe"); got != want {
			t.Errorf("with a %s, the alert is %+v", spawn, got)
		}
	}
}

func TestARaidIsInTheAlertsAndKeepsMigrantsAwayUntilItIsOver(t *testing.T) {
	t.Parallel()
	g, _ := newRun(t, "quiet", earlyRaid+`
		colony.event "newcomer" { first = 40, migrants = { dwarf = 1 }, arrives = "An early one." }
		colony.event "migrants" { first = 70, migrants = { dwarf = 1 }, arrives = "A late one." }`)
	r := g.Wait(80)
	alert := alertOfKind(g, "raid")
	if !strings.HasPrefix(alert.Text, "A raid from the") || !strings.HasSuffix(alert.Text, "foes are here") {
		t.Errorf("the alert is %+v", alert)
	}
	if alert.At.Distance(world.Pt(ofKind(r, "goblin")[0].Tile[0], ofKind(r, "goblin")[0].Tile[1])) > world.SightRange {
		g.Failf("the alert is at %v, far from the raiders", alert.At)
	}
	g.Until("the raid is over", 1500, func(r testgame.Report) bool {
		if logged(r, " one.") {
			g.Failf("a migrant came during the raid: %v", r.Log)
		}
		return logged(r, "Over.")
	})
	if r := g.Wait(20); !logged(r, "An early one.") || !logged(r, "A late one.") || alertOfKind(g, "raid").Kind != "" {
		g.Failf("after the raid, the log is %v and the alerts %v", r.Log, r.Alerts)
	}
}

func TestThoseWhoDieTogetherShareALineButNotAnIncident(t *testing.T) {
	g := testgame.Scenario(t, "ABC", "")
	var watcher view.IncidentWatcher
	watcher.Poll(g.View())
	g.Order("set lava 0,0 2,0")
	var deaths []string
	for range 60 {
		g.Run(1)
		for _, incident := range watcher.Poll(g.View()) {
			if incident.Kind == view.Death {
				deaths = append(deaths, incident.Text)
			}
		}
	}
	slices.Sort(deaths)
	if want := []string{"Ada burned to death.", "Bor burned to death.", "Cam burned to death."}; !slices.Equal(deaths, want) {
		t.Errorf("the incidents are %q", deaths)
	}
	log := g.Wait(0).Log
	isShared := func(e view.ReportedEntry) bool {
		return strings.HasSuffix(e.Text, "burned to death.") && strings.Contains(e.Text, " and ")
	}
	if !slices.ContainsFunc(log, isShared) {
		t.Errorf("the log is %v", log)
	}
}
