package command_test

import (
	"testing"

	"colony/internal/tools/testgame"
)

func TestAttackByKindPrefersAFoeInReach(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, `
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
		X.X..........................X
		X.X..A.......................X
		XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`, "")
	g.Order("spawn goblin 1,2", "spawn goblin 28,2", "squad red Ada", "attack goblin red")
	target, _ := g.View().Creature(g.View().Squads()[0].Target)
	if target.Tiles.Max.X != 28 {
		g.Failf("the target is at %v, and not the goblin in the open", target.Tiles.Max)
	}
}

const longHall = `
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
	X............................X
	X............................X
	X....A.......................X
	XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX`

func TestAttackTakesAKindAndElseAWordOfALabel(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, longHall, "")
	wantTarget := func(who, kind string) {
		t.Helper()
		g.Order("attack " + who + " red")
		if target, _ := g.View().Creature(g.View().Squads()[0].Target); target.Kind.Name != kind {
			t.Errorf("%s is taken for a %s, want a %s", who, target.Kind.Name, kind)
		}
	}
	g.Order("squad red Ada", "spawn base:ram_troll 12,3")
	wantTarget("troll", "base:ram_troll")
	g.Order("spawn troll 27,3")
	wantTarget("troll", "troll")
	wantTarget("RAM", "base:ram_troll")
	testgame.WantError(t, "part of a word", g.Try("attack trol"), "trol")
	testgame.WantError(t, "a kind that is absent", g.Try("attack goblin"), "no goblin is on the map")
}

func TestAnyWhoTakesAWordThatFitsOneCreature(t *testing.T) {
	t.Parallel()
	g := testgame.Scenario(t, longHall, "")
	g.Order("spawn base:ram_troll 12,3", "spawn troll 27,3")
	testgame.WantError(t, "a word that fits two", g.Try("kill troll"), "fits 2 creatures")
	g.Order("kill ram")
	if left := g.Wait(1).Creatures; len(left) != 2 || left[1].Kind != "troll" {
		t.Errorf("those left are %v", left)
	}
}
