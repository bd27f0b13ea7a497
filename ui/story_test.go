package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"colony/internal/lua/modkit"
	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/ui/internal/help"
)

func TestARunFromTheChoiceOfDifficultyToItsChronicle(t *testing.T) {
	mod := filepath.Join(t.TempDir(), "doom.lua")
	const doom = `
		colony.action "rest" { rank = "survival", tree = colony.depart {} }
		colony.difficulty "doomed" { foes = 0, raids = 0, about = "Nobody lasts." }`
	if err := os.WriteFile(mod, []byte(doom), 0o600); err != nil {
		t.Fatal(err)
	}
	p := playing(t, 1<<24, Options{Mods: modkit.Choice{Given: []string{mod}}})
	p.press("p")
	p.sees("No run has ended yet.")
	p.press("Esc t Up Enter d")
	p.sees("Peaceful", "Raids grow with wealth")
	p.press("Down Down Enter")
	p.sees("Start: Classic", "Difficulty: doomed")
	p.press("Enter")
	p.sees("Goal (C)", "Dig two tiles", "Space runs the game.")
	p.press("C")
	p.sees("[ ] Build two ladders", "The difficulty is doomed")
	p.press("Esc")

	p.wait(50)
	p.wait(0)
	p.sees("Chronicle", "(doomed, seed", "left the colony")
	p.press("Esc")
	p.seesNo("Chronicle")
	p.press("q t p")
	p.sees("Past runs", "lost on day")
	p.press("Enter End")
	p.sees("Who was lost", "has left the colony")
	if runs, err := p.app.folder.PastRuns(); err != nil || len(runs) != 1 {
		t.Errorf("there are %d past runs: %v", len(runs), err)
	}
}

func TestAStartIsChosenOnTheTitleScreen(t *testing.T) {
	p := playing(t, 1<<24, Options{Mods: modkit.Choice{Given: []string{molesMod}}})
	p.sees("Start: Delvers", "Quit")
	p.press("t Up")
	p.sees("Classic", "Moles", "Relight the Forge")
	p.press("End")
	p.sees("Dig truffles before the frost")
	p.press("Enter")
	p.sees("Start: Moles", "Dig truffles before the frost")
	p.press("n")
	p.sees("Moles 4", "Dig a burrow")
}

const molesMod = "../data/examples/moles"

// ofDwarves matches what belongs to the classic start. Every people can build a plain forge.
// The names of the actions in the settings file, such as next_dwarf, do not change.
var ofDwarves = regexp.MustCompile(`(?i:\bdwar[fv]|deep.forge|forgefire)|the Forge`)

func TestAnotherPeopleNeverHearsOfDwarves(t *testing.T) {
	earlyFrost := testgame.Write(t, "frost.lua", `colony.depends "moles"
		colony.extend("goal", "moles:larder", { lapses = 400, when = function() return false end })`)
	p := playing(t, 1<<24, Options{Mods: modkit.Choice{Given: []string{molesMod, earlyFrost}}})
	p.resize(120, 50)
	p.press("t End Enter")
	look := func(keys string) {
		t.Helper()
		for key := range strings.FieldsSeq(keys) {
			p.press(key)
			for line := range strings.Lines(strings.ReplaceAll(p.screen(), "it is dwarves.", "")) {
				if ofDwarves.MatchString(line) {
					t.Fatalf("after %s of %.40q:\n%s", key, keys, p.screen())
				}
			}
		}
	}
	look("w Enter")
	home := p.overview().Home
	bed := fmt.Sprintf("%v %v", home.Shift(2, 1), home.Shift(7, 1))
	p.order("dig " + bed)
	p.aim(home.X+7, home.Y+1)
	look("w Esc ] w Esc Enter Tab Tab Tab Esc g")

	// Every key of the map, and then the rows and the keys of whatever it opens.
	for _, binding := range p.app.window.Bindings() {
		if len(binding.Keys) == 0 || slices.Contains([]string{"Space", "q", "P"}, binding.Keys[0]) {
			continue
		}
		look(binding.Keys[0])
		if p.app.window.Depth() > 1 && !p.app.window.Typing() {
			look("Down Down Down PgDn ?")
		}
		p.app.window.ClosePanels()
		p.game().Tools.PutDown()
	}
	look("o Enter End")
	if p.app.window.Depth() != 3 {
		t.Fatalf("the recipes are not open:\n%s", p.screen())
	}
	for _, craftable := range read(p, view.Reader.Craftables) {
		if ofDwarves.MatchString(craftable.Item) {
			t.Errorf("%s can be ordered", craftable.Item)
		}
	}
	p.app.window.ClosePanels()
	look("] P P q ? Esc Esc ? PgDn PgDn Tab PgDn PgDn Tab Tab Tab PgDn PgDn PgDn Esc")
	p.app.menus.OpenSettings()
	look("Down Down Down Down Down Down Down Down Down PgDn PgDn Esc")
	for _, entry := range help.LoadEntries(p.game()) {
		if whole := fmt.Sprint(entry.Title, entry.About, entry.Sections); ofDwarves.MatchString(whole) {
			t.Errorf("the reference says: %s", whole)
		}
	}

	// The frost ends the run.
	for range 4 {
		p.wait(100)
		look("E Esc")
	}
	p.app.window.ClosePanels()
	look("C")
	p.sees("Chronicle", "(Moles, normal, seed 1)", "The frost came")
	look("End")
	p.sees("--start moles:meadow")
	look("Esc e Esc q t")
	p.press("o")
	look("Esc p Enter")
	p.sees("The frost came")
}
