package settings

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/adrg/xdg"
	"github.com/rogpeppe/go-internal/robustio"

	"colony/internal/text"
	"colony/ui/internal/keymap"
)

// File is the path of a settings file. It need not exist yet.
type File string

// DefaultFile is in COLONY_HOME, or else in the platform's config folder.
func DefaultFile() File {
	folder := cmp.Or(os.Getenv("COLONY_HOME"), filepath.Join(xdg.ConfigHome, "colony"))
	return File(filepath.Join(folder, "settings.toml"))
}

// Load returns the defaults if there is no file, and also with any error, which
// may be [Mistakes].
func (f File) Load() (Settings, error) {
	d, _, err := f.read()
	if err != nil {
		return Settings{}, err
	}
	return d.settings, nil
}

// Set writes one option, and returns all that the file then says.
func (f File) Set(o Option, value string) (Settings, error) {
	return f.change(o.Name, o.literal(value))
}

// Bind writes an action's keys, given with spaces between them, and returns all
// that the file then says.
func (f File) Bind(a keymap.Action, words string) (Settings, error) {
	keys, err := a.Parse(words)
	if err != nil {
		return Settings{}, err
	}
	return f.change(keysTable+"."+a.Name, strconv.Quote(strings.Join(keys, " ")))
}

// change reads the file afresh, as the player may have edited it during the game.
func (f File) change(name, literal string) (Settings, error) {
	d, newline, err := f.read()
	if err != nil {
		return Settings{}, err
	}
	d = parse(d.withMissingEntries())
	d = parse(d.withValue(name, literal))
	if d.mistakes != nil {
		return Settings{}, d.mistakes[0].Cause
	}
	if err := f.write(strings.ReplaceAll(d.source, "\n", newline)); err != nil {
		return Settings{}, fmt.Errorf("cannot write the settings: %w", err)
	}
	return d.settings, nil
}

func (f File) read() (d *document, newline string, err error) {
	source, err := f.text()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, "", fmt.Errorf("cannot read the settings: %w", err)
	}
	newline = "\n"
	if strings.Contains(source, "\r\n") {
		newline = "\r\n"
	}
	d = parse(strings.ReplaceAll(source, "\r\n", "\n"))
	if d.mistakes != nil {
		return nil, "", d.mistakes
	}
	return d, newline, nil
}

func (f File) text() (string, error) {
	const largest = 1 << 18
	info, err := os.Stat(string(f))
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", errors.New("that is not a file")
	case info.Size() > largest:
		return "", fmt.Errorf("the file is larger than %d KB", largest>>10)
	}
	file, err := os.Open(string(f))
	if err != nil {
		return "", err
	}
	defer file.Close()
	source, err := io.ReadAll(text.NewReader(file))
	return string(source), err
}

// write replaces the file in one step. It follows a link, since people keep such
// files in a repository of their own.
func (f File) write(source string) error {
	if f == "" {
		return errors.New("they have no file")
	}
	path := string(f)
	mode := fs.FileMode(0o644)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
		if mode&0o200 == 0 {
			return errors.New("the file is read-only")
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".settings-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }() // it is gone already if all went well
	_, err = draft.WriteString(source)
	err = errors.Join(err, draft.Chmod(mode), draft.Sync(), draft.Close())
	if err != nil {
		return err
	}
	return robustio.Rename(draft.Name(), path)
}
