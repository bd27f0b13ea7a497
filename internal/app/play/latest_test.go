package play

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"colony/internal/record"
	"colony/internal/sim"
)

func (s *shelf) wantLatest(want, wantNote string) {
	s.t.Helper()
	path, note, err := s.Latest()
	if err != nil || path != want || !strings.Contains(note, wantNote) || wantNote == "" && note != "" {
		s.t.Errorf("Latest = %q, %q, %v; want %q, %q", path, note, err, want, wantNote)
	}
}

func (s *shelf) putJunk(name string) (path string) {
	path = filepath.Join(string(s.Folder), name)
	must(s.t, os.WriteFile(path, []byte("junk"), 0o600))
	s.touch(path)
	return path
}

func TestLatestIsTheNewestSave(t *testing.T) {
	s := newShelf(t)
	if _, _, err := s.Latest(); err == nil {
		t.Error("an empty folder has a latest save")
	}
	s.put("a.save", record.Summary{})
	s.put("c.save", record.Summary{})
	newest := s.put("b.save", record.Summary{})
	s.put("b.save.bak", record.Summary{})
	s.putJunk("notes.txt")
	s.putJunk("._b.save")
	s.wantLatest(newest, "")
}

func TestLatestPassesOverAFileThatCannotBeRead(t *testing.T) {
	s := newShelf(t)
	s.wantLatest(s.putJunk("only.save"), "")
	whole := s.putSeries(1, "fort", trialTicks)
	s.putJunk("stray.save")
	s.wantLatest(whole, "stray.save was passed over: it is damaged")
	s.wantLatest(s.putJunk(autosaveOf(1, 4)), "") // loading it offers the one before
}

func TestANewColonyIsContinuedOnceItHasBeenPlayed(t *testing.T) {
	for name, c := range map[string]struct {
		options   sim.Options
		play      func(*Session)
		continued bool
	}{
		"looked at":         {play: func(s *Session) { runTicks(s, 30) }},
		"ironman looked at": {play: func(*Session) {}, options: sim.Options{Ironman: true}},
		"given an order":    {play: func(s *Session) { doCommand(t, s, "dig 4,1") }, continued: true},
		"watched":           {play: func(s *Session) { runTicks(s, trialTicks) }, continued: true},
		"named":             {play: func(s *Session) { must(t, s.Save("Mine")) }, continued: true},
	} {
		s := newShelf(t)
		session := start(t, newGameWith(t, c.options), s.Folder)
		c.play(session)
		must(t, session.Close())
		fresh := list(t, s.Folder)[0].Path
		s.wantLatest(fresh, "")
		s.putSeries(1, "older", trialTicks)
		if path, _, err := s.Latest(); err != nil || (path == fresh) != c.continued {
			t.Errorf("%s: Latest = %q, %v", name, path, err)
		}
	}
}
