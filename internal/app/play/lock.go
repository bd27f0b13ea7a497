package play

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

const (
	locksFolder = ".locks"
	namesLock   = "names" // held from the look at a named save until it is replaced
	// A lock is worth a short wait, since another game may hold it only to remove it.
	briefPatience = 200 * time.Millisecond
	namesPatience = 2 * time.Second
)

// lockName matches namesLock, and the id of any series.
var lockName = regexp.MustCompile(`^(` + namesLock + `|` + idPattern + `)$`)

var errInUse = errors.New("a running game is using it")

// lock is an empty file, which the system unlocks when its process ends, however
// it does. Only its holder removes it, and it counts only while it has its name:
// otherwise two games could hold a file each, one of them removed.
type lock struct{ file *flock.Flock }

func (f Folder) lock(name string, patience time.Duration) (*lock, error) {
	const retry = 20 * time.Millisecond
	locks := filepath.Join(string(f), locksFolder)
	if err := os.MkdirAll(locks, 0o777); err != nil {
		return nil, err
	}
	for ; ; patience -= retry {
		l := &lock{flock.New(filepath.Join(locks, name))}
		if err := l.try(); err == nil {
			return l, nil
		} else if !errors.Is(err, errInUse) || patience <= 0 {
			return nil, err
		}
		time.Sleep(retry)
	}
}

func (l *lock) try() error {
	held, err := l.file.TryLock()
	if err != nil || !held {
		return cmp.Or(err, errInUse)
	}
	opened, errOpened := l.file.Stat()
	named, errNamed := os.Stat(l.file.Path())
	if errOpened != nil || errNamed != nil || !os.SameFile(opened, named) {
		_ = l.file.Unlock()
		return errInUse
	}
	return nil
}

// release ignores errors, since a file that stays does no harm.
func (l *lock) release() {
	_ = os.Remove(l.file.Path())
	_ = l.file.Unlock()
	if runtime.GOOS == "windows" { // which removes a file only once nobody has it open
		_ = os.Remove(l.file.Path())
	}
}

// locked runs work under a lock, or without one on a file system that has none.
func (f Folder) locked(name string, patience time.Duration, work func() error) error {
	held, err := f.lock(name, patience)
	if errors.Is(err, errInUse) {
		return err
	}
	if err == nil {
		defer held.release()
	}
	return work()
}

// sweepLocks removes the locks that killed games have left.
func (f Folder) sweepLocks() {
	entries, _ := os.ReadDir(filepath.Join(string(f), locksFolder)) // there may be none yet
	for _, entry := range entries {
		if !entry.Type().IsRegular() || !lockName.MatchString(entry.Name()) {
			continue
		}
		if held, err := f.lock(entry.Name(), 0); err == nil {
			held.release()
		}
	}
}
