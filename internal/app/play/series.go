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
	slotNumber    = 0 // of an ironman slot; autosaves are numbered from 1
)

// No name that a player can choose has a dot in it, so none matches these patterns.
var (
	autosaveName = regexp.MustCompile(`^auto-(` + idPattern + `)\.([1-9]\d{0,8})\.save$`)
	slotName     = regexp.MustCompile(`^ironman\.(` + idPattern + `)\.save$`)
)

// Series is the set of files that one game autosaves to: its last few autosaves,
// or its ironman slot. Only the holder of its lock changes them.
type Series struct {
	folder       Folder
	id           string
	ironman      bool
	loadedFrom   string // the id of the series whose save the game was opened from, if any
	lock         *lock  // nil until it is acquired
	alreadySaved bool   // the folder has a save of the game exactly as it was loaded
	damaged      bool   // the ironman slot is damaged, and must be copied before it is overwritten
}

func (f Folder) newSeries(ironman bool) *Series {
	return &Series{folder: f, id: fmt.Sprintf("%012x", rand.Uint64N(1<<48)), ironman: ironman}
}

// parseSeriesName returns the series id and the save number in a file's name. The id
// is empty if the file belongs to no series.
func parseSeriesName(path string) (id string, number int) {
	if parts := autosaveName.FindStringSubmatch(filepath.Base(path)); parts != nil {
		number, _ = strconv.Atoi(parts[2]) // nine digits at most
		return parts[1], number
	}
	if parts := slotName.FindStringSubmatch(filepath.Base(path)); parts != nil {
		return parts[1], slotNumber
	}
	return "", 0
}

func (s *Series) acquire() (err error) {
	if s.lock == nil {
		s.lock, err = s.folder.lock(s.id, seriesLockTimeout)
	}
	return err
}

// Release lets another game take the series over. [Session.Close] calls it.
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
	entries, _ := os.ReadDir(string(s.folder)) // writing or loading will report any error
	for _, entry := range entries {
		if id, number := parseSeriesName(entry.Name()); id == s.id && number > 0 {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	slices.Reverse(numbers)
	return numbers
}

// write adds a save to the series. It removes the oldest autosave only after the
// new one is safely on disk.
func (s *Series) write(file saves.File) error {
	// Other errors mean that there are no locks, so no other game can take the series over.
	if err := s.acquire(); errors.Is(err, errInUse) {
		return fmt.Errorf("cannot save: %w", err)
	}
	if err := s.copyDamagedSlot(); err != nil {
		return fmt.Errorf("cannot keep the damaged save: %w", err)
	}
	earlier := s.numbers()
	next := 1
	if len(earlier) > 0 {
		next = earlier[0] + 1
	}
	if err := saves.Write(s.path(next), file); err != nil {
		return err
	}
	for _, number := range earlier[min(len(earlier), autosavesKept-1):] {
		_ = os.Remove(s.path(number)) // an extra file does no harm, and the next save tries again
	}
	return nil
}

// copyDamagedSlot keeps a copy of a damaged ironman slot that is about to be overwritten.
func (s *Series) copyDamagedSlot() error {
	if !s.damaged {
		return nil
	}
	content, err := os.ReadFile(s.path(slotNumber))
	if err == nil {
		err = os.WriteFile(s.path(slotNumber)+damagedSuffix, content, 0o666)
	} else if errors.Is(err, fs.ErrNotExist) {
		err = nil // the player has removed it
	}
	s.damaged = err != nil
	return err
}
