package ai_test

import (
	"reflect"
	"testing"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

func TestMindsRestoredOnEveryTickGoOnAsTheirTwinsDo(t *testing.T) {
	sum := seeking("sum", "low", branch("sequence", subtree("add_two", word("in", "sum")), call("wait", number("vary", 5)), call("say", word("what", "out"))))
	flop := seeking("flop", "medium", branch("parallel", succeeds("a", 2), fails("b", 4)))
	flop.Backoff = 3
	play := func() *stage {
		s := newStage(t, []ai.TreeSpec{addTwo}, sum, flop)
		s.cast(sum, flop)
		s.dials["sum"], s.dials["flop"] = fixed.One, fixed.One
		return s
	}
	straight, twin := play(), play()
	for tick := range 150 {
		want, got := straight.overhear(1), twin.overhear(1)
		twin.Game = twin.Reload()
		if got != want || !reflect.DeepEqual(twin.Snapshot(), straight.Snapshot()) {
			t.Fatalf("on tick %d the twin says %q and is\n%+v, not %q and\n%+v", tick, got, twin.Minds.Snapshot(), want, straight.Minds.Snapshot())
		}
	}
}

func TestAnActionWhoseTreeHasChangedSinceTheSaveIsEnded(t *testing.T) {
	old := newStage(t, nil, action("nap", "work", call("wait")))
	old.Run(2)
	s := newStage(t, nil, action("nap", "work", branch("sequence", call("wait"))))
	ended := 0
	s.Minds.OnEnd(func(world.ID, *ai.Action) { ended++ })
	if err := s.Minds.Restore(old.Minds.Snapshot()); err != nil || ended != 1 || s.doing(s.actor) != "nothing" {
		t.Errorf("error %v, ended %d times, doing %s", err, ended, s.doing(s.actor))
	}
	if newStage(t, nil, action("doze", "work", call("wait"))).Minds.Restore(old.Minds.Snapshot()) == nil {
		t.Error("an action that no longer exists was restored")
	}
}
