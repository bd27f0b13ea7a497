package sim_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"colony/internal/record"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/saves"
)

// wantWholeLoad loads a file of g whose rules seem to differ, and checks that nothing is lost.
func wantWholeLoad(t *testing.T, g *testgame.Game, file saves.File, wantNote string) {
	t.Helper()
	loaded := openSave(t, file, sim.Options{})
	if loaded.Adapted() != wantNote {
		t.Errorf("the note is %q, not %q", loaded.Adapted(), wantNote)
	}
	if want, got := facts(g.Game), facts(loaded.Game); !reflect.DeepEqual(got, want) {
		t.Errorf("it was\n%s\nand is\n%s", strings.Join(want, "\n"), strings.Join(got, "\n"))
	}
	if want, got := g.View().Undoable(), loaded.View().Undoable(); got != want || want == "" {
		t.Errorf("undo would take back %q, not %q", got, want)
	}
	if len(loaded.Mods()) > 0 || len(fileOf(t, loaded).Mods) > 0 {
		t.Errorf("it has the mods %v", loaded.Mods())
	}
	wantPlaysOn(t, loaded)
}

func TestASaveOfAnotherRulesVersionLoadsWholeAndIsNotReplayed(t *testing.T) {
	g := variedGame(t)
	for _, version := range []int{0, sim.RulesVersion + 1} {
		file := fileOf(t, g)
		file.Rules = version
		difference := fmt.Sprintf("was saved under rules version %d, and this is version %d", version, sim.RulesVersion)
		wantWholeLoad(t, g, file, "It "+difference+".")
		_, _, err := sim.Verify(written(t, file), sim.Options{})
		testgame.WantError(t, "replaying", err, "cannot be replayed: it "+difference)
	}
}

func TestAnEditToTheBaseGameIsNoticedWithoutANewVersion(t *testing.T) {
	g := variedGame(t)
	file := withSection(t, fileOf(t, g), "basis", func(basis *record.Basis) {
		if basis.Base == "" {
			t.Error("the save has no hash of the base game")
		}
		basis.Base = "the hash before an edit"
	})
	wantWholeLoad(t, g, file, "The base game has changed.")
	if _, err := sim.Open(file, sim.Options{RefuseChanged: true}); err != nil {
		t.Errorf("the player is asked about the base game as about a mod: %v", err)
	}
	_, _, err := sim.Verify(written(t, file), sim.Options{})
	testgame.WantError(t, "replaying", err, "cannot be replayed: the base game has changed")
}

func TestANewReleaseDoesNotPutBackWhatAModHasCleared(t *testing.T) {
	g := testgame.Scenario(t, "A. ##", "", `
		storage.gift = "unspent"
		colony.action "spend" { tree = colony.sequence {
			function(self) storage.gift, self.memory.wish = nil, nil end,
			colony.wait { ticks = 100 },
		} }
		colony.creature "spender" { actions = { "spend" }, memory = { wish = "unspent" } }`)
	g.Order("spawn spender 1,0")
	id := g.Wait(20).Creatures[1].ID
	file := fileOf(t, g)
	file.Rules = sim.RulesVersion - 1
	for when, game := range map[string]*testgame.Game{"before": g, "after": openSave(t, file, sim.Options{})} {
		inspection, _ := game.View().Inspect(id)
		if kept := fmt.Sprint(inspection.Storage, inspection.Memory); strings.Contains(kept, "unspent") {
			t.Errorf("%s the new release, the mod has %s", when, kept)
		}
	}
}

func TestTheSummaryOfAFormat1SaveCountsItsCommands(t *testing.T) {
	const path = "testdata/format1/colony.save"
	file, errFile := saves.Read(path)
	history, errHistory := saves.Unpack[record.History](file.Sections, "history")
	summary, err := sim.Summarise(path)
	if want := len(history.Commands); want == 0 || int(summary.Commands) != want {
		t.Errorf("it counts %d of %d: %v, %v, %v", summary.Commands, want, errFile, errHistory, err)
	}
}
