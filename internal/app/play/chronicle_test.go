package play

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/world"
)

func TestTheEndOfARunPausesAndIsWrittenOnce(t *testing.T) {
	home := t.TempDir()
	mod, folder := filepath.Join(home, "exodus.lua"), Folder(filepath.Join(home, "saves"))
	if err := os.WriteFile(mod, []byte(`colony.action "rest" { rank = "survival", tree = colony.depart {} }`), 0o600); err != nil {
		t.Fatal(err)
	}
	game, err := sim.New(sim.Options{Seed: 7, Size: world.Pt(48, 32), Mods: []string{mod}})
	if err != nil {
		t.Fatal(err)
	}
	s := Start(game, folder)
	s.SetPaused(false)
	for !Read(s, (*sim.Game).Over) {
		<-s.Changed()
		if Read(s, (*sim.Game).Tick) > 50 {
			t.Fatal("the dwarves have not left")
		}
	}
	if !s.Status().Paused {
		t.Error("the clock runs on")
	}
	if err := s.Save("the end"); err != nil {
		t.Fatal(err)
	}
	s.Step()
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if runs, err := folder.PastRuns(); err != nil || len(runs) != 1 || !strings.HasSuffix(runs[0].Lines[0], "lost on day 1 (normal, seed 7)") {
		t.Errorf("the past runs are %v, %v", runs, err)
	}
}
