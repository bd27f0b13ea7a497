package settings

import (
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/world"
)

func TestEverySpellingOfAReaction(t *testing.T) {
	s, err := fileOf(t, "pause_on_raid = false\npause_on_death = true\nPause_On_Stranding = 'Slow'\n"+
		"pause_on_fight = 'pause'\npause_on_barrier = 'nothing'").Load()
	if err != nil || s.On(Bell) {
		t.Fatal(s, err)
	}
	want := map[view.IncidentKind]view.Reaction{
		view.Raid: view.Nothing, view.Death: view.Pause, view.Stranding: view.Slow, view.Fight: view.Pause, view.NewBarrier: view.Nothing,
	}
	for _, spec := range view.CommonIncidents() {
		reaction, chosen := want[view.IncidentKind(spec.Name)]
		if !chosen {
			reaction = spec.Default()
		}
		if got := s.Reaction(ForIncident(spec)); got != reaction {
			t.Errorf("%s is %s, want %s", spec.Name, got, reaction)
		}
	}
	for source, want := range map[string]string{"pause_on_riad = true": `did you mean "pause_on_raid"`, "pause_on_raid = 'slwo'": "slow"} {
		if _, err := fileOf(t, source).Load(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", source, err)
		}
	}
}

func TestTheIncidentOfAModIsWrittenReadAndChecked(t *testing.T) {
	comet := view.IncidentSpec{Declared: world.Declared{Name: "sky:comet"}, Reaction: "nothing"}
	f := fileOf(t, "\"pause_on_gone:thing\" = true\n[keys]\n")
	for _, value := range []string{"true", "slow"} {
		if _, err := f.Set(ForIncident(comet), value); err != nil {
			t.Fatal(err)
		}
	}
	s, err := f.Load()
	if err != nil || s.Reaction(ForIncident(comet)) != view.Slow || s.CheckIncidents([]view.IncidentSpec{comet}) != nil {
		t.Errorf("%v, from:\n%s", err, contents(t, f))
	}
	comet.Name = "sky:comets"
	if err := s.CheckIncidents([]view.IncidentSpec{comet}); err == nil || !strings.Contains(err.Error(), "did you mean") {
		t.Errorf("a misspelt name gave %v", err)
	}
}
