package ui

import (
	"os"
	"path/filepath"
	"testing"

	"colony/internal/lua/modkit"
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
	p.press("Esc d")
	p.sees("Peaceful", "Raids grow with wealth")
	p.press("Down Down Enter")
	p.sees("New colony, doomed")
	p.press("Enter")
	p.sees("Goal (C)", "Dig two tiles", "Space runs the game.")
	p.press("C")
	p.sees("[ ] Build two ladders", "The difficulty is doomed")
	p.press("Esc")

	p.wait(50)
	p.wait(0)
	p.sees("Chronicle", "(doomed, seed", "has left the colony")
	p.press("Esc")
	p.seesNo("Chronicle")
	p.press("q t p")
	p.sees("Past runs", "lost on day")
	p.press("Enter")
	p.sees("Who was lost", "has left the colony")
	if runs, err := p.app.folder.PastRuns(); err != nil || len(runs) != 1 {
		t.Errorf("there are %d past runs: %v", len(runs), err)
	}
}
