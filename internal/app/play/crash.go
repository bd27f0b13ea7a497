package play

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"colony/internal/parallel"
	"colony/internal/sim"
	"colony/saves"
)

// Fault is a panic that was recovered from a game.
type Fault struct{ Cause, Stack string }

// Catch runs work, and returns its panic as a Fault, or nil.
func Catch(work func()) (fault *Fault) {
	defer func() {
		if cause := recover(); cause != nil {
			fault = &Fault{fmt.Sprint(cause), string(debug.Stack())}
			if onWorker, ok := cause.(*parallel.Fault); ok {
				fault.Stack = onWorker.Stack + "\n" + fault.Stack
			}
		}
	}()
	work()
	return nil
}

func (f *Fault) Error() string { return fmt.Sprintf("the game broke (%s)", f.Cause) }

// CrashFolder returns the folder for crash files, beside that of saves.
func (f Folder) CrashFolder() string { return f.beside("crashes") }

// ReportCrash writes a crash file and an autosave for a game that has no session.
// Its error wraps the fault, and tells the player what was saved and where.
func (f Folder) ReportCrash(game *sim.Game, lastGood *sim.Moment, fault *Fault) error {
	series := f.newSeries(false)
	defer series.Release()
	// An ironman colony already has its one slot, and must not get a second save.
	return series.reportCrash(game, snapshot{moment: lastGood}, fault, lastGood.Ironman)
}

func (s *Series) reportCrash(game *sim.Game, lastGood snapshot, fault *Fault, alreadySaved bool) error {
	if lastGood.moment == nil {
		return fmt.Errorf("%w; earlier saves are unharmed", fault)
	}
	crashNote := s.saveCrashFile(game, lastGood.moment, fault)
	// If the same snapshot were saved again, a crash that recurs would rotate the
	// earlier autosaves away.
	saveNote := "The colony's latest save is unharmed."
	if !alreadySaved {
		saveNote = s.saveLastGood(lastGood)
	}
	return fmt.Errorf("%w\n%s\n%s", fault, crashNote, saveNote)
}

// saveCrashFile returns a sentence that tells the player how it went.
func (s *Series) saveCrashFile(game *sim.Game, lastGood *sim.Moment, fault *Fault) string {
	path := filepath.Join(s.folder.CrashFolder(), time.Now().Format("2006-01-02-150405-")+s.id+".crash")
	err := catchSavePanic(func() error { return writeCrash(path, game, lastGood, fault) })
	if err != nil {
		return fmt.Sprintf("There is no crash file: %v", err)
	}
	return "The crash file, which `colony replay` reproduces, is " + path
}

// saveLastGood returns a sentence that tells the player how it went.
func (s *Series) saveLastGood(lastGood snapshot) string {
	err := catchSavePanic(func() error { return s.folder.writeSnapshot(lastGood, s.write) })
	if err != nil {
		return fmt.Sprintf("Earlier saves are unharmed, but the last good moment is not among them: %v", err)
	}
	if !wasPlayed(lastGood.moment.Summary) {
		return "The colony is saved as it was shortly before, and is in the list of saves."
	}
	return "The colony is saved as it was shortly before; `colony --continue` goes on from there."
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

// closeAfterFault writes the crash file and the last good snapshot of a game that panicked.
func (s *Session) closeAfterFault(fault *Fault) error {
	s.saveMu.Lock()
	defer s.saveMu.Unlock()
	s.gameMu.Lock()
	defer s.gameMu.Unlock()
	if s.replay != nil {
		return fmt.Errorf("in the replay, %w; `colony replay FILE --verify` shows the stack", fault)
	}
	return s.series.reportCrash(s.game, s.lastGood, fault, s.lastGood.revision <= s.savedRevision)
}
