package expedition_test

import (
	"fmt"
	"slices"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

func goalIsMet(name string) func(testgame.Report) bool {
	return func(r testgame.Report) bool {
		return slices.ContainsFunc(r.Goals, func(g view.Goal) bool { return g.Name == name && g.Done })
	}
}

func TestTheFirstLessonsCanBeFollowedBeforeTheFirstRaid(t *testing.T) {
	g := testgame.New(t, sim.Options{Seed: 1, Start: "delvers"})
	g.CheckEvery = 600
	home := g.Wait(1).Home
	at := func(dx, dy int) string { return fmt.Sprintf(" %d,%d", home[0]+dx, home[1]+dy) }
	for _, lesson := range []struct {
		goal     string
		commands []string
	}{
		{"base:shaft", []string{"keep wood 30", "shaft" + at(3, 1) + at(3, 12), "dig" + at(-4, 12) + at(2, 12)}},
		{"base:stockpile", []string{"stockpile" + at(1, 0) + at(2, 0)}},
		{"base:fields", []string{"build barley_field" + at(-7, 0) + at(-2, 0)}},
		{"base:hoist", []string{"build hoist" + at(3, 12) + at(3, 0)}},
		{"base:chute", []string{"build chute" + at(3, 1) + at(3, 11)}},
		{"", []string{"shaft" + at(7, 1) + at(7, 12)}},
		{"base:pit", []string{"remove" + at(7, 1) + at(7, 12)}},
		{"base:pit_trap", []string{"build gate" + at(7, 1), "build plate" + at(7, 0), "wire" + at(7, 0) + at(7, 1)}},
	} {
		g.Order(lesson.commands...)
		r := g.Wait(700)
		if lesson.goal != "" && !goalIsMet(lesson.goal)(r) {
			g.Failf("%s is not met", lesson.goal)
		}
	}
	if logHas("war party is here")(g.Wait(0)) {
		g.Failf("the raid has come already")
	}
}

func TestOtherClansHaveOnlyTheMilestones(t *testing.T) {
	goals := testgame.New(t, sim.Options{Seed: 1, Start: "wrights"}).Wait(20).Goals
	if len(goals) != 1 || goals[0].Name != "base:first_barrier" {
		t.Errorf("the goals are %v", goals)
	}
}

func TestFormingASquadIsADeed(t *testing.T) {
	g := testgame.Scenario(t, ".A. XXX", `goals = { { id = "band", text = "Form one", needs = { squad_made = 1 } } }`)
	if g.Wait(20).Goals[0].Done {
		g.Failf("it is met with no squad")
	}
	g.Order("squad Watch Ada")
	g.Until("it is met", 20, func(r testgame.Report) bool { return r.Goals[0].Done })
}

func TestAnAlertSaysWhenMostCannotFollow(t *testing.T) {
	g := smallExpedition(t, `colony.handler "small:strand" { on = "start", run = function()
		local y = colony.barriers()[1].bottom + 3
		colony.set_tile(5, y, "air")
		colony.set_tile(5, y + 1, "stone")
		colony.all("settler")[1]:teleport(5, y)
	end }`)
	g.Until("the alert", 300, func(r testgame.Report) bool {
		return slices.ContainsFunc(r.Alerts, func(a view.ReportedAlert) bool { return a.Text == "Most cannot follow" })
	})
}

func TestAnyClanIsAskedToMoveHomeDown(t *testing.T) {
	g := smallExpedition(t, `colony.handler "small:furnish" { on = "tick", every = 100, run = function()
		if not colony.barriers()[1].crossed then return end
		storage.made = (storage.made or 0) + 1
		local kind = ({ "hearth", "bed", "bed", "bed", "bed", "meal" })[storage.made]
		if not kind then return end
		local x, y = 4 + storage.made, colony.barriers()[1].bottom + 3
		colony.set_tile(x, y, "air")
		colony.set_tile(x, y + 1, "stone")
		colony.spawn(kind, x, y)
	end }`)
	r := g.Wait(2)
	g.Order(fmt.Sprintf("shaft %d,%d %[1]d,%[3]d", r.Home[0]+2, r.Home[1]+1, r.Barriers[0].Bottom+3))
	g.Until("the crossing", 1500, func(r testgame.Report) bool { return r.Barriers[0].Crossed })
	if goalIsMet("base:deep_hearth")(g.Wait(450)) {
		g.Failf("it is met with no food")
	}
	g.Until("the goal", 300, goalIsMet("base:deep_hearth"))
}
