package play

import (
	"fmt"
	"os"
	"time"

	"colony/internal/sim"
	"colony/saves"
)

const autosaveEvery = time.Minute

// written is what a session has put on disk.
type written struct {
	revision int    // of the game in its last save of either sort
	autosave string // the path that the next autosave supersedes
}

type snapshot struct {
	file      saves.File
	seed      uint64
	tick      int
	revision  int
	chronicle sim.Chronicle
}

// Save writes the game under a name that the player chose.
func (s *Session) Save(name string) error {
	path, err := s.folder.Path(name)
	if err != nil {
		return err
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	taken, err := s.snapshot()
	if err != nil {
		return err
	}
	return s.write(path, taken)
}

// Autosave writes the game if it has changed since it was last saved. Each
// colony keeps one autosave, with the one before as its backup; that of another
// colony is never touched, even if it grew from the same seed.
func (s *Session) Autosave() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.Status().Revision == s.written.revision {
		return nil
	}
	taken, err := s.snapshot()
	if err != nil {
		return err
	}
	path := s.folder.autosavePath(taken.seed, taken.tick, taken.file.Mods...)
	if err := s.write(path, taken); err != nil {
		return err
	}
	if old := s.written.autosave; old != path {
		// If either fails, there is a spare file and no harm.
		_ = os.Rename(old, path+backupSuffix)
		_ = os.Remove(old + backupSuffix)
	}
	s.written.autosave = path
	return nil
}

func (s *Session) snapshot() (taken snapshot, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	status := s.Status()
	if status.Fault != nil {
		return taken, status.Fault
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("cannot save: %v", cause)
		}
	}()
	file, err := s.game.File()
	return snapshot{file, s.game.Overview().Seed, s.game.Tick(), status.Revision, s.game.Chronicle()}, err
}

func (s *Session) write(path string, taken snapshot) (err error) {
	// An autosave has a goroutine of its own, where a panic would leave the terminal raw.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("cannot save: %v", cause)
		}
	}()
	if err := os.MkdirAll(string(s.folder), 0o777); err != nil {
		return fmt.Errorf("cannot save: %w", err)
	}
	if err := saves.Write(path, taken.file); err != nil {
		return err
	}
	if err := s.folder.writeChronicle(taken.chronicle); err != nil {
		return err
	}
	s.written.revision = taken.revision
	s.noteUnsaved(nil)
	return nil
}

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
