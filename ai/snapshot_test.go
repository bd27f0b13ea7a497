package ai_test

import (
	"reflect"
	"testing"

	"colony/ai"
	"colony/world"
	"colony/world/fixed"
)

func TestMindsRestoredOnEveryTickGoOnAsTheirTwinsDo(t *testing.T) {
	sum := withSensor("sum", "low", branch("sequence",
		subtree("add_two", word("in", "sum")),
		call("wait", number("vary", 5)),
		call("say", word("what", "out")),
	))
	failing := withSensor("failing", "medium", branch("parallel", succeeds("a", 2), fails("b", 4)))
	failing.Backoff = 3
	play := func() *fixture {
		f := newFixture(t, []ai.TreeSpec{addTwo}, sum, failing)
		f.addMind(sum, failing)
		f.dials["sum"] = fixed.One
		f.dials["failing"] = fixed.One
		return f
	}
	straight, twin := play(), play()
	for tick := range 150 {
		want, got := straight.runLogged(1), twin.runLogged(1)
		twin.Game = twin.Reload()
		if got != want || !reflect.DeepEqual(twin.Snapshot(), straight.Snapshot()) {
			t.Fatalf("on tick %d the twin says %q and is\n%+v, not %q and\n%+v",
				tick, got, twin.Minds.Snapshot(), want, straight.Minds.Snapshot())
		}
	}
}

func TestAnActionWhoseTreeHasChangedSinceTheSaveIsEnded(t *testing.T) {
	old := newFixture(t, nil, action("nap", "work", call("wait")))
	old.Run(2)
	f := newFixture(t, nil, action("nap", "work", branch("sequence", call("wait"))))
	ended := 0
	f.Minds.OnEnd(func(world.ID, *ai.Action) { ended++ })
	if err := f.Minds.Restore(old.Minds.Snapshot()); err != nil || ended != 1 || f.doing(f.mind) != "nothing" {
		t.Errorf("error %v, ended %d times, doing %s", err, ended, f.doing(f.mind))
	}
	if newFixture(t, nil, action("doze", "work", call("wait"))).Minds.Restore(old.Minds.Snapshot()) == nil {
		t.Error("an action that no longer exists was restored")
	}
}
