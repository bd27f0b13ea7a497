package ai_test

import (
	"maps"
	"testing"

	"colony/ai"
	"colony/world/fixed"
)

// seeking returns an action with one probe, which has the action's name.
func seeking(name, priority string, tree ai.Call) ai.ActionSpec {
	spec := action(name, "work", tree)
	spec.Sensors = []ai.Call{call("probe", word("as", name), word("priority", priority), number("every", 4))}
	return spec
}

func TestSensorsRunAsOftenAsTheirPrioritiesSay(t *testing.T) {
	idle := call("wait")
	s := newStage(t, nil, seeking("high", "high", idle), seeking("medium", "medium", idle), seeking("low", "low", idle))
	s.Run(1)
	clear(s.runs)
	s.Run(100)
	if want := map[string]int{"high": 100, "medium": 25, "low": 10}; !maps.Equal(s.runs, want) {
		t.Errorf("got %v, want %v", s.runs, want)
	}
}

func TestLowPrioritySensorsGetWhatTheBudgetLeavesAndNeverStarve(t *testing.T) {
	for minds, mostLow := range map[int]int{350: 50, 500: 8} {
		actions := []ai.ActionSpec{seeking("high", "high", call("wait")), seeking("low", "low", succeeds("found", forever))}
		s := newStage(t, nil, actions...)
		for range minds - 1 {
			s.cast(actions...)
		}
		s.Run(10)
		clear(s.runs)
		s.Run(1)
		if s.runs["high"] != minds || s.runs["low"] != mostLow {
			t.Errorf("with %d minds one tick ran %v", minds, s.runs)
		}
		s.dials["low"] = fixed.One
		s.Run(2 * (minds/mostLow + 10))
		if len(s.overhear(1)) != minds*len("found ")-1 {
			t.Errorf("of %d minds only %d got their turn", minds, len(s.heard))
		}
	}
}

func TestASensorIsSparedWhileItsActionCannotBeChosen(t *testing.T) {
	gated := seeking("gated", "high", call("wait"))
	gated.Considerations = []ai.Call{call("dial", word("name", "shut"))}
	s := newStage(t, nil, gated, seeking("outranked", "high", call("wait")), endless("flee", "survival"))
	s.Run(5)
	if s.runs["gated"] != 0 || s.runs["outranked"] != 5 {
		t.Errorf("while idle it ran %v", s.runs)
	}
	s.dials["flee"] = fixed.One
	s.Run(5)
	clear(s.runs)
	s.Run(5)
	if len(s.runs) > 0 {
		t.Errorf("while fleeing it ran %v", s.runs)
	}
}

func TestAnActionWaitsForItsSensorAndItsTreeKeepsWhatWasFound(t *testing.T) {
	s := newStage(t, nil, seeking("loot", "high", branch("repeating", call("say", word("what", "loot")))))
	s.Run(1)
	if s.Minds.Options(s.actor)[0].Reason != "no loot is in reach" {
		t.Errorf("with nothing found its options are %+v", s.Minds.Options(s.actor))
	}
	s.dials["loot"] = fixed.Int(7)
	s.Minds.Nudge(s.actor)
	first := s.overhear(1)
	s.dials["loot"] = fixed.Int(8)
	if later := s.overhear(2); first != "7" || later != "7|7" {
		t.Errorf("heard %q, then %q", first, later)
	}
}

func TestALeafMayAskWhatOtherMindsAreSeeking(t *testing.T) {
	plan := action("plan", "work", branch("sequence", call("increase", number("of", 1), word("as", "x")), call("count_seekers"), call("say", word("what", "x"))))
	job := seeking("job", "high", call("wait"))
	s := newStage(t, nil, plan, job)
	s.Minds.Revoke(s.actor, s.action("job"))
	s.cast(job)
	if got, want := s.overhear(1), "seeker 2"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
