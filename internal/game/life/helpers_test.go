package life_test

import (
	"colony/internal/sim/view"
	"fmt"
	"slices"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

// hall is the map of a room, two tiles high, whose floor runs from 1,2 to width,2.
func hall(width int) string {
	roof := strings.Repeat("X", width+2)
	air := "X" + strings.Repeat(".", width) + "X"
	return strings.Join([]string{roof, air, air, roof}, "\n")
}

// dwarf is a scenario's entry for a dwarf who stands in a hall. Fields is more Lua for it.
func dwarf(name string, x int, fields string) string {
	return fmt.Sprintf(`{ kind = "dwarf", name = %q, at = {%d, 2}, %s }`, name, x, fields)
}

// creatures is a scenario's list of them.
func creatures(dwarves ...string) string {
	return "creatures = { " + strings.Join(dwarves, ", ") + " }"
}

// withNeeds starts a scenario in which needs and mood change.
func withNeeds(t *testing.T, picture string, dwarves ...string) *testgame.Game {
	t.Helper()
	g := testgame.Scenario(t, picture, "needs = true, "+creatures(dwarves...))
	g.CheckEvery = 5
	return g
}

func describe(g *testgame.Game, name string) view.Creature {
	id, _ := g.Game.View().Find(name)
	c, alive := g.Game.View().Creature(id)
	if !alive {
		g.Failf("%s is gone", name)
	}
	return c
}

func hasThought(g *testgame.Game, name, thought string) bool {
	return slices.ContainsFunc(describe(g, name).Thoughts, func(l view.Level) bool { return l.Name == thought })
}

func isDoing(name, action string) func(testgame.Report) bool {
	return func(r testgame.Report) bool { return r.Who(name).Action == action }
}

func alerted(r testgame.Report, phrase string) bool {
	return slices.ContainsFunc(r.Alerts, func(a view.ReportedAlert) bool { return strings.Contains(a.Text, phrase) })
}

func logged(r testgame.Report, phrase string) bool {
	return slices.ContainsFunc(r.Log, func(e view.ReportedEntry) bool { return strings.Contains(e.Text, phrase) })
}
