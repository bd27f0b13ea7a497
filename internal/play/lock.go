package play

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// ErrInUse is the error of a save that a running game holds.
var ErrInUse = errors.New("a running game is using it")

// lock takes a lock that the system drops when the process ends, however it does.
// Its empty file stays, since removing it could give two games a lock each.
func (f Folder) lock(name string, patience time.Duration) (*flock.Flock, error) {
	const retry = 20 * time.Millisecond
	locks := filepath.Join(string(f), ".locks")
	if err := os.MkdirAll(locks, 0o777); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(locks, name))
	for ; ; patience -= retry {
		switch held, err := lock.TryLock(); {
		case err != nil:
			return nil, err
		case held:
			return lock, nil
		case patience <= 0:
			return nil, ErrInUse
		}
		time.Sleep(retry)
	}
}

// locked runs work under a lock, or without one on a file system that has none.
func (f Folder) locked(name string, patience time.Duration, work func() error) error {
	lock, err := f.lock(name, patience)
	if errors.Is(err, ErrInUse) {
		return err
	}
	if err == nil {
		defer lock.Close()
	}
	return work()
}
