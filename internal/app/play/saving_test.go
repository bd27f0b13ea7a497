package play

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
)

func TestTwoGamesAreAskedBeforeReplacingEachOthersSave(t *testing.T) {
	folder := Folder(t.TempDir())
	first, second := start(t, newGame(t), folder), start(t, newGame(t), folder)
	must(t, first.Save("mine"))
	must(t, first.Save("mine"))
	for _, s := range []*Session{second, first, second} {
		if err := s.Save("mine"); !errors.Is(err, ErrNameTaken) {
			t.Fatalf("saving over another game's file gave %v", err)
		}
		must(t, s.Replace("mine"))
		must(t, s.Save("mine"))
	}
}

func TestAutosavesRunOnATimerAndReportFailure(t *testing.T) {
	warmUpCompressor(t)
	synctest.Test(t, func(t *testing.T) {
		folder := Folder(filepath.Join(t.TempDir(), "saves"))
		if err := os.WriteFile(string(folder), nil, 0o600); err != nil {
			t.Fatal(err)
		}
		s := start(t, newGame(t), folder)
		advanceTime(autosaveInterval)
		if s.Status().Unsaved == nil {
			t.Error("saving into a file went unreported")
		}
		if err := os.Remove(string(folder)); err != nil {
			t.Fatal(err)
		}
		advanceTime(autosaveInterval)
		if s.Status().Unsaved != nil || len(list(t, folder)) != 1 {
			t.Errorf("once the folder can be written: %v, %+v", s.Status().Unsaved, list(t, folder))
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
	names := []string{"", " ", "../up", "a/b", `a\b`, "c:", "auto.1.5", "NUL", "a\x00", strings.Repeat("x", 41)}
	for _, name := range names {
		if path, err := Folder("saves").Path(name); err == nil {
			t.Errorf("%q was taken for %s", name, path)
		}
	}
}
