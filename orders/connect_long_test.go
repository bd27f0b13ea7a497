package orders_test

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/command"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

// cappedHill lies under bedrock, but for one tile at the far end. No search from its
// bottom left is over in one tick.
func cappedHill(t *testing.T, gap string) *testgame.Game {
	const width, depth = 200, 50
	g := hiddenHill(t, strings.Repeat(".", width)+"\n"+
		strings.Repeat("X", width-1)+gap+"\n"+
		strings.Repeat(strings.Repeat("#", width)+"\n", depth))
	order, err := command.Parse("connect 2,45")
	if err != nil {
		t.Fatal(err)
	}
	if outcome, err := g.Do(order); err != nil || !strings.Contains(outcome.WhyNone, "still being planned") {
		t.Fatalf("the answer is %+v, %v", outcome, err)
	}
	if r := g.Wait(1); len(r.Orders) > 0 {
		g.Failf("the way was planned in one tick")
	}
	return g
}

func logged(r testgame.Report, text string) bool {
	return slices.ContainsFunc(r.Log, func(e view.ReportedEntry) bool { return strings.Contains(e.Text, text) })
}

func TestALongConnectionIsPlannedOverSeveralTicks(t *testing.T) {
	g := cappedHill(t, "#")
	g.Order("priority 2,45 8")
	if why, _ := g.View().Why(world.Pt(2, 45)); !strings.Contains(why, "still being planned") {
		g.Failf("why says %q", why)
	}
	r := g.Until("the way is planned", 30, func(r testgame.Report) bool { return len(r.Orders) > 0 })
	if r.OrderAt(199, 1).Priority != 8 || r.OrderAt(2, 45).Priority != 8 || !logged(r, "is planned") {
		g.Failf("the way should go through the gap with its priority, and the log say so")
	}
}

func TestALongConnectionWithNoWayIsGivenUpInTheLog(t *testing.T) {
	g := cappedHill(t, "X")
	g.Until("it is given up", 30, func(r testgame.Report) bool { return logged(r, "no way can be dug") })
}

func TestASearchGoesOnAfterALoadAsItWouldHave(t *testing.T) {
	g := cappedHill(t, "#")
	g.Order("connect 100,40")
	twin := g.Reloaded()
	for range 12 {
		twin = twin.ReloadedEvery(testgame.Size(4, 1))
		g.Run(1)
		twin.Run(1)
		if g.Digest() != twin.Digest() {
			t.Fatalf("the twins differ at tick %d", g.Tick())
		}
	}
	if r := twin.Wait(0); r.OrderAt(2, 45).Priority == 0 || r.OrderAt(100, 40).Priority == 0 {
		g.Failf("both ways should be planned by now")
	}
}

func TestASearchAllowsForGroundThatChangesUnderIt(t *testing.T) {
	g := cappedHill(t, "#")
	// The search has been past these tiles. Now the only way out of the goal is down.
	g.Order("dig 1,44 3,45", "build wall 1,44 3,44", "build wall 1,45", "build wall 3,45")
	r := g.Until("the way is planned", 60, func(r testgame.Report) bool { return logged(r, "is planned") })
	if r.OrderAt(2, 46).Priority == 0 {
		g.Failf("the way does not go round the planned walls")
	}
}

func TestAConnectionThatIsStillBeingPlannedCanBeTakenBack(t *testing.T) {
	for _, test := range []struct {
		ticksFirst int
		lines      []string
		planned    bool
	}{
		{0, []string{"undo"}, false},
		{30, []string{"undo"}, false},
		{0, []string{"cancel 0,40 9,49"}, false},
		{30, []string{"connect 2,45", "undo"}, true},
		{0, []string{"cancel 0,40 9,49", "undo"}, true},
	} {
		g := cappedHill(t, "#")
		g.Run(test.ticksFirst)
		g.Order(test.lines...)
		if orders := len(g.Wait(30).Orders); (orders > 0) != test.planned {
			t.Errorf("%d orders after %d ticks and %q", orders, test.ticksFirst, test.lines)
		}
	}
}

func TestTakingBackThePriorityOfAConnectionDoesNotPlanItAgain(t *testing.T) {
	g := cappedHill(t, "#")
	g.Order("priority 2,45 9")
	planned := len(g.Wait(30).Orders)
	g.Order("undo")
	r := g.Wait(30)
	if len(r.Orders) > planned || slices.ContainsFunc(r.Orders, func(o view.ReportedOrder) bool { return o.Priority == 9 }) {
		t.Errorf("there are %d orders where there were %d, or some are still urgent", len(r.Orders), planned)
	}
}
