package play

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"colony/internal/sim"
	"colony/saves"
)

const autosaveEvery = time.Minute

// ErrNameTaken is the error of a name whose file is not the one that this game last wrote.
var ErrNameTaken = errors.New("there is another save of that name")

// written is what a session has put on disk.
type written struct {
	revision int                    // of the game in its last save of either sort
	named    map[string]fs.FileInfo // by path
}

type snapshot struct {
	moment    *sim.Moment
	revision  int
	chronicle sim.Chronicle
}

// CanName returns why the game cannot be saved under a name, if it cannot.
func (s *Session) CanName() error {
	switch {
	case s.replay != nil:
		return errors.New("this is a replay, so nothing is saved")
	case s.series.ironman:
		return errors.New("an ironman colony has one slot, and saves itself")
	}
	return nil
}

// Save writes the game under a name that the player chose, or fails with [ErrNameTaken].
func (s *Session) Save(name string) error { return s.saveAs(name, false) }

// Replace is Save for a player who has agreed to lose the save of that name.
func (s *Session) Replace(name string) error { return s.saveAs(name, true) }

func (s *Session) saveAs(name string, replace bool) error {
	if err := s.CanName(); err != nil {
		return err
	}
	folder := s.series.folder
	path, err := folder.Path(name)
	if err != nil {
		return err
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	return folder.locked(namesLock, namesPatience, func() error {
		if found, err := os.Stat(path); err == nil && !replace && !sameSave(found, s.written.named[path]) {
			return ErrNameTaken
		}
		return s.save(func(file saves.File) error {
			err := saves.Write(path, file)
			if err == nil {
				s.written.named[path], _ = os.Stat(path) // without it, the player is asked next time
			}
			return err
		})
	})
}

// sameSave looks at the time too, since a file system reuses the numbers of its files.
func sameSave(a, b fs.FileInfo) bool {
	return b != nil && os.SameFile(a, b) && a.ModTime().Equal(b.ModTime()) && a.Size() == b.Size()
}

// Autosave writes the game to its series, if it has changed since it was last saved.
func (s *Session) Autosave() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.replay != nil || s.Status().Revision == s.written.revision {
		return nil
	}
	return s.save(s.series.write)
}

func (s *Session) save(write func(saves.File) error) error {
	return guarded(func() error {
		taken, err := s.snapshot()
		if err == nil {
			err = s.series.folder.store(taken, write)
		}
		if err == nil {
			s.written.revision = taken.revision
			s.noteUnsaved(nil)
		}
		return err
	})
}

// guarded turns a panic into an error. An autosave has a goroutine of its own,
// where a panic would leave the terminal raw.
func guarded(save func() error) (err error) {
	if fault := Catch(func() { err = save() }); fault != nil {
		return fmt.Errorf("cannot save: %s", fault.Cause)
	}
	return err
}

func (s *Session) snapshot() (snapshot, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	status := s.Status()
	if status.Fault != nil {
		return snapshot{}, status.Fault
	}
	return s.takeSnapshot(status.Revision)
}

// takeSnapshot needs the game to be locked.
func (s *Session) takeSnapshot(revision int) (snapshot, error) {
	moment, err := s.game.Moment()
	if err != nil {
		return snapshot{}, fmt.Errorf("cannot save: %w", err)
	}
	s.lastGood = snapshot{moment, revision, s.game.Chronicle()}
	return s.lastGood, nil
}

func (f Folder) store(taken snapshot, write func(saves.File) error) error {
	file, err := taken.moment.File()
	if err == nil {
		err = os.MkdirAll(string(f), 0o777)
	}
	if err != nil {
		return fmt.Errorf("cannot save: %w", err)
	}
	if err := write(file); err != nil {
		return err
	}
	return f.writeChronicle(taken.chronicle)
}

// keepSaved does the slow work that needs no lock on the game.
func (s *Session) keepSaved() {
	due := time.Tick(autosaveEvery)
	for {
		select {
		case <-s.closing:
			return
		case <-s.ended:
			s.noteUnsaved(s.Autosave())
		case <-due:
			s.noteUnsaved(s.Autosave())
		case <-s.remembered:
			s.timeline.shrink()
		}
	}
}

func (s *Session) noteUnsaved(err error) {
	s.state.Lock()
	defer s.state.Unlock()
	if err != nil || s.status.Unsaved != nil {
		s.status.Unsaved = err
		signal(s.changed)
	}
}
