package play

import (
	"fmt"
	"os"

	"colony/internal/sim"
	"colony/internal/sim/view"
	"colony/saves"
)

// snapshot is all that a save needs from the game.
type snapshot struct {
	moment    *sim.Moment
	revision  int
	chronicle view.Chronicle
}

func (s *Session) snapshot() (snapshot, error) {
	s.gameMu.Lock()
	defer s.gameMu.Unlock()
	status := s.Status()
	if status.Fault != nil {
		return snapshot{}, status.Fault
	}
	return s.takeSnapshot(status.Revision)
}

// takeSnapshot also keeps the snapshot as the last good one. The game must be locked.
func (s *Session) takeSnapshot(revision int) (snapshot, error) {
	moment, err := s.game.Moment()
	if err != nil {
		return snapshot{}, fmt.Errorf("cannot save: %w", err)
	}
	s.lastGood = snapshot{moment, revision, s.game.View().Chronicle()}
	return s.lastGood, nil
}

func (f Folder) writeSnapshot(taken snapshot, write func(saves.File) error) error {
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
