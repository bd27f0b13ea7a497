package ai_test

import (
	"maps"
	"testing"

	"colony/ai"
	"colony/world/fixed"
)

// withSensor returns an action with one probe, which has the action's name.
func withSensor(name, priority string, tree ai.Call) ai.ActionSpec {
	spec := action(name, "work", tree)
	spec.Sensors = []ai.Call{call("probe", word("as", name), word("priority", priority), number("every", 4))}
	return spec
}

func TestSensorsRunAsOftenAsTheirPrioritiesSay(t *testing.T) {
	idle := call("wait")
	f := newFixture(t, nil,
		withSensor("high", "high", idle),
		withSensor("medium", "medium", idle),
		withSensor("low", "low", idle),
	)
	f.Run(1)
	clear(f.runs)
	f.Run(100)
	if want := map[string]int{"high": 100, "medium": 25, "low": 10}; !maps.Equal(f.runs, want) {
		t.Errorf("got %v, want %v", f.runs, want)
	}
}

func TestLowPrioritySensorsGetWhatTheBudgetLeavesAndNeverStarve(t *testing.T) {
	for minds, lowRuns := range map[int]int{350: 50, 500: 8} {
		actions := []ai.ActionSpec{
			withSensor("high", "high", call("wait")),
			withSensor("low", "low", succeeds("found", forever)),
		}
		f := newFixture(t, nil, actions...)
		for range minds - 1 {
			f.addMind(actions...)
		}
		f.Run(10)
		clear(f.runs)
		f.Run(1)
		if f.runs["high"] != minds || f.runs["low"] != lowRuns {
			t.Errorf("with %d minds one tick ran %v", minds, f.runs)
		}
		f.dials["low"] = fixed.One
		f.Run(2 * (minds/lowRuns + 10))
		logged := f.runLogged(1)
		if len(logged) != minds*len("found ")-1 {
			t.Errorf("of %d minds only %d got their turn", minds, len(f.log))
		}
	}
}

func TestASensorIsSkippedWhileItsActionCannotBeChosen(t *testing.T) {
	gated := withSensor("gated", "high", call("wait"))
	gated.Considerations = []ai.Call{call("dial", word("name", "shut"))}
	f := newFixture(t, nil, gated, withSensor("outranked", "high", call("wait")), endless("flee", "survival"))
	f.Run(5)
	if f.runs["gated"] != 0 || f.runs["outranked"] != 5 {
		t.Errorf("while idle it ran %v", f.runs)
	}
	f.dials["flee"] = fixed.One
	f.Run(5)
	clear(f.runs)
	f.Run(5)
	if len(f.runs) > 0 {
		t.Errorf("while fleeing it ran %v", f.runs)
	}
}

func TestAnActionWaitsForItsSensorAndItsTreeKeepsWhatWasFound(t *testing.T) {
	f := newFixture(t, nil, withSensor("loot", "high", branch("repeating", call("say", word("what", "loot")))))
	f.Run(1)
	if f.Minds.Options(f.mind)[0].Reason != "no loot is in reach" {
		t.Errorf("with nothing found its options are %+v", f.Minds.Options(f.mind))
	}
	f.dials["loot"] = fixed.Int(7)
	f.Minds.Nudge(f.mind)
	first := f.runLogged(1)
	f.dials["loot"] = fixed.Int(8)
	later := f.runLogged(2)
	if first != "7" || later != "7|7" {
		t.Errorf("it logged %q, then %q", first, later)
	}
}

func TestALeafMayAskWhatOtherMindsAreSeeking(t *testing.T) {
	plan := action("plan", "work", branch("sequence",
		call("increase", number("of", 1), word("as", "x")),
		call("count_seekers"),
		call("say", word("what", "x")),
	))
	job := withSensor("job", "high", call("wait"))
	f := newFixture(t, nil, plan, job)
	f.Minds.Revoke(f.mind, f.action("job"))
	f.addMind(job)
	got := f.runLogged(1)
	if want := "seeker 2"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
