package play

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"colony/saves"
)

const autosaveInterval = time.Minute

// ErrNameTaken means that a save of that name exists, and this session did not write it last.
var ErrNameTaken = errors.New("there is another save of that name")

// CheckNamedSave returns an error that says why, if the game cannot be saved under a name.
func (s *Session) CheckNamedSave() error {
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

// Replace is Save, but overwrites any save of that name.
func (s *Session) Replace(name string) error { return s.saveAs(name, true) }

func (s *Session) saveAs(name string, replace bool) error {
	if err := s.CheckNamedSave(); err != nil {
		return err
	}
	folder := s.series.folder
	path, err := folder.Path(name)
	if err != nil {
		return err
	}
	s.saveMu.Lock()
	defer s.saveMu.Unlock()
	return folder.withLock(namesLock, namesLockTimeout, func() error {
		if found, err := os.Stat(path); err == nil && !replace && !sameSave(found, s.namedSaves[path]) {
			return ErrNameTaken
		}
		return s.save(func(file saves.File) error {
			err := saves.Write(path, file)
			if err == nil {
				s.namedSaves[path], _ = os.Stat(path) // if this fails, the next save asks first
			}
			return err
		})
	})
}

// sameSave compares times and sizes too, since file systems reuse inode numbers.
func sameSave(a, b fs.FileInfo) bool {
	return b != nil && os.SameFile(a, b) && a.ModTime().Equal(b.ModTime()) && a.Size() == b.Size()
}

// Autosave writes the game to its series, if it has changed since it was last saved.
func (s *Session) Autosave() error {
	s.saveMu.Lock()
	defer s.saveMu.Unlock()
	if s.replay != nil || s.Status().Revision == s.savedRevision {
		return nil
	}
	return s.save(s.series.write)
}

// save takes a snapshot and passes it to write. saveMu must be held.
func (s *Session) save(write func(saves.File) error) error {
	return catchSavePanic(func() error {
		taken, err := s.snapshot()
		if err == nil {
			err = s.series.folder.writeSnapshot(taken, write)
		}
		if err == nil {
			s.savedRevision = taken.revision
			s.setSaveError(nil)
		}
		return err
	})
}

// catchSavePanic turns a panic into an error. Autosaves run on their own goroutine,
// where a panic would end the program with the terminal still in raw mode.
func catchSavePanic(save func() error) (err error) {
	fault := Catch(func() { err = save() })
	if fault != nil {
		return fmt.Errorf("cannot save: %s", fault.Cause)
	}
	return err
}

// runSaver is the goroutine that tidies the folder, autosaves and compresses rewind
// points. All are slow, and are done without the game's lock.
func (s *Session) runSaver() {
	due := time.Tick(autosaveInterval)
	if s.replay == nil {
		s.series.folder.tidy(s.series.loadedFrom, s.closing)
	}
	for {
		select {
		case <-s.closing:
			return
		case <-s.runEnded:
			s.setSaveError(s.Autosave())
		case <-due:
			s.setSaveError(s.Autosave())
		case <-s.pointAdded:
			s.timeline.shrink()
		}
	}
}
