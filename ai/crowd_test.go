package ai_test

import (
	"slices"
	"testing"

	"colony/ai"
	"colony/ai/nav"
	"colony/internal/tools/testworld"
	"colony/world"
	"colony/world/fixed"
)

// gather adds enough minds, with nothing to do, to make a crowd.
func gather(g *testworld.Game) {
	for range 200 {
		g.Put("statue", pt(0, 0))
	}
}

// counter is a script that counts its runs as a sensor.
type counter struct {
	ai.Script
	runs *int
}

func (c counter) Sense(*ai.Context) ai.Value {
	*c.runs++
	return ai.Value{}
}

func TestInACrowdABusyMindSensesHalfAsOftenUnlessAScriptWouldNotice(t *testing.T) {
	for _, c := range []struct {
		name            string
		crowd, scripted bool
		want            int
	}{
		{"alone", false, false, 20},
		{"in a crowd", true, false, 10},
		{"with a script", true, true, 20},
	} {
		scriptRuns := 0
		escape := endless("escape", "survival")
		escape.Sensors = []ai.Call{call("probe", word("as", "danger"), number("every", 5))}
		if c.scripted {
			escape.Sensors[0].Script = func(*ai.Binder) ai.Script { return counter{runs: &scriptRuns} }
		}
		f := newFixture(t, nil, action("toil", "work", succeeds("toil", forever)), escape)
		f.dials["escape"] = fixed.One
		if c.crowd {
			gather(f.Game)
		}
		f.Run(10)
		before := f.runs["danger"] + scriptRuns
		f.Run(100)
		if got := f.runs["danger"] + scriptRuns - before; got != c.want {
			t.Errorf("%s: the sensor ran %d times, not %d", c.name, got, c.want)
		}
	}
}

func TestInACrowdABusyMindDecidesWithinASecondOrAtOnceIfNudged(t *testing.T) {
	for wait := range 10 {
		for _, nudged := range []bool{false, true} {
			f := newFixture(t, nil, action("toil", "work", succeeds("toil", forever)), endless("escape", "survival"))
			gather(f.Game)
			f.Run(1 + wait)
			f.dials["escape"] = fixed.One
			within := world.TicksPerSecond
			if nudged {
				f.Minds.Nudge(f.mind)
				within = 1
			}
			f.Run(within)
			if got := f.doing(f.mind); got != "escape" {
				t.Errorf("after %d and %d ticks it is doing %s", wait, within, got)
			}
		}
	}
}

func TestATreeThatSleepsEndsInTheSameTickAsOneThatDoesNot(t *testing.T) {
	const hall = `
		..............................
		.......##.....................
		......###...........##........`
	errand := action("errand", "work", branch("sequence",
		call("wait", number("ticks", 47)),
		call("pick_nearby", word("as", "spot"), number("within", 70)),
		call("move_to", word("to", "spot")),
	))
	endings := func(crowd bool) (ticks []int) {
		g := testworld.Must(testworld.Start(testworld.Draw(hall), testworld.Options{Actions: []ai.ActionSpec{errand}}))
		g.Minds.Grant(g.Put("dwarf", pt(0, 2)), testworld.Must(g.Minds.Action("errand")))
		g.Minds.OnEnd(func(world.ID, *ai.Action) { ticks = append(ticks, g.Tick()) })
		if crowd {
			gather(g)
		}
		g.Run(1500)
		return ticks
	}
	if alone, crowded := endings(false), endings(true); len(alone) < 10 || !slices.Equal(alone, crowded) {
		t.Errorf("alone its errands end at %v, and in a crowd at %v", alone, crowded)
	}
}

func TestTheMindsAtLeisureAreKeptThroughChangesOfActionAndALoad(t *testing.T) {
	f := newFixture(t, nil, action("rest", "leisure", succeeds("rest", forever)), endless("toil", "work"))
	expect := func(g *testworld.Game, want bool) {
		t.Helper()
		if got := slices.Contains(slices.Collect(g.Minds.AtLeisure()), f.mind); got != want {
			t.Errorf("while it is doing %s, at leisure is %t", f.doing(f.mind), got)
		}
	}
	f.Run(1)
	expect(f.Game, true)
	f.dials["toil"] = fixed.One
	f.Run(5)
	expect(f.Game, false)
	expect(f.Reload(), false)
	f.Minds.Interrupt(f.mind)
	expect(f.Game, true)
	f.Remove(f.mind, "test")
	f.Settle()
	expect(f.Game, false)
}

func TestWalkersAreKeptByClass(t *testing.T) {
	g := testworld.New(testworld.Hall(4, 1))
	first, second := g.Put("dwarf", pt(0, 0)), g.Put("dwarf", pt(1, 0))
	old := g.Walkers.Class(first)
	flier := g.Walkers.Profile(second)
	flier.Fly = true
	g.Walkers.SetProfile(second, flier)
	for class, want := range map[nav.Class]world.ID{old: first, flier.Class(): second} {
		if got := slices.Collect(g.Walkers.OfClass(class)); !slices.Equal(got, []world.ID{want}) {
			t.Errorf("class %x has %v, not %d", class, got, want)
		}
	}
	g.Remove(first, "test")
	g.Settle()
	if got := slices.Collect(g.Walkers.Classes()); !slices.Equal(got, []nav.Class{flier.Class()}) {
		t.Errorf("the classes are %x", got)
	}
}

func TestASleepingTravellerSoonFollowsAGoalThatHasMoved(t *testing.T) {
	var rock world.ID
	register := func(library *ai.Library) {
		library.Sensors.Add("rock", func(*ai.Binder) ai.Sensor {
			return ai.SensorFunc(func(*ai.Context) ai.Value { return ai.Entity(rock) })
		})
	}
	fetch := action("fetch", "work", call("move_to", word("to", "rock")))
	fetch.Sensors = []ai.Call{call("rock", word("as", "rock"))}
	options := testworld.Options{Register: register, Actions: []ai.ActionSpec{fetch}}
	for delay := range 5 {
		g := testworld.Must(testworld.Start(testworld.Draw(testworld.Hall(200, 1)), options))
		gather(g)
		dwarf := g.Put("dwarf", pt(50, 0))
		rock = g.Put("rock", pt(199, 0))
		g.Run(delay)
		g.Minds.Grant(dwarf, testworld.Must(g.Minds.Action("fetch")))
		g.Run(3)
		g.Physics.Teleport(rock, pt(1, 0))
		g.Run(21)
		if goal, _ := g.Walkers.Goal(dwarf); goal != pt(1, 0) {
			t.Errorf("setting out after %d ticks, it is still going to %v", delay, goal)
		}
	}
}
