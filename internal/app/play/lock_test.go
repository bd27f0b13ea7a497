package play

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
)

func wantLocks(t *testing.T, folder Folder, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(filepath.Join(string(folder), locksFolder))
	must(t, err)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the locks are %v, want %v", got, want)
	}
}

func TestClosingRemovesEveryLockThatNobodyHolds(t *testing.T) {
	folder := Folder(t.TempDir())
	running := autosaveTimes(t, start(t, newGame(t), folder), 1)
	for _, name := range []string{"0123456789ab", "stray.save"} {
		must(t, os.WriteFile(filepath.Join(string(folder), locksFolder, name), nil, 0o600))
	}
	finished := autosaveTimes(t, start(t, newGame(t), folder), 2)
	must(t, errors.Join(finished.Save("kept"), finished.Close()))
	wantLocks(t, folder, running.series.id, "stray.save")
	must(t, running.Close())
	wantLocks(t, folder, "stray.save")
	wantTicks(t, folder, 1, 1, 2, 2)
}

func TestALockHasOneHolderWhileItsFileIsRemovedAndRecreated(t *testing.T) {
	folder := Folder(t.TempDir())
	var holders atomic.Int32
	var games sync.WaitGroup
	for range 8 {
		games.Go(func() {
			for range 2000 {
				held, err := folder.lock(namesLock, 0)
				if err != nil {
					continue
				}
				count := holders.Add(1)
				if count > 1 {
					t.Error("two games hold one lock")
				}
				runtime.Gosched()
				holders.Add(-1)
				held.release()
			}
		})
	}
	games.Wait()
}
