package play

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"colony/internal/sim"
)

func list(t *testing.T, folder Folder) []Saved {
	t.Helper()
	found, err := folder.List()
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func playFor(t *testing.T, ticks int, game *sim.Game, folder Folder) {
	t.Helper()
	s := start(t, game, folder)
	for range ticks {
		s.Step()
	}
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
}

func TestEachColonyKeepsOneAutosave(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "not", "yet"))
	playFor(t, 5, newGame(t), folder)
	continued, err := sim.Load(list(t, folder)[0].Path, sim.Options{})
	if err != nil {
		t.Fatal(err)
	}
	playFor(t, 4, continued, folder)
	playFor(t, 2, newGame(t), folder) // another colony, from the same seed

	var ticks []int
	for _, save := range list(t, folder) {
		ticks = append(ticks, save.Tick)
	}
	if slices.Sort(ticks); !slices.Equal(ticks, []int{2, 9}) {
		t.Errorf("autosaves at ticks %v, want 2 and 9", ticks)
	}
	backup, err := sim.Load(folder.autosavePath(1, 9)+backupSuffix, sim.Options{})
	if err != nil || backup.Tick() != 5 {
		t.Errorf("the backup is not the autosave before: %v", err)
	}
}

func TestAutosavesComeByThemselvesAndReportFailure(t *testing.T) {
	playFor(t, 0, newGame(t), Folder(t.TempDir())) // sets up the shared compressor outside the bubble
	synctest.Test(t, func(t *testing.T) {
		folder := Folder(filepath.Join(t.TempDir(), "saves"))
		if err := os.WriteFile(string(folder), nil, 0o600); err != nil {
			t.Fatal(err)
		}
		s := start(t, newGame(t), folder)
		if pass(autosaveEvery); s.Status().Unsaved == nil {
			t.Error("saving into a file went unreported")
		}
		if err := os.Remove(string(folder)); err != nil {
			t.Fatal(err)
		}
		if pass(autosaveEvery); s.Status().Unsaved != nil || len(list(t, folder)) != 1 {
			t.Errorf("once mended: %v, %+v", s.Status().Unsaved, list(t, folder))
		}
	})
}

func TestANamedSaveNeedsNoAutosaveAfterIt(t *testing.T) {
	folder := Folder(t.TempDir())
	s := start(t, newGame(t), folder)
	if err := s.Save("Před útokem"); err != nil {
		t.Fatal(err)
	}
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if found := list(t, folder); len(found) != 1 || found[0].Name != "Před útokem" {
		t.Errorf("the folder holds %+v", found)
	}
}

func TestANameCannotChooseThePath(t *testing.T) {
	for _, name := range []string{"", " ", "../up", "a/b", `a\b`, "c:", "auto.1.5", "NUL", "a\x00", strings.Repeat("x", 41)} {
		if path, err := Folder("saves").Path(name); err == nil {
			t.Errorf("%q was taken for %s", name, path)
		}
	}
}

func TestLatestIsTheNewestSave(t *testing.T) {
	t.Setenv("COLONY_HOME", t.TempDir())
	if _, err := Latest(); err == nil {
		t.Error("an empty folder has a latest save")
	}
	folder := string(DefaultFolder())
	if err := os.MkdirAll(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	for hour, name := range []string{"a.save", "c.save", "b.save", "b.save.bak", "notes.txt"} {
		path, written := filepath.Join(folder, name), time.Date(2020, 1, 1, hour, 0, 0, 0, time.UTC)
		if err := os.WriteFile(path, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(path, written, written); err != nil {
			t.Fatal(err)
		}
	}
	if path, err := Latest(); filepath.Base(path) != "b.save" {
		t.Errorf("Latest = %q, %v", path, err)
	}
}
