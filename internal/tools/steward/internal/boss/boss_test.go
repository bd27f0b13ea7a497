package boss_test

import (
	"testing"

	"colony/internal/tools/steward/internal/boss"
	"colony/internal/tools/steward/internal/player"
	"colony/internal/tools/testgame"
)

// playUntil gives a turn every five seconds, until one reports that it is done.
func playUntil(g *testgame.Game, minutes int, done func(*player.Turn) bool) {
	g.CheckEvery = 200
	for end := g.Tick() + 600*minutes; !done(player.NewTurn(g.Game, g.View().Overview())); g.Run(50) {
		if g.Tick() > end {
			g.Failf("it is not done in %d minutes", minutes)
		}
	}
}

func TestTheStewardTurnsEachLairAgainstItsGuardian(t *testing.T) {
	for _, kind := range []string{"base:worm", "base:brood_mother", "base:troll_king", "base:lake_warden"} {
		t.Run(kind, func(t *testing.T) {
			g, _ := testgame.AtSite(t, testgame.Site{
				Seed: 1, Holds: kind, Camp: "base:cairn", Dwarves: 6, Gear: []string{"spear", "armour"},
				Goods: map[string]int{"wood": 20, "stone": 20, "plank": 4},
			})
			g.Run(50)
			playUntil(g, 3, func(t *player.Turn) bool {
				boss.Fight(t)
				return !boss.Challenge(t, boss.Means{Traps: true})
			})
			if kills := g.Wait(0).Stats.Kills; g.View().Population() < 6 || kills.Fluid+kills.Gravity == 0 {
				g.Failf("a dwarf has died, or the kills are %+v", kills)
			}
		})
	}
}

func TestTheStewardArmsTheHallAndBeatsTheKing(t *testing.T) {
	g, _ := testgame.AtSite(t, testgame.Site{
		Seed: 1, Holds: "deep_forge", Camp: "deep_forge", Dwarves: 12, Gear: []string{"steel_spear", "steel_armour"},
		Goods: map[string]int{"wood": 20, "stone": 40, "plank": 16, "winch": 4, "meal": 40, "ale": 40, "mithril_bar": 6, "gold_bar": 2, "coal": 16},
	})
	playUntil(g, 2, boss.Prepare)
	g.Order("craft forgefire 1")
	playUntil(g, 12, func(t *player.Turn) bool {
		boss.Fight(t)
		return g.View().Over()
	})
	if g.View().Outcome() != "won" {
		g.Failf("it has lost")
	}
}
