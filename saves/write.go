package saves

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"colony/internal/filename"
)

// BackupSuffix is added to a save's path to name the one that it replaced.
const BackupSuffix = ".bak"

// disk is every step of saving that changes something, so that a test can fail each.
type disk struct {
	create       func(path string, perm fs.FileMode) (diskFile, error)
	link, rename func(from, to string) error
	remove       func(path string) error
}

type diskFile interface {
	io.WriteCloser
	Sync() error
}

func realDisk() disk {
	create := func(path string, perm fs.FileMode) (diskFile, error) {
		return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	}
	return disk{create: create, link: os.Link, rename: robustio.Rename, remove: os.Remove}
}

// Write saves f at path, whose folder must exist, and keeps what was there as
// path + [BackupSuffix]. However it ends, even by a crash, path holds either the whole
// old save or the whole new one. A symbolic link is followed, not replaced.
func Write(path string, f File) error { return realDisk().write(path, f) }

func (d disk) write(path string, f File) error {
	data, err := Marshal(f)
	if err == nil {
		err = d.replace(path, data)
	}
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", path, filename.WithoutPath(err))
	}
	return nil
}

func (d disk) replace(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	replacing := err == nil
	perm := fs.FileMode(0o666)
	switch {
	case replacing && !old.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	case replacing:
		perm = old.Mode().Perm()
	case !errors.Is(err, fs.ErrNotExist):
		return err
	}

	temporary := temporaryBeside(path)
	defer d.discard(temporary)
	if err := d.createSynced(temporary, perm, data); err != nil {
		return err
	}
	if replacing {
		if err := d.backUp(path, perm); err != nil {
			return fmt.Errorf("keeping the old save as %s: %w", filepath.Base(path)+BackupSuffix, filename.WithoutPath(err))
		}
	}
	if err := d.rename(temporary, path); err != nil {
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// backUp links or copies, since a rename would leave a moment with no save.
func (d disk) backUp(path string, perm fs.FileMode) error {
	if _, err := os.Stat(path + BackupSuffix); err == nil && isDamaged(path) {
		return nil // the backup is then the last good save
	}
	temporary := temporaryBeside(path)
	defer d.discard(temporary)
	if err := d.link(path, temporary); err != nil { // some file systems have no links
		old, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if err := d.createSynced(temporary, perm, old); err != nil {
			return err
		}
	}
	return d.rename(temporary, path+BackupSuffix)
}

func isDamaged(path string) bool {
	data, _ := readStored(path) // what cannot be read is not known to be damaged
	_, _, err := unseal(data)
	return errors.Is(err, errDamaged)
}

// discard removes a temporary file, if it is still there.
func (d disk) discard(path string) { _ = d.remove(path) }

// temporaryBeside returns a name that no other writer will pick, in the same
// folder because a rename cannot cross file systems.
func temporaryBeside(path string) string {
	return filepath.Join(filepath.Dir(path), ".colony-"+rand.Text()+".tmp")
}

func (d disk) createSynced(path string, perm fs.FileMode, content []byte) error {
	file, err := d.create(path, perm)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err == nil {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

// syncFolder makes a rename outlast a power cut, on systems that can. The save
// is in place either way, so a failure is not reported.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}
