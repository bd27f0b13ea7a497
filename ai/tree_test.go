package ai_test

import (
	"slices"
	"strings"
	"testing"

	"colony/ai"
	"colony/internal/tools/testworld"
	"colony/world"
	"colony/world/fixed"
)

// once returns an action that runs a tree one time, and then logs how it went.
func once(tree ai.Call) ai.ActionSpec {
	won := branch("sequence", tree, succeeds("won", 1))
	spec := action("once", "work", branch("selector", won, succeeds("lost", 1)))
	spec.Cooldown = forever
	return spec
}

func TestEachNode(t *testing.T) {
	a, b := succeeds("a", 2), succeeds("b", 1)
	long, bad := succeeds("long", 9), fails("bad", 2)
	condition := func(args ...ai.Arg) ai.Call {
		return call("condition", append(args, word("input", "dial"), word("name", "on"))...)
	}
	for name, c := range map[string]struct {
		tree ai.Call
		want string
	}{
		"sequence":            {branch("sequence", a, b), "a|a b won|"},
		"failing sequence":    {branch("sequence", bad, b), "bad|bad lost|"},
		"selector":            {branch("selector", bad, b, a), "bad|bad b won|"},
		"failing selector":    {branch("selector", bad, bad), "bad|bad bad|bad lost"},
		"parallel":            {branch("parallel", a, b), "a b|a won|"},
		"failing parallel":    {branch("parallel", long, bad), "long bad|long bad -long lost|"},
		"parallel needing 1":  {over(call("parallel", number("enough", 1)), a, long), "a long|a -long won|"},
		"repeating":           {branch("repeating", b), "b|b|b"},
		"repeating twice":     {over(call("repeating", number("times", 2)), b), "b|b won|"},
		"repeating a list":    {branch("repeating", b, bad), "b bad|bad lost|"},
		"timeout":             {over(call("timeout", number("ticks", 2)), long), "long|long|-long lost"},
		"timeout not reached": {over(call("timeout", number("ticks", 2)), a), "a|a won|"},
		"invert":              {branch("invert", a), "a|a lost|"},
		"invert a failure":    {branch("invert", bad), "bad|bad won|"},
		"condition":           {condition(), "won||"},
		"failing condition":   {condition(word("curve", "falling")), "lost||"},
		"wait":                {call("wait", number("ticks", 2)), "||won"},
		"succeed":             {call("succeed"), "won||"},
	} {
		f := newFixture(t, nil, once(c.tree))
		f.dials["on"] = fixed.One
		got := f.runLogged(3)
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAnActionThatIsCutShortHaltsItsRunningLeavesAndEndsOnce(t *testing.T) {
	for name, cut := range map[string]func(*fixture){
		"interrupted": func(f *fixture) { f.Minds.Interrupt(f.mind) },
		"removed":     func(f *fixture) { f.Remove(f.mind, "test") },
	} {
		f := newFixture(t, nil, once(branch("parallel",
			succeeds("a", 9),
			succeeds("done", 1),
			branch("sequence", succeeds("b", 9), succeeds("unbegun", 1)),
		)))
		f.Minds.OnEnd(func(world.ID, *ai.Action) { f.log = append(f.log, "end") })
		f.Run(2)
		f.log = nil
		cut(f)
		f.Settle()
		if !slices.Equal(f.log, []string{"-a", "-b", "end"}) {
			t.Errorf("%s: it logged %q", name, f.log)
		}
	}
}

func TestTreeShowsWhatIsRunning(t *testing.T) {
	f := newFixture(t, nil, action("nap", "work", branch("sequence", branch("invert", fails("a", 1)), call("wait"))))
	f.Run(1)
	want := []ai.TreeLine{
		{Word: "sequence", Running: true},
		{Depth: 1, Word: "invert"},
		{Depth: 2, Word: "act"},
		{Depth: 1, Word: "wait", Running: true},
	}
	if got := f.Minds.Tree(f.mind); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func subtree(name string, ports ...ai.Arg) ai.Call {
	return call("subtree", append(ports, word("tree", name))...)
}

// addTwo keeps a value of its own across a wait.
var addTwo = ai.TreeSpec{Declared: testworld.Named("add_two"), Ports: []string{"in", "out"}, Root: branch("sequence",
	call("increase", word("of", "in"), word("as", "half_way")),
	call("wait", number("ticks", 1)),
	call("increase", word("of", "half_way"), word("as", "out")),
)}

func TestTwoUsesOfASubtreeShareOnlyTheirPorts(t *testing.T) {
	f := newFixture(t, []ai.TreeSpec{addTwo}, once(branch("sequence",
		branch("parallel",
			subtree("add_two", number("in", 10), word("out", "x")),
			subtree("add_two", number("in", 20), word("out", "y")),
		),
		call("say", word("what", "x")), call("say", word("what", "y")),
	)))
	got := f.runLogged(2)
	if want := "|12 22 won"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMistakesInATreeAreFoundAtLoad(t *testing.T) {
	loop := ai.TreeSpec{Declared: testworld.Named("loop"), Root: branch("sequence", subtree("loop"))}
	good := subtree("add_two", number("in", 1))
	for _, c := range []struct {
		tree ai.Call
		want string
	}{
		{call("wiat"), `"wait"`},
		{call("wait", number("tick", 1)), `"ticks"`},
		{call("wait", word("ticks", "many")), "must be a number"},
		{call("wait", number("ticks", -1)), "at least 0"},
		{call("act"), "name is missing"},
		{call("sequence"), "needs at least one"},
		{branch("wait", call("wait")), "takes no children"},
		{over(call("parallel", number("enough", 2)), call("wait")), "no more than it has"},
		{call("say", word("what", "unwritten")), `"unwritten"`},
		{call("increase", number("of", 1), word("as", "self")), "cannot be written"},
		{call("condition", word("input", "dail")), `"dial"`},
		{subtree("add_too"), `"add_two"`},
		{subtree("add_two"), `"in"`},
		{subtree("add_two", number("in", 1), word("owt", "x")), `"out"`},
		{subtree("add_two", number("in", 1), number("out", 2)), "cannot be written"},
		{over(good, call("wait")), "not children"},
		{branch("sequence", good, call("say", word("what", "half_way"))), `"half_way"`},
	} {
		_, err := buildFixture([]ai.TreeSpec{addTwo}, action("wrong", "work", c.tree))
		if err == nil || !strings.HasPrefix(err.Error(), "test.lua:2: ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want the line and %s", err, c.want)
		}
	}
	if _, err := buildFixture([]ai.TreeSpec{loop}); err == nil || !strings.Contains(err.Error(), "contains itself") {
		t.Errorf("a tree that no action uses, and that contains itself, gives %v", err)
	}
}
