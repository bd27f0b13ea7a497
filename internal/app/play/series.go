package play

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"colony/saves"
)

const (
	autosavesKept = 3
	damagedSuffix = ".damaged"
	idPattern     = `[0-9a-f]{12}`
)

// No name that a player can choose has a dot in it, so none matches these.
var (
	autosaveName = regexp.MustCompile(`^auto-(` + idPattern + `)\.([1-9]\d{0,8})\.save$`)
	slotName     = regexp.MustCompile(`^ironman\.(` + idPattern + `)\.save$`)
)

// Series is the files that one line of play saves itself to: its last few
// autosaves, or its ironman slot. Only the holder of its lock changes them.
type Series struct {
	folder  Folder
	id      string
	ironman bool
	lock    *lock // nil until it is held
	current bool  // the folder has the game already, as it was opened
	damaged bool  // the slot is, and must be set aside before it is written
}

func (f Folder) newSeries(ironman bool) *Series {
	return &Series{folder: f, id: fmt.Sprintf("%012x", rand.Uint64N(1<<48)), ironman: ironman}
}

// seriesOf reads a file's name. The id is empty if it is of no series, and the
// number is 0 if it is a slot.
func seriesOf(path string) (id string, number int) {
	if parts := autosaveName.FindStringSubmatch(filepath.Base(path)); parts != nil {
		number, _ = strconv.Atoi(parts[2]) // nine digits at most
		return parts[1], number
	}
	if parts := slotName.FindStringSubmatch(filepath.Base(path)); parts != nil {
		return parts[1], 0
	}
	return "", 0
}

func (s *Series) claim() (err error) {
	if s.lock == nil {
		s.lock, err = s.folder.lock(s.id, briefPatience)
	}
	return err
}

// Release lets another game take the series over. A session does it on closing.
func (s *Series) Release() {
	if s != nil && s.lock != nil {
		s.lock.release()
		s.lock = nil
	}
}

func (s *Series) path(number int) string {
	if s.ironman {
		return filepath.Join(string(s.folder), "ironman."+s.id+extension)
	}
	return filepath.Join(string(s.folder), fmt.Sprintf("auto-%s.%d%s", s.id, number, extension))
}

// numbers lists the autosaves that are on disk, newest first.
func (s *Series) numbers() (numbers []int) {
	entries, _ := os.ReadDir(string(s.folder)) // writing or loading will name the cause
	for _, entry := range entries {
		if id, number := seriesOf(entry.Name()); id == s.id && number > 0 {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	slices.Reverse(numbers)
	return numbers
}

// write drops the oldest autosave only once the new one is safe.
func (s *Series) write(file saves.File) error {
	// Where there are no locks, no other game can take the series over either.
	if err := s.claim(); errors.Is(err, errInUse) {
		return fmt.Errorf("cannot save: %w", err)
	}
	if err := s.setDamagedAside(); err != nil {
		return fmt.Errorf("cannot keep the damaged save: %w", err)
	}
	earlier, next := s.numbers(), 1
	if len(earlier) > 0 {
		next = earlier[0] + 1
	}
	if err := saves.Write(s.path(next), file); err != nil {
		return err
	}
	for _, number := range earlier[min(len(earlier), autosavesKept-1):] {
		_ = os.Remove(s.path(number)) // a spare file does no harm, and the next save tries again
	}
	return nil
}

func (s *Series) setDamagedAside() error {
	if !s.damaged {
		return nil
	}
	content, err := os.ReadFile(s.path(0))
	if err == nil {
		err = os.WriteFile(s.path(0)+damagedSuffix, content, 0o666)
	} else if errors.Is(err, fs.ErrNotExist) {
		err = nil // the player has cleared it away
	}
	s.damaged = err != nil
	return err
}
