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
	namesLock   = "names" // held while a named save is checked and then replaced
	// Wait briefly for a series, since another game may hold its lock only to remove it.
	seriesLockTimeout = 200 * time.Millisecond
	namesLockTimeout  = 2 * time.Second
)

// lockName matches namesLock, and the id of any series.
var lockName = regexp.MustCompile(`^(` + namesLock + `|` + idPattern + `)$`)

var errInUse = errors.New("a running game is using it")

// lock is an advisory lock on an empty file. The system releases it when the process
// ends, even if it is killed. Only the holder removes the file, and a lock counts only
// while its file is still at its path. Otherwise two games could each lock a file of
// the same name, one of which has been removed.
type lock struct{ file *flock.Flock }

func (f Folder) lock(name string, timeout time.Duration) (*lock, error) {
	const retryInterval = 20 * time.Millisecond
	locks := filepath.Join(string(f), locksFolder)
	if err := os.MkdirAll(locks, 0o777); err != nil {
		return nil, err
	}
	for waited := time.Duration(0); ; waited += retryInterval {
		l := &lock{flock.New(filepath.Join(locks, name))}
		err := l.try()
		if err == nil {
			return l, nil
		}
		if !errors.Is(err, errInUse) || waited >= timeout {
			return nil, err
		}
		time.Sleep(retryInterval)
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

// release ignores errors, since a leftover file does no harm.
func (l *lock) release() {
	_ = os.Remove(l.file.Path())
	_ = l.file.Unlock()
	if runtime.GOOS == "windows" { // Windows cannot remove a file that is open
		_ = os.Remove(l.file.Path())
	}
}

// withLock runs work under a lock, or without one if the file system has no locks.
func (f Folder) withLock(name string, timeout time.Duration, work func() error) error {
	held, err := f.lock(name, timeout)
	if errors.Is(err, errInUse) {
		return err
	}
	if err == nil {
		defer held.release()
	}
	return work()
}

// removeStaleLocks removes the lock files that killed games have left.
func (f Folder) removeStaleLocks() {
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
