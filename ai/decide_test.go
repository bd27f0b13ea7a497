package ai_test

import (
	"slices"
	"strings"
	"testing"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

func TestRankComesBeforeWeight(t *testing.T) {
	f := newFixture(t, nil, endless("work", "work"), endless("eat", "need"), endless("flee", "survival"))
	f.dials["work"] = fixed.One
	f.dials["eat"] = fixed.One / 100
	f.Run(1)
	if f.doing(f.mind) != "eat" {
		t.Errorf("it is doing %s", f.doing(f.mind))
	}
	var got []string
	for _, option := range f.Minds.Options(f.mind) {
		got = append(got, option.Action.Name+" "+option.Weight.String()+" "+option.Limit)
	}
	if want := []string{"eat 0.01 dial", "work 1 ", "flee 0 dial"}; !slices.Equal(got, want) {
		t.Errorf("its options are %q, not %q", got, want)
	}
}

func TestTheDrawIsByWeightAndLeavesOutWhatIsFarBelowTheBest(t *testing.T) {
	actions := []ai.ActionSpec{endless("best", "work"), endless("fair", "work"), endless("poor", "work")}
	f := newFixture(t, nil, actions...)
	f.dials["best"] = fixed.Ratio(9, 10)
	f.dials["fair"] = fixed.Ratio(6, 10)
	f.dials["poor"] = fixed.Ratio(4, 10)
	chosen := map[string]int{}
	f.Minds.OnStart(func(_ world.ID, action *ai.Action) { chosen[action.Name]++ })
	for range 999 {
		f.addMind(actions...)
	}
	f.Run(1)
	if chosen["poor"] > 0 || chosen["best"] < 550 || chosen["best"] > 650 || chosen["best"]+chosen["fair"] != 1000 {
		t.Errorf("a thousand minds chose %v", chosen)
	}
}

func TestTheRunningActionGivesWayOnlyToAClearlyBetterOne(t *testing.T) {
	for _, c := range []struct {
		name      string
		committed bool
		rank      string
		percent   int
		want      string
	}{
		{"a near equal", false, "work", 55, "first"},
		{"a much better one", false, "work", 65, "rival"},
		{"a much better one, when committed", true, "work", 100, "first"},
		{"a higher rank, when committed", true, "need", 1, "rival"},
		{"a lower rank", false, "leisure", 100, "first"},
	} {
		first := endless("first", "work")
		first.Committed = c.committed
		f := newFixture(t, nil, first, endless("rival", c.rank))
		f.dials["first"] = fixed.Ratio(40, 100)
		f.Run(1)
		f.dials["rival"] = fixed.Ratio(c.percent, 100)
		f.Run(5)
		if f.doing(f.mind) != c.want {
			t.Errorf("against %s it is doing %s", c.name, f.doing(f.mind))
		}
	}
}

func TestManyConsiderationsAreCompensatedFor(t *testing.T) {
	spec := endless("picky", "work")
	spec.Considerations = slices.Repeat(spec.Considerations, 2)
	f := newFixture(t, nil, spec)
	f.dials["picky"] = fixed.Half
	f.Run(1)
	if got, want := f.Minds.Options(f.mind)[0].Weight, fixed.Ratio(25, 64); got != want {
		t.Errorf("two halves weigh %v, not %v", got, want)
	}
}

func TestFailuresBackOffForLongerAndLongerAndASuccessCoolsDown(t *testing.T) {
	for _, c := range []struct {
		tree ai.Call
		want []int
	}{
		{fails("try", 1), []int{10, 20, 40, 80, 80}},
		{succeeds("try", 1), []int{50, 50, 50, 50, 50}},
	} {
		spec := action("try", "work", c.tree)
		spec.Backoff = 10
		spec.Cooldown = 50
		f := newFixture(t, nil, spec)
		var starts []int
		f.Minds.OnStart(func(world.ID, *ai.Action) { starts = append(starts, f.Tick()) })
		f.Run(300)
		for i, want := range c.want {
			// A mind with nothing to do thinks again every five ticks.
			if gap := starts[i+1] - starts[i]; gap < want || gap >= want+5 {
				t.Errorf("it started on ticks %v, not about %v apart", starts, c.want)
			}
		}
	}
}

func TestARevokedActionRunsToItsEndAndIsNotChosenAgain(t *testing.T) {
	f := newFixture(t, nil, action("order", "order", succeeds("a", 2)))
	f.Run(1)
	f.Minds.Revoke(f.mind, f.action("order"))
	got := f.runLogged(3)
	if got != "a||" || f.Minds.Has(f.mind, f.action("order")) {
		t.Errorf("it logged %q", got)
	}
}

func TestMistakesInAnActionAreFoundAtLoad(t *testing.T) {
	probe := call("probe", word("as", "x"))
	weighedBy := func(c ai.Call) func(*ai.ActionSpec) {
		return func(a *ai.ActionSpec) { a.Considerations = []ai.Call{c} }
	}
	for want, breakSpec := range map[string]func(*ai.ActionSpec){
		`"work"`:         func(a *ai.ActionSpec) { a.Rank = "wrok" },
		"needs a tree":   func(a *ai.ActionSpec) { a.Tree = ai.Call{} },
		`"probe"`:        func(a *ai.ActionSpec) { a.Sensors = []ai.Call{call("prob")} },
		"is taken":       func(a *ai.ActionSpec) { a.Sensors = []ai.Call{probe, probe} },
		`"unsensed"`:     weighedBy(call("value", word("of", "unsensed"))),
		`"rising"`:       weighedBy(call("quirk", word("curve", "risng"))),
		"must be above ": weighedBy(call("quirk", number("min", 1))),
	} {
		spec := action("wrong", "work", call("wait"))
		breakSpec(&spec)
		if _, err := buildFixture(nil, spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
