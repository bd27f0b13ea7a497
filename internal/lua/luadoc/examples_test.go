package luadoc

import (
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
)

func loadMod(t *testing.T, source string) error {
	t.Helper()
	_, err := sim.New(sim.Options{
		Mods:     []string{testgame.Write(t, "mod.lua", source)},
		Scenario: testgame.Write(t, "scenario.lua", `return { map = "XXX\nX.X\nXXX" }`),
	})
	return err
}

// withExamples starts a game that has every example of the reference.
func withExamples(t *testing.T) *testgame.Game {
	t.Helper()
	options := sim.Options{Scenario: testgame.Write(t, "yard.lua", `return {
		map = [[
			XXXXXXXXXXXXXX
			X#.......X...X
			X#......rXr..X
			X############X
			XXXXXXXXXXXXXX
		]],
		legend = { r = "runes:rune" },
		creatures = { { kind = "dwarf", name = "Ada", at = {4, 2} }, { kind = "dwarf", name = "Bor", at = {5, 2} } },
	}`)}
	for _, s := range described(t).sections {
		for _, e := range s.Examples {
			options.Mods = append(options.Mods, testgame.Write(t, e.Mod+".lua", e.Lua))
		}
	}
	return testgame.New(t, options)
}

func TestTheExamplesDoWhatTheySay(t *testing.T) {
	type report = testgame.Report
	tileIs := func(x, y int, letter string) func(report) bool {
		return func(r report) bool { return r.At(x, y) == letter }
	}
	for name, play := range map[string]func(*testgame.Game){
		"assay": func(g *testgame.Game) {
			g.Order("order assay:sample 1,2")
			g.Until("gold is found", 200, func(r report) bool { return r.Count("gold_bar") == 1 })
		},
		"runes": func(g *testgame.Game) {
			g.Order("move Ada 12,2")
			g.Until("Ada is through the wall", 200, func(r report) bool { return r.Who("Ada").Tile == view.Pair{12, 2} })
		},
		"moles": func(g *testgame.Game) {
			g.Order("spawn moles:mole 4,2")
			g.Until("the floor has dirt in it", 200, func(r report) bool { return strings.Contains(r.Map[3], "%") })
		},
		"geese": func(g *testgame.Game) {
			g.Order("spawn geese:goose 4,2")
			g.Until("the goose hisses", 50, func(r report) bool {
				return slices.ContainsFunc(r.Log, func(line view.ReportedEntry) bool { return strings.Contains(line.Text, "hisses") })
			})
			g.Wait(100)
		},
		"regrow": func(g *testgame.Game) {
			g.Order("dig 1,1")
			g.Until("the tile is dug", 200, tileIs(1, 1, "."))
			g.Until("it has filled", 601, tileIs(1, 1, "%"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := withExamples(t)
			play(g)
			if g.ScriptFailures() != nil {
				t.Error(g.ScriptFailures())
			}
		})
	}
}
