package play

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/adrg/xdg"

	"colony/internal/filename"
	"colony/saves"
)

const (
	extension     = ".save"
	maxNameLength = 40
)

// Folder is the path of a folder of saves. It need not exist yet.
type Folder string

// Home returns the folder that holds all of the game's files: COLONY_HOME, or else
// one in the platform's data folder.
func Home() string { return cmp.Or(os.Getenv("COLONY_HOME"), filepath.Join(xdg.DataHome, "colony")) }

// DefaultFolder returns the folder of saves under Home.
func DefaultFolder() Folder { return Folder(filepath.Join(Home(), "saves")) }

// beside returns the path of a file or a folder that has the same parent as the folder.
func (f Folder) beside(name string) string { return filepath.Join(filepath.Dir(string(f)), name) }

// PlanFolder returns the folder for the player's plans, beside that of saves.
func (f Folder) PlanFolder() string { return f.beside("plans") }

// Saved is what can be known of a save file without reading it.
type Saved struct {
	Path    string
	Name    string // empty for an autosave or an ironman slot
	Slot    bool   // it is an ironman slot
	Written time.Time
}

// number returns the save's number in its series, or 0 if it has none.
func (s Saved) number() int {
	_, number := parseSeriesName(s.Path)
	return number
}

// List returns the folder's saves, newest first.
func (f Folder) List() (found []Saved, err error) {
	entries, err := os.ReadDir(string(f))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot list saves: %w", err)
	}
	for _, entry := range entries {
		name, isSave := strings.CutSuffix(entry.Name(), extension)
		save := Saved{Path: filepath.Join(string(f), entry.Name())}
		info, err := os.Stat(save.Path)
		if !isSave || filename.Hidden(entry.Name()) || err != nil || !info.Mode().IsRegular() {
			continue
		}
		if id, number := parseSeriesName(save.Path); id == "" {
			save.Name = name
		} else {
			save.Slot = number == slotNumber
		}
		save.Written = info.ModTime()
		found = append(found, save)
	}
	slices.SortStableFunc(found, func(a, b Saved) int {
		// A coarse clock can give two autosaves the same time, so their numbers break ties.
		return cmp.Or(b.Written.Compare(a.Written), b.number()-a.number())
	})
	return found, nil
}

// Path returns where the save of that name belongs. It refuses a name that
// would not be a plain file in the folder on every platform.
func (f Folder) Path(name string) (string, error) {
	forbidden := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && !strings.ContainsRune(" -_'", r)
	}
	name = strings.TrimSpace(name)
	switch {
	case name == "":
		return "", errors.New("a save needs a name")
	case len([]rune(name)) > maxNameLength:
		return "", fmt.Errorf("a save's name can have at most %d letters", maxNameLength)
	case strings.ContainsFunc(name, forbidden):
		return "", errors.New("a save's name can have only letters, digits, spaces and - _ '")
	}
	if err := filename.Check(name); err != nil {
		return "", err
	}
	return filepath.Join(string(f), name+extension), nil
}

// Delete removes a save and its backup, unless a running game owns it.
func (f Folder) Delete(save Saved) error {
	id, _ := parseSeriesName(save.Path)
	err := f.withLock(cmp.Or(id, namesLock), seriesLockTimeout, func() error {
		if found, err := os.Stat(save.Path); err == nil && !found.ModTime().Equal(save.Written) {
			return errors.New("it has been saved again since it was listed")
		}
		if err := os.Remove(save.Path); err != nil {
			return filename.WithoutPath(err)
		}
		_ = os.Remove(save.Path + saves.BackupSuffix) // most saves have no backup
		return nil
	})
	if err != nil {
		return fmt.Errorf("cannot delete %s: %w", filepath.Base(save.Path), err)
	}
	return nil
}
