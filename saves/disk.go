package saves

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

const (
	backupSuffix = ".bak"
	// maxStored allows for the little that zstd adds to data it cannot shrink.
	maxStored = maxUnpacked + 1<<20
)

// Read loads the save at path. An error names the file and the cause, and
// matches [fs.ErrNotExist] if there is no such file.
func Read(path string) (File, error) {
	data, err := readStored(path)
	if err != nil {
		return File{}, fmt.Errorf("cannot load %s: %w", path, withoutPath(err))
	}
	f, err := Unmarshal(data)
	if err != nil {
		return File{}, fmt.Errorf("cannot load %s: %w", path, err)
	}
	return f, nil
}

// readStored reads no more of a file than it takes to refuse it.
func readStored(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	start, err := io.ReadAll(io.LimitReader(file, int64(len(magic))))
	if err != nil || string(start) != magic {
		return start, err
	}
	if info, err := file.Stat(); err == nil && info.Size() > maxStored {
		return nil, errTooLarge
	}
	// A pipe has no size to check beforehand.
	return io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(start), file), maxStored))
}

// Write saves f at path, whose folder must exist, and keeps what was there as
// path + ".bak". However it ends, even by a crash, path holds either the whole
// old save or the whole new one. A symbolic link is followed, not replaced.
func Write(path string, f File) error {
	data, err := Marshal(f)
	if err == nil {
		err = writeStored(path, data)
	}
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", path, withoutPath(err))
	}
	return nil
}

func writeStored(path string, data []byte) error {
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
	defer os.Remove(temporary)
	if err := createSynced(temporary, perm, bytes.NewReader(data)); err != nil {
		return err
	}
	if replacing {
		if err := backUp(path, perm, os.Link); err != nil {
			return fmt.Errorf("keeping the old save as %s: %w", filepath.Base(path)+backupSuffix, withoutPath(err))
		}
	}
	if err := os.Rename(temporary, path); err != nil {
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// backUp links or copies, since a rename would leave a moment with no save.
func backUp(path string, perm fs.FileMode, link func(from, to string) error) error {
	temporary := temporaryBeside(path)
	defer os.Remove(temporary)
	if link(path, temporary) != nil { // some file systems have no links
		old, err := os.Open(path)
		if err != nil {
			return err
		}
		defer old.Close()
		if err := createSynced(temporary, perm, old); err != nil {
			return err
		}
	}
	return os.Rename(temporary, path+backupSuffix)
}

// temporaryBeside returns a name that no other writer will pick, in the same
// folder because a rename cannot cross file systems.
func temporaryBeside(path string) string {
	return filepath.Join(filepath.Dir(path), ".colony-"+rand.Text()+".tmp")
}

func createSynced(path string, perm fs.FileMode, content io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	defer file.Close()
	if _, err := io.Copy(file, content); err != nil {
		return err
	}
	if err := file.Sync(); err != nil {
		return err
	}
	return file.Close()
}

// syncFolder makes a rename outlast a power cut, on systems that can. The save
// is in place either way, so a failure is not reported.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}

// withoutPath strips the system's account of an operation down to its cause:
// the path it gives is a repetition, or a temporary one that nobody chose.
func withoutPath(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}
