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

var guardianKinds = []string{"base:worm", "base:brood_mother", "base:troll_king", "base:lake_warden"}

func atLair(t *testing.T, kind string, dwarves int, weapon string, mods ...string) *testgame.Game {
	g, _ := testgame.AtSite(t, testgame.Site{
		Seed: 1, Holds: kind, Camp: "base:cairn", Dwarves: dwarves, Gear: []string{weapon, "armour"},
		Goods: map[string]int{"wood": 20, "stone": 20, "plank": 4}, Mods: mods,
	})
	g.Run(50)
	return g
}

func challenge(g *testgame.Game, means boss.Means) {
	playUntil(g, 3, func(t *player.Turn) bool {
		boss.Fight(t)
		return !boss.Challenge(t, means)
	})
}

func TestTheStewardTurnsEachLairAgainstItsGuardian(t *testing.T) {
	for _, kind := range testgame.Sample(guardianKinds, 2) {
		t.Run(kind, func(t *testing.T) {
			g := atLair(t, kind, 6, "spear")
			challenge(g, boss.Means{Traps: true})
			if kills := g.Wait(0).Stats.Kills; g.View().Population() < 6 || kills.Fluid+kills.Gravity == 0 {
				g.Failf("a dwarf has died, or the kills are %+v", kills)
			}
		})
	}
}

func TestTheStewardKillsEachGuardianByForce(t *testing.T) {
	for _, kind := range testgame.Sample(guardianKinds, 4) {
		for age, weapon := range map[string]string{"": "spear", "_elder": "steel_spear"} {
			t.Run(kind+age, func(t *testing.T) {
				g := atLair(t, kind+age, 10, weapon)
				challenge(g, boss.Means{Force: true})
				t.Log(g.View().Population(), g.Tick())
				if kills := g.Wait(0).Stats.Kills; g.View().Population() < 7 || kills.Weapon == 0 {
					g.Failf("%d of ten are left, and the kills are %+v", g.View().Population(), kills)
				}
			})
		}
	}
}

func TestTheStewardFallsBackOnForceWhenALairIsSpoilt(t *testing.T) {
	g := atLair(t, "base:worm", 10, "spear", testgame.Write(t, "dry.lua", `
		colony.handler "dry_cistern" { on = "start", run = function()
			local x, y = unpack(colony.all("gate")[1]:tile())
			for column = x - 6, x + 6 do
				for row = y - 3, y - 1 do
					if colony.fluid_at(column, row) then colony.set_tile(column, row, "air") end
				end
			end
		end }`))
	challenge(g, boss.Means{Traps: true, Force: true})
	if kills := g.Wait(0).Stats.Kills; kills.Weapon == 0 {
		g.Failf("the kills are %+v", kills)
	}
}

func TestTheStewardDoesNotWaitForEverForBallistas(t *testing.T) {
	g, _ := testgame.AtSite(t, testgame.Site{
		Seed: 1, Holds: "deep_forge", Camp: "deep_forge", Dwarves: 2, Difficulty: "peaceful",
		Goods: map[string]int{"wood": 20, "stone": 40, "meal": 20, "ale": 20},
	})
	playUntil(g, 8, boss.Prepare)
	if traps := player.NewTurn(g.Game, g.View().Overview()).Colony.Figures("rock_trap"); len(traps) != 8 {
		g.Failf("it has built %d traps", len(traps))
	}
}

// Sixteen who have never fought win about seven fights in ten, and any change to the draws changes which.
func TestTheStewardArmsTheHallAndMostlyBeatsTheKing(t *testing.T) {
	fights, wins := testgame.Size(3, 12), 0
	for seed := range uint64(fights) {
		g, _ := testgame.AtSite(t, testgame.Site{
			Seed: seed + 1, Holds: "deep_forge", Camp: "deep_forge", Dwarves: 16, Gear: []string{"steel_spear", "steel_armour"},
			Goods: map[string]int{"wood": 20, "stone": 40, "plank": 16, "winch": 4, "meal": 40, "ale": 40, "mithril_bar": 6, "gold_bar": 2, "coal": 16},
		})
		playUntil(g, 2, boss.Prepare)
		g.Order("craft forgefire 1")
		playUntil(g, 12, func(t *player.Turn) bool {
			boss.Fight(t)
			return g.View().Over()
		})
		if g.View().Outcome() == "won" {
			wins++
		}
	}
	if 2*wins <= fights {
		t.Errorf("it has won %d of %d fights", wins, fights)
	}
}
