package expedition_test

import (
	"slices"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

func TestNoScriptFailsInTheFirstMinuteOfAnyWorld(t *testing.T) {
	clans := []string{"delvers", "leapers", "wrights", "wardens"}
	for seed := range uint64(testgame.Size(2, 12)) {
		g := testgame.New(t, sim.Options{Seed: seed + 1, Start: clans[seed%4], Rank: int(seed % 11)})
		g.CheckEvery = 600
		g.Run(600)
		if failures := g.ScriptFailures(); len(failures) > 0 {
			t.Errorf("seed %d: %q", seed+1, failures)
		}
	}
}

func TestAGoalsScriptsWaitForTheDeedThatItComesAfter(t *testing.T) {
	g := testgame.Scenario(t, ".A. XXX", `goals = {
		{ id = "met", text = "Meet it", after = "squad_made", when = function() return true end },
		{ id = "failed", text = "Fail it", after = "squad_made", needs = { dig = 9 }, fails = function() return true end, loses = "Lost." },
	}`)
	if r := g.Wait(20); len(r.Goals) > 0 || r.Outcome != "playing" {
		g.Failf("a goal was judged early")
	}
	g.Order("squad Watch Ada")
	if r := g.Wait(20); !goalIsMet("met")(r) || r.Outcome != "lost" {
		g.Failf("the goals were not judged")
	}
}

func TestOnlyAnExpeditionListsItsCropsAndFromTheFirstFrame(t *testing.T) {
	own := []string{"barley_field", "damp_bed", "lampcap_bed", "firepepper_bed", "fire_pot"}
	for _, c := range []struct {
		options sim.Options
		ticks   int
		want    []string
	}{
		{sim.Options{Seed: 1, Start: "delvers"}, 0, own[:2]},
		{sim.Options{Seed: 1}, 2, nil},
		{sim.Options{Scenario: "sandbox"}, 2, nil},
	} {
		g := testgame.New(t, c.options)
		g.Run(c.ticks)
		menu := g.Reloaded().View().Buildables()
		listed := slices.DeleteFunc(slices.Clone(own), func(name string) bool {
			return !slices.ContainsFunc(menu, func(b view.Buildable) bool { return b.Name == name })
		})
		if !slices.Equal(listed, c.want) {
			t.Errorf("%+v lists %q", c.options, listed)
		}
	}
}

func TestRockOnTheMarkOfABlowIsNoNews(t *testing.T) {
	g := testgame.Scenario(t, "X..X XXXX", "")
	g.Order("spawn base:omen 1,0", "spawn bed 2,0", "set stone 1,0", "set stone 2,0")
	r := g.Wait(2)
	if len(r.Buildings) > 0 || logHas("blow")(r) || !logHas("has collapsed")(r) {
		g.Failf("only the bed's collapse should be logged")
	}
}

// The figures are those of release 1. Needs are drawn last, so they show any draw that is added before them.
func TestTheExpeditionsTraitsLeaveClassicFoundersAsTheyWere(t *testing.T) {
	r := testgame.New(t, sim.Options{Seed: 1}).Wait(0)
	for name, want := range map[string][]int{"Grundin": {22, 9, 13, 17}, "Yrdis": {21, 10, 16, 8}, "Yrgrim": {19, 10, 19, 23}} {
		needs := r.Who(name).Needs
		if got := []int{needs["company"], needs["hunger"], needs["sleep"], needs["thirst"]}; !slices.Equal(got, want) {
			t.Errorf("%s has the needs %v", name, got)
		}
	}
}
