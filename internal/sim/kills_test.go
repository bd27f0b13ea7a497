package sim_test

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/game/combat"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

func TestKillsAreCountedByTheirMeans(t *testing.T) {
	for _, c := range []struct {
		deed, means string
		want        combat.Kills
	}{
		{`foe:hurt(999, "died", torch)`, "machine", combat.Kills{Machine: 1}},
		{`foe:hurt(999, "died", torch, "fluid")`, "fluid", combat.Kills{Fluid: 1}},
		{`foe:hurt(999)`, "nil", combat.Kills{}},
		{`ada:hurt(999, "died", foe)`, "weapon", combat.Kills{}},
		{`ada:strike(foe, { damage = 999 })`, "weapon", combat.Kills{Weapon: 1}},
		{`torch:strike(foe, { damage = 999, missile = "quarrel" })`, "machine", combat.Kills{Machine: 1}},
		{`torch:strike(foe, { damage = 999, missile = "quarrel", means = "gravity" })`, "gravity", combat.Kills{Gravity: 1}},
		{`foe:teleport({12, 0}) foe:push(0, 60)`, "gravity", combat.Kills{Gravity: 1}},
		{`colony.set_tile(foe, "lava")`, "fluid", combat.Kills{Fluid: 1}},
	} {
		g := testgame.Scenario(t, "..X........... ..X........... XXXXXXXXXXXXXX", "", `
			colony.extend("creature", "goblin", { move = { speed = 0 } })
			colony.handler "mod1:kill" { on = "start", run = function()
				local ada, torch, foe = colony.spawn("dwarf", {0, 1}), colony.spawn("torch", {3, 1}), colony.spawn("goblin", {12, 1})
				`+c.deed+`
			end }
			colony.handler "mod1:tell" { on = "death", kind = "creature", run = function(_, e) colony.log("by " .. tostring(e.means)) end }`)
		g.Run(1)
		r := g.Reloaded().Wait(80)
		told := slices.ContainsFunc(r.Log, func(e view.ReportedEntry) bool { return strings.Contains(e.Text, "y "+c.means) })
		if r.Stats.Kills != c.want || !told {
			t.Errorf("%s: counted %+v, and logged %v", c.deed, r.Stats.Kills, r.Log)
		}
		announced := slices.ContainsFunc(r.Log, func(e view.ReportedEntry) bool {
			return strings.HasPrefix(e.Text, "The goblin ") || strings.HasSuffix(e.Text, " a goblin.")
		})
		if announced != (c.want != combat.Kills{}) {
			t.Errorf("%s: a kill, and only a kill, should be in the log: %v", c.deed, r.Log)
		}
	}
}
