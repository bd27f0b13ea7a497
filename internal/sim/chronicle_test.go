package sim_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"colony/internal/tools/testgame"
)

const arena = `
	##########################
	#........................#
	#.A......................#
	##########################`

func account(g *testgame.Game) string { return strings.Join(g.View().Account().Lines(), "\n") }

func wantTold(t *testing.T, g *testgame.Game, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(account(g), part) {
			t.Errorf("%q is not in:\n%s", part, account(g))
		}
	}
}

// besieged has Ada, who never flees, meet a raid of one brute.
func besieged(t *testing.T, toughness, damage int) *testgame.Game {
	t.Helper()
	g := testgame.Scenario(t, arena, "", fmt.Sprintf(`
		local brute = colony.declared("creature", "goblin")
		brute.label, brute.plural, brute.toughness, brute.letter = "brute", "brutes", %d, nil
		brute.weapon = { damage = %d, ticks = 10 }
		colony.creature "m:brute" (brute)
		colony.event "m:raid" { only_fired = true, leaders = { ["m:brute"] = 1 },
			warning = 10, warns = "Soon.", alert = "Brute", arrives = "Here.", story = "Up came {foes}." }
		colony.handler "m:go" { on = "start", run = function() colony.fire("m:raid", 1, 6, 2) end }`, toughness, damage))
	g.Order("guard 2,2")
	return g
}

func TestALastStandIsToldAndSurvivesASaveInItsMidst(t *testing.T) {
	t.Parallel()
	g := besieged(t, 5000, 8)
	g.Run(60)
	twin := g.Reloaded()
	g.Run(1500)
	twin.Run(1500)
	wantTold(t, g, "Up came a brute. Ada stood alone against the brute", "made a last stand against the brute")
	if account(twin.Reloaded()) != account(g) || g.Digest() != twin.Digest() {
		t.Errorf("the twin's chronicle is:\n%s", account(twin))
	}
}

func TestARaidThatCostNothingIsOnlyCounted(t *testing.T) {
	t.Parallel()
	g := besieged(t, 5, 1)
	g.Run(800)
	wantTold(t, g, "one lesser raid cost the enemy one life")
	if strings.Contains(account(g), "brute") {
		t.Errorf("the raid is told:\n%s", account(g))
	}
}

func TestTheDeadKeepTheirEpithetsTiesAndDeeds(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, strings.Replace(arena, "A.", "AB", 1), "", `
		colony.handler "m:go" { on = "start", run = function()
			local ada = colony.entity("Ada")
			ada:set_epithet("the Bold")
			ada:remember("Tamed the tide.", 2)
			ada:tie(colony.entity("Bor"), "base:rival")
			colony.chapter("The tide")
			colony.chronicle("The tide turned.", { weight = 2, who = ada })
			colony.chronicle("The washing was done.", { weight = 0 })
		end }`)
	g.Run(20)
	g.Order("kill Ada")
	g.Run(20)
	g = g.Reloaded()
	wantTold(t, g, "\nThe tide\n", "two dwarves: Ada and Bor. The tide turned.", "Ada the Bold, who tamed the tide,", "Ada had Bor as rival")
	turn := g.View().Account().Chapters[0].Paragraphs[0].Turn
	if strings.Contains(account(g), "washing") || turn == nil || turn.At == nil || turn.At.X != 2 {
		t.Errorf("the turning point is %v, in:\n%s", turn, account(g))
	}
}

func TestFortunesAreBoundedAndSaved(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, arena, "")
	g.CheckEvery = 10_000
	const ticks = 80_000
	g.Run(ticks)
	samples := g.View().Fortunes()
	last := samples[len(samples)-1]
	if len(samples) < 128 || len(samples) > 140 || samples[0].Tick > 10 || last.Tick != ticks || last.Population != 1 || last.Mood == 0 {
		t.Errorf("there are %d samples, from %v to %v", len(samples), samples[0], last)
	}
	twin := g.Reloaded()
	g.Run(1000)
	twin.Run(1000)
	if !reflect.DeepEqual(g.View().Fortunes(), twin.View().Fortunes()) {
		t.Error("the twin's fortunes differ")
	}
}
