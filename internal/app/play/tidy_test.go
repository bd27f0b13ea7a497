package play

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"colony/internal/record"
	"colony/saves"
)

// shelf is a folder that a test fills with saves, each written later than the last.
type shelf struct {
	Folder
	t       *testing.T
	written time.Time
}

func newShelf(t *testing.T) *shelf {
	return &shelf{Folder(t.TempDir()), t, time.Date(1999, 1, 1, 0, 0, 0, 0, time.UTC)}
}

// put writes a file that has only a summary, which is all that a list reads.
func (s *shelf) put(name string, summary record.Summary) (path string) {
	s.t.Helper()
	section, err := saves.Pack("summary", summary)
	must(s.t, err)
	path = filepath.Join(string(s.Folder), name)
	must(s.t, saves.Write(path, saves.File{Sections: []saves.Section{section}}))
	s.touch(path)
	return path
}

func (s *shelf) touch(path string) {
	s.t.Helper()
	s.written = s.written.Add(time.Minute)
	must(s.t, os.Chtimes(path, s.written, s.written))
}

func autosaveOf(series, number int) string { return fmt.Sprintf("auto-%012x.%d.save", series, number) }

// putSeries writes three autosaves, and returns the path of the last.
func (s *shelf) putSeries(series int, colony string, tick int32) (newest string) {
	for number := 1; number <= autosavesKept; number++ {
		newest = s.put(autosaveOf(series, number), record.Summary{ID: colony, Tick: tick})
	}
	return newest
}

// fill makes every series so far an old one.
func (s *shelf) fill(colony string, tick int32) {
	for i := range seriesKept {
		s.putSeries(100+i, colony, tick)
	}
}

func (s *shelf) wantNumbers(series int, want ...int) {
	s.t.Helper()
	if got := (&Series{folder: s.Folder, id: fmt.Sprintf("%012x", series)}).numbers(); !slices.Equal(got, want) {
		s.t.Errorf("series %d has the saves %v, want %v", series, got, want)
	}
}

func TestTidyingKeepsEachColonysNewestAndFurthestSave(t *testing.T) {
	s := newShelf(t)
	named := s.put("Fort.save", record.Summary{ID: "busy", Tick: 1})
	slot := s.put("ironman.00000000000a.save", record.Summary{ID: "busy", Tick: 1})
	s.putSeries(1, "busy", 100)
	s.putSeries(2, "busy", 9000)
	s.putSeries(3, "busy", 200)
	s.putSeries(4, "idle", 100)
	s.putSeries(5, "idle", 100)
	s.putSeries(6, "", 100)
	s.putSeries(7, "", 200)
	s.fill("busy", 500)
	s.tidy("", nil)
	for series, want := range map[int][]int{1: nil, 2: {3}, 3: nil, 4: nil, 5: {3}, 6: {3}, 7: {3}, 100: {3, 2, 1}} {
		s.wantNumbers(series, want...)
	}
	for _, path := range []string{named, slot} {
		if _, err := os.Stat(path); err != nil {
			t.Error(err)
		}
	}
}

func TestTidyingTrustsOnlySavesThatItCanRead(t *testing.T) {
	s := newShelf(t)
	s.putSeries(1, "torn", 100)
	torn := s.putSeries(2, "torn", 200)
	must(t, os.Truncate(torn, 20))
	s.touch(torn)
	s.putSeries(3, "copied", 100)
	s.touch(filepath.Join(string(s.Folder), autosaveOf(3, 1)))
	for i := range seriesKept {
		must(t, os.Truncate(s.putSeries(100+i, "other", 1), 0))
	}
	s.tidy("", nil)
	s.wantNumbers(1, 3)
	s.wantNumbers(2, 3, 2, 1)
	s.wantNumbers(3, 3)
}

func TestTidyingLeavesASeriesThatAGameHolds(t *testing.T) {
	s := newShelf(t)
	s.putSeries(1, "busy", 100)
	s.fill("busy", 500)
	held := &Series{folder: s.Folder, id: "000000000001"}
	must(t, held.acquire())
	defer held.Release()
	s.tidy("", nil)
	s.wantNumbers(1, 3, 2, 1)
}

func TestLoadingOneSaveAgainAndAgainLeavesFewSeries(t *testing.T) {
	warmUpCompressor(t)
	synctest.Test(t, func(t *testing.T) {
		s := newShelf(t)
		playOn := func(session *Session) {
			synctest.Wait()
			must(t, autosaveTimes(t, session, 1).Close())
			s.touch(session.series.path(1))
		}
		playOn(start(t, newGame(t), s.Folder)) // another colony, in the same world
		first := start(t, newGame(t), s.Folder)
		must(t, first.Save("Fort"))
		must(t, first.Close())
		for range 2 * seriesKept {
			playOn(resume(t, s.Folder, filepath.Join(string(s.Folder), "Fort.save")))
		}
		// The last game tidied before it wrote a series of its own.
		if got, want := len(s.listSeries()), seriesKept+2; got != want {
			t.Errorf("there are %d series, want %d", got, want)
		}
	})
}

func TestTheSaveThatWasJustLoadedIsNotTidiedAway(t *testing.T) {
	warmUpCompressor(t)
	synctest.Test(t, func(t *testing.T) {
		s := newShelf(t)
		must(t, autosaveTimes(t, start(t, newGame(t), s.Folder), 3).Close())
		found := list(t, s.Folder)
		for _, save := range slices.Backward(found) {
			s.touch(save.Path)
		}
		s.fill(found[0].Describe().ID, 500)
		resume(t, s.Folder, found[2].Path)
		synctest.Wait()
		if _, err := os.Stat(found[2].Path); err != nil {
			t.Error(err)
		}
	})
}
