package sim_test

import (
	"bytes"
	"os"
	"regexp"
	"strings"
	"testing"

	"colony/internal/record"
	"colony/internal/sim"
	"colony/internal/tools/testgame"
	"colony/saves"
	"colony/world"
)

// renameEverything moves each id of a mod from rich: to rick:, and says what it was formerly.
// The new ids are as long as the old and sort as they do, so that saves can be compared as bytes.
func renameEverything(source string) string {
	declaration := regexp.MustCompile(`(colony\.\w+ "rick:(\w+)" \{)`)
	// A tree keeps its name, since an action whose subtree is renamed starts again.
	source = strings.NewReplacer("rich:tune", "rich:tune", "rich:", "rick:").Replace(source)
	return declaration.ReplaceAllString(source, `$1 formerly = "rich:$2",`)
}

// comparableSections leaves out of a save the commands, which stay as they were typed.
func comparableSections(t *testing.T, g *testgame.Game) []saves.Section {
	t.Helper()
	return withSection(t, withoutSection(fileOf(t, g), "history"), "game", func(game *record.Game) {
		for i := range game.Undo {
			game.Undo[i].Command = ""
		}
	}).Sections
}

// wantOnlyNamesChanged checks that renaming does no more to a save than editing a comment does.
// It returns the sections of the renamed game, end to end.
func wantOnlyNamesChanged(t *testing.T, file saves.File, source string) (renamedState []byte) {
	t.Helper()
	commented := openSave(t, file, edited(t, source, "-- ", "-- Edited. "))
	renamed := openSave(t, file, edited(t, renameEverything(source)))
	if note := renamed.Adapted(); note != `The mod "rich" has changed.` {
		t.Errorf("the note is %q", note)
	}
	got := comparableSections(t, renamed)
	for i, section := range comparableSections(t, commented) {
		want := bytes.ReplaceAll(section.Data, []byte("rich:"), []byte("rick:"))
		if !bytes.Equal(got[i].Data, want) {
			t.Errorf("at tick %d the section %q differs by more than its names", renamed.Tick(), section.Name)
		}
		if section.Name != "basis" {
			renamedState = append(renamedState, got[i].Data...)
		}
	}
	wantPlaysOn(t, renamed)
	return renamedState
}

func wantNames(t *testing.T, state []byte, names string) {
	t.Helper()
	for name := range strings.FieldsSeq(names) {
		if !bytes.Contains(state, []byte(name)) {
			t.Errorf("no save had %s, so its rename was not tried", name)
		}
	}
}

func TestWhatAModRenamesKeepsItsState(t *testing.T) {
	g, source := moddedGame(t)
	var state []byte
	for range 5 {
		g.Run(27)
		state = append(state, wantOnlyNamesChanged(t, fileOf(t, g), source)...)
	}
	wantNames(t, state, `rick:crystal rick:bud rick:syrup rick:gem rick:boots rick:kiln rick:hoist rick:cobble rick:giddy
		rick:merry rick:thirst rick:dance rick:jig rick:hum rick:polish rick:chime rick:gnome rick:imp`)
}

func TestARenamedStoryKeepsItsProgress(t *testing.T) {
	mod, err := os.ReadFile("testdata/rich.lua")
	if err != nil {
		t.Fatal(err)
	}
	source := string(mod) + `colony.goal "rich:visited" {
		text = "See imps", hint = "Wait.", needs = { ["came_rich:imps"] = 2 },
	}`
	options := edited(t, source)
	options.Seed = 1
	options.Size = world.Pt(64, 48)
	options.Difficulty = "rich:grim"
	g := testgame.New(t, options)
	g.Run(60)
	if story := sectionOf[record.Story](t, g, "story"); len(story.Raids) != 1 {
		t.Fatalf("the imps have not come: %v", story.Raids)
	}
	wantNames(t, wantOnlyNamesChanged(t, fileOf(t, g), source), "rick:grim came_rick:imps rick:shod")
}

func TestTwoIDsCanBecomeOne(t *testing.T) {
	const before = `
		colony.item "red" {} colony.item "blue" {}
		colony.recipe "reds" { workshop = "mason", makes = { red = 1 } }
		colony.recipe "blues" { workshop = "mason", makes = { blue = 1 } }`
	const after = `
		colony.item "bead" { formerly = { "red", "blue" } }
		colony.recipe "beads" { workshop = "mason", makes = { bead = 1 } }`
	g := testgame.Scenario(t, sandboxRoom, "", before)
	g.Order("spawn red 3,2", "spawn blue 4,2", "keep red 3", "keep blue 4")
	merged := openSave(t, fileOf(t, g), sim.Options{Mods: []string{testgame.Write(t, "mod1.lua", after)}})
	if r := merged.Wait(0); r.Count("bead") != 2 || len(r.Standing) != 1 {
		merged.Failf("there are %d beads, and the orders %v", r.Count("bead"), r.Standing)
	}
	wantPlaysOn(t, merged)
}
