package play

import (
	"crypto/sha256"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"colony/internal/sim"
	"colony/saves"
)

func TestAutosavesRotateAcrossSessions(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "not", "yet"))
	must(t, autosaveTimes(t, start(t, newGame(t), folder), 5).Close())
	wantTicks(t, folder, 3, 4, 5)
	must(t, resume(t, folder, list(t, folder)[0].Path).Close())
	wantTicks(t, folder, 3, 4, 5)
	must(t, autosaveTimes(t, resume(t, folder, list(t, folder)[0].Path), 2).Close())
	wantTicks(t, folder, 5, 6, 7)
}

func TestAnOlderAutosaveNeverRotatesLaterOnesAway(t *testing.T) {
	folder := Folder(t.TempDir())
	must(t, autosaveTimes(t, start(t, newGame(t), folder), 3).Close())
	autosaveTimes(t, resume(t, folder, list(t, folder)[2].Path), 5)
	wantTicks(t, folder, 1, 2, 3, 4, 5, 6)
}

func TestTwoGamesFromOneFileKeepTheirOwnSaves(t *testing.T) {
	folder := Folder(t.TempDir())
	must(t, autosaveTimes(t, start(t, newGame(t), folder), 1).Close())
	path := list(t, folder)[0].Path
	first, second := resume(t, folder, path), resume(t, folder, path)
	autosaveTimes(t, first, 3)
	autosaveTimes(t, second, 6)
	wantTicks(t, folder, 2, 3, 4, 5, 6, 7)

	newest := list(t, folder)[0]
	if err := folder.Delete(newest); !errors.Is(err, errInUse) {
		t.Errorf("deleting a running game's save gave %v", err)
	}
	must(t, errors.Join(first.Close(), second.Close(), folder.Delete(newest)))
	if left := list(t, folder); len(left) != 5 {
		t.Errorf("the folder holds %+v", left)
	}
}

func TestIronmanHasOneSlotAndOnePlayer(t *testing.T) {
	folder := Folder(t.TempDir())
	s := autosaveTimes(t, start(t, newGameWith(t, sim.Options{Ironman: true}), folder), 4)
	wantTicks(t, folder, 4)
	slot := list(t, folder)[0].Path
	_, rewindErr := s.RewindPoints()
	saveErr := s.Save("spare")
	if rewindErr == nil || saveErr == nil {
		t.Error("it can be rewound, or saved by name")
	}
	if _, _, err := folder.Load(slot, sim.Options{}); !errors.Is(err, errInUse) {
		t.Errorf("opening it twice gave %v", err)
	}
	must(t, s.Close())
	if _, _, err := folder.Load(slot+saves.BackupSuffix, sim.Options{}); err == nil {
		t.Error("its backup is a way to rewind")
	}

	must(t, os.WriteFile(slot, []byte("torn"), 0o600))
	must(t, autosaveTimes(t, resume(t, folder, slot+saves.BackupSuffix), 2).Close())
	wantTicks(t, folder, 5)
	if kept, err := os.ReadFile(slot + damagedSuffix); string(kept) != "torn" {
		t.Errorf("the damaged slot was not kept: %v", err)
	}
}

func TestADamagedSlotThatIsRemovedDuringPlayDoesNotStopSaving(t *testing.T) {
	folder := Folder(t.TempDir())
	must(t, autosaveTimes(t, start(t, newGameWith(t, sim.Options{Ironman: true}), folder), 2).Close())
	slot := list(t, folder)[0].Path
	must(t, os.WriteFile(slot, []byte("torn"), 0o600))
	s := resume(t, folder, slot+saves.BackupSuffix)
	must(t, os.Remove(slot))
	autosaveTimes(t, s, 1)
	wantTicks(t, folder, 2)
}

func TestADamagedAutosaveOffersTheOneBefore(t *testing.T) {
	folder := Folder(t.TempDir())
	must(t, autosaveTimes(t, start(t, newGame(t), folder), 3).Close())
	found := list(t, folder)
	must(t, errors.Join(os.Truncate(found[0].Path, 100), os.Truncate(found[1].Path, 0)))
	_, _, err := folder.Load(found[0].Path, sim.Options{})
	damage, offered := errors.AsType[*DamagedError](err)
	if !offered || damage.Previous != found[2].Path {
		t.Fatalf("loading gave %v", err)
	}
	autosaveTimes(t, resume(t, folder, damage.Previous), 4)
	info, err := os.Stat(found[0].Path)
	if err != nil || info.Size() != 100 || found[0].Describe().Condition != Damaged {
		t.Errorf("the damaged save was touched: %v", err)
	}
}

func TestANewerSaveIsNotCalledDamaged(t *testing.T) {
	content := []byte("\x89COLONY\n\x00\x00\xff\xff")
	sum := sha256.Sum256(content)
	path := filepath.Join(t.TempDir(), "future.save")
	must(t, os.WriteFile(path, slices.Concat(content, sum[:]), 0o600))
	if d := (Saved{Path: path}).Describe(); d.Condition != Newer {
		t.Errorf("it is %s: %v", d.Condition, d.Problem)
	}
}

func TestAnIronmanSlotShowsTheEnding(t *testing.T) {
	game, folder := newEndingGame(t, sim.Options{Ironman: true})
	s := start(t, game, folder)
	must(t, s.Autosave())
	runTicks(s, 50)
	must(t, s.Close())
	if found := list(t, folder); len(found) != 1 || found[0].Describe().Outcome != "lost" {
		t.Errorf("the folder holds %+v", found)
	}
}
