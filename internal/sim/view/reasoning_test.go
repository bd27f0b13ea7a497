package view_test

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

const gallery = `
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	X............................X
	X...........................#X
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`

func adaInTheGallery(t *testing.T, fields, commands string) *testgame.Game {
	t.Helper()
	ada := `{ kind = "dwarf", name = "Ada", at = {1, 2}, ` + fields + ` }`
	g := testgame.Scenario(t, gallery, `needs = true, creatures = { `+ada+` }`, `colony.trait "sour" { mood = -45 }`)
	g.Order(strings.FieldsFunc(commands, func(r rune) bool { return r == ';' })...)
	return g
}

func reasoningOfAda(g *testgame.Game) view.Reasoning {
	id, _ := g.View().Find("Ada")
	r, _ := g.View().Reasoning(id)
	return r
}

func TestDwarfSaysWhatDecided(t *testing.T) {
	for _, c := range []struct{ fields, commands, want string }{
		{
			"", "dig 28,2",
			"Ada is digging, on the order to dig stone at 28,2. Of the open jobs with the highest priority, it was the nearest.",
		},
		{
			"", "spawn iron_bar 20,2;stockpile 2,2",
			"Ada is hauling an iron bar to the stockpile at 2,2. Of the open jobs",
		},
		{"", "", "Ada is not at work: no job is open."},
		{"", "dig 28,2;work Ada dig off", "Ada is not at work: no job is open (switched off: dig)."},
		{"", "move Ada 20,2", "Ada is following an order to move. That comes before work and needs."},
		{"", "spawn pick 12,2;dig 28,2", "Ada is fetching gear. It won over dig by weight."},
		{
			"needs = { hunger = 60 }", "spawn meal 20,2;dig 28,2",
			"Ada is going to eat. Ada is hungry (60 of 100), and that comes before work.",
		},
		{
			"needs = { hunger = 90 }", "spawn meal 20,2",
			"Ada is hungry (90 of 100), and that comes before everything else.",
		},
		{
			"needs = { thirst = 80 }", "dig 28,2",
			"it was the nearest. Ada is thirsty (80 of 100), but no drink is in reach.",
		},
		{"needs = { hunger = 80 }", "", "Ada is hungry (80 of 100), but no food is in reach."},
		{`wish = "gem"`, "spawn gem 20,2", "Ada wishes for a gem to keep, and that comes before work."},
	} {
		g := adaInTheGallery(t, c.fields, c.commands)
		g.Wait(15)
		if got := reasoningOfAda(g).Text; !strings.Contains(got, c.want) {
			t.Errorf("Ada says %q, not %q", got, c.want)
		}
	}
}

func TestRefusalIsExplainedByTheDwarfAndByTheOrder(t *testing.T) {
	g := adaInTheGallery(t, `traits = { "sour" }`, "")
	g.Until("Ada sulks", 1000, func(testgame.Report) bool {
		return strings.Contains(reasoningOfAda(g).Text, "too miserable")
	})
	g.Order("dig 28,2")
	g.Wait(20)
	got := reasoningOfAda(g).Text
	if !strings.HasSuffix(got, "Ada is not at work: too miserable to work. Ada is in despair: sour.") {
		t.Errorf("Ada says %q", got)
	}
	got, _ = g.View().Why(world.Pt(28, 2))
	if got != "It waits for a willing dwarf (Ada: too miserable to work)." {
		t.Errorf("the order says %q", got)
	}
}

func TestSleeperKeepsTheOptionThatWasChosen(t *testing.T) {
	g := adaInTheGallery(t, "needs = { sleep = 90 }", "")
	g.Until("Ada is nearly rested", 800, func(r testgame.Report) bool { return r.Who("Ada").Needs["sleep"] < 10 })
	r := reasoningOfAda(g)
	hasChosen := slices.ContainsFunc(r.Options, func(o view.Option) bool { return o.Chosen })
	if !hasChosen || len(r.Tree) == 0 || !strings.Contains(r.Text, "Ada was tired") {
		t.Errorf("Ada's reasoning is %+v", r)
	}
}
