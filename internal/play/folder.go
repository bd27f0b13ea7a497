package play

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/adrg/xdg"

	"colony/saves"
)

const (
	extension    = ".save"
	backupSuffix = ".bak" // as saves.Write names it
	// No name that a player can choose has a dot in it.
	autosaveName = "auto.%d.%d"
	longestName  = 40
)

// deviceName matches the file names that Windows keeps for itself.
var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)$`)

// Folder is the path of a folder of saves. It need not exist yet.
type Folder string

// Home is the folder of all that the game keeps: COLONY_HOME, or else one in the
// platform's data folder.
func Home() string { return cmp.Or(os.Getenv("COLONY_HOME"), filepath.Join(xdg.DataHome, "colony")) }

// DefaultFolder is under Home.
func DefaultFolder() Folder { return Folder(filepath.Join(Home(), "saves")) }

// Latest returns the path of the newest save in the default folder.
func Latest() (path string, err error) {
	folder := DefaultFolder()
	found, err := folder.List()
	if err != nil {
		return "", err
	}
	if len(found) == 0 {
		return "", fmt.Errorf("there is no save to continue in %s", folder)
	}
	return found[0].Path, nil
}

// Saved describes a save from the outside.
type Saved struct {
	Path    string
	Name    string // empty for an autosave
	Seed    uint64 // of an autosave
	Tick    int    // of an autosave
	Written time.Time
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
		if !isSave || err != nil || !info.Mode().IsRegular() {
			continue
		}
		if _, err := fmt.Sscanf(name, autosaveName, &save.Seed, &save.Tick); err != nil {
			save.Name = name
		}
		save.Written = info.ModTime()
		found = append(found, save)
	}
	slices.SortStableFunc(found, func(a, b Saved) int { return b.Written.Compare(a.Written) })
	return found, nil
}

// Path returns where the save of that name belongs. It refuses a name that
// would not be a plain file in the folder on every platform.
func (f Folder) Path(name string) (string, error) {
	unfit := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && !strings.ContainsRune(" -_'", r)
	}
	switch name = strings.TrimSpace(name); {
	case name == "":
		return "", errors.New("a save needs a name")
	case len([]rune(name)) > longestName:
		return "", fmt.Errorf("a save's name can have at most %d letters", longestName)
	case strings.ContainsFunc(name, unfit):
		return "", errors.New("a save's name can have only letters, digits, spaces and - _ '")
	case deviceName.MatchString(name):
		return "", fmt.Errorf("%q cannot name a file on Windows", name)
	}
	return filepath.Join(string(f), name+extension), nil
}

// autosavePath depends on the tick and the mods, so that a game loaded from an
// autosave knows the file as its own. A fresh game on the same seed does not, and
// nor does one that has gone on without a mod or with a changed one.
func (f Folder) autosavePath(seed uint64, tick int, mods ...saves.Mod) string {
	name := fmt.Sprintf(autosaveName, seed, tick)
	if len(mods) > 0 {
		digest := fnv.New32a()
		for _, mod := range mods {
			fmt.Fprintln(digest, mod.Name, mod.Hash)
		}
		name += fmt.Sprintf(".%08x", digest.Sum32())
	}
	return filepath.Join(string(f), name+extension)
}
