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
	s := newStage(t, nil, endless("work", "work"), endless("eat", "need"), endless("flee", "survival"))
	s.dials["work"], s.dials["eat"] = fixed.One, fixed.One/100
	s.Run(1)
	if s.doing(s.actor) != "eat" {
		t.Errorf("it is doing %s", s.doing(s.actor))
	}
	var got []string
	for _, option := range s.Minds.Options(s.actor) {
		got = append(got, option.Action.Name+" "+option.Weight.String()+" "+option.Limit)
	}
	if want := []string{"eat 0.01 dial", "work 1 ", "flee 0 dial"}; !slices.Equal(got, want) {
		t.Errorf("its options are %q, not %q", got, want)
	}
}

func TestTheDrawIsByWeightAndLeavesOutWhatIsFarBelowTheBest(t *testing.T) {
	actions := []ai.ActionSpec{endless("best", "work"), endless("fair", "work"), endless("poor", "work")}
	s := newStage(t, nil, actions...)
	s.dials["best"], s.dials["fair"], s.dials["poor"] = fixed.Ratio(9, 10), fixed.Ratio(6, 10), fixed.Ratio(4, 10)
	chosen := map[string]int{}
	s.Minds.OnStart(func(_ world.ID, action *ai.Action) { chosen[action.Name]++ })
	for range 999 {
		s.cast(actions...)
	}
	s.Run(1)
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
		s := newStage(t, nil, first, endless("rival", c.rank))
		s.dials["first"] = fixed.Ratio(40, 100)
		s.Run(1)
		s.dials["rival"] = fixed.Ratio(c.percent, 100)
		s.Run(5)
		if s.doing(s.actor) != c.want {
			t.Errorf("against %s it is doing %s", c.name, s.doing(s.actor))
		}
	}
}

func TestManyConsiderationsAreCompensatedFor(t *testing.T) {
	spec := endless("picky", "work")
	spec.Considerations = slices.Repeat(spec.Considerations, 2)
	s := newStage(t, nil, spec)
	s.dials["picky"] = fixed.Half
	s.Run(1)
	if got, want := s.Minds.Options(s.actor)[0].Weight, fixed.Ratio(25, 64); got != want {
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
		spec.Backoff, spec.Cooldown = 10, 50
		s := newStage(t, nil, spec)
		var starts []int
		s.Minds.OnStart(func(world.ID, *ai.Action) { starts = append(starts, s.Tick()) })
		s.Run(300)
		for i, want := range c.want {
			// A mind with nothing to do thinks again every five ticks.
			if gap := starts[i+1] - starts[i]; gap < want || gap >= want+5 {
				t.Errorf("it started on ticks %v, not about %v apart", starts, c.want)
			}
		}
	}
}

func TestARevokedActionRunsToItsEndAndIsNotChosenAgain(t *testing.T) {
	s := newStage(t, nil, action("order", "order", succeeds("a", 2)))
	s.Run(1)
	s.Minds.Revoke(s.actor, s.action("order"))
	if got := s.overhear(3); got != "a||" || s.Minds.Has(s.actor, s.action("order")) {
		t.Errorf("heard %q", got)
	}
}

func TestMistakesInAnActionAreFoundAtLoad(t *testing.T) {
	probe := call("probe", word("as", "x"))
	for want, spoil := range map[string]func(*ai.ActionSpec){
		`"work"`:         func(a *ai.ActionSpec) { a.Rank = "wrok" },
		"needs a tree":   func(a *ai.ActionSpec) { a.Tree = ai.Call{} },
		`"probe"`:        func(a *ai.ActionSpec) { a.Sensors = []ai.Call{call("prob")} },
		"is taken":       func(a *ai.ActionSpec) { a.Sensors = []ai.Call{probe, probe} },
		`"unsensed"`:     func(a *ai.ActionSpec) { a.Considerations = []ai.Call{call("value", word("of", "unsensed"))} },
		`"rising"`:       func(a *ai.ActionSpec) { a.Considerations = []ai.Call{call("quirk", word("curve", "risng"))} },
		"must be above ": func(a *ai.ActionSpec) { a.Considerations = []ai.Call{call("quirk", number("min", 1))} },
	} {
		spec := action("wrong", "work", call("wait"))
		spoil(&spec)
		if _, err := setStage(nil, spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
