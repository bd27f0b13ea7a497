package play

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	"colony/internal/sim"
	"colony/saves"
)

// Fault is a panic in a game.
type Fault struct{ Cause, Stack string }

// Catch runs work, and returns its panic if it has one.
func Catch(work func()) (fault *Fault) {
	defer func() {
		if cause := recover(); cause != nil {
			fault = &Fault{fmt.Sprint(cause), string(debug.Stack())}
		}
	}()
	work()
	return nil
}

func (f *Fault) Error() string { return fmt.Sprintf("the game broke (%s)", f.Cause) }

// Crashes returns the folder, beside that of saves, for crash files.
func (f Folder) Crashes() string { return filepath.Join(filepath.Dir(string(f)), "crashes") }

// Crashed writes a crash file and an autosave for a game that had no session. It
// returns the fault, with what was kept and where.
func (f Folder) Crashed(game *sim.Game, lastGood *sim.Moment, fault *Fault) error {
	series := f.newSeries(false)
	defer series.Release()
	// An ironman colony has its slot, and may not have another.
	return series.crashed(game, snapshot{moment: lastGood}, fault, lastGood.Ironman)
}

func (s *Series) crashed(game *sim.Game, lastGood snapshot, fault *Fault, saved bool) error {
	if lastGood.moment == nil {
		return fmt.Errorf("%w; earlier saves are unharmed", fault)
	}
	var news []string
	path := filepath.Join(s.folder.Crashes(), time.Now().Format("2006-01-02-150405-")+s.id+".crash")
	if err := guarded(func() error { return writeCrash(path, game, lastGood.moment, fault) }); err != nil {
		news = append(news, fmt.Sprintf("There is no crash file: %v", err))
	} else {
		news = append(news, "The crash file, which `colony replay` reproduces, is "+path)
	}
	// Writing it again would let a crash that recurs rotate the earlier autosaves away.
	if saved {
		news = append(news, "The colony's latest save is unharmed.")
	} else if err := guarded(func() error { return s.folder.store(lastGood, s.write) }); err != nil {
		news = append(news, fmt.Sprintf("Earlier saves are unharmed, but the last good moment is not among them: %v", err))
	} else {
		news = append(news, "The colony is saved as it was shortly before; `colony --continue` goes on from there.")
	}
	return fmt.Errorf("%w\n%s", fault, strings.Join(news, "\n"))
}

func writeCrash(path string, game *sim.Game, lastGood *sim.Moment, fault *Fault) error {
	file, err := game.CrashFile(lastGood, fault.Cause+"\n"+fault.Stack)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o777)
	}
	if err != nil {
		return err
	}
	return saves.Write(path, file)
}

// closeBroken keeps what can be kept of a game that has panicked.
func (s *Session) closeBroken(fault *Fault) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.replay != nil {
		return fmt.Errorf("in the replay, %w; `colony replay FILE --verify` shows the stack", fault)
	}
	return s.series.crashed(s.game, s.lastGood, fault, s.lastGood.revision <= s.written.revision)
}
