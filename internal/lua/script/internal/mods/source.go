package mods

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"colony/data"
	"colony/internal/lua/vm"
)

// entryFile is the first file of a mod that is a folder.
const entryFile = "init.lua"

const baseName = "base"

// source is where a mod's files come from.
type source struct {
	prefix string // what errors put before the name of a file
	entry  string // the file to run first
	open   func(file string) (fs.File, error)
}

// ReadHeader returns the header of the mod at a path. One that cannot be opened has only a name.
func ReadHeader(path string) Header {
	m, err := open(path)
	if err != nil {
		return Header{Name: fileName(path), API: 1}
	}
	return m.Header
}

// Name returns the name of the mod at a path.
func Name(path string) string { return ReadHeader(path).Name }

// fileName returns the name that a mod has if it declares none.
func fileName(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if strings.EqualFold(filepath.Base(path), entryFile) {
		path = filepath.Dir(path)
	}
	name := filepath.Base(path)
	if strings.EqualFold(filepath.Ext(name), ".lua") {
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return name
}

func openBase() *Mod {
	return &Mod{
		Header: Header{Name: baseName, API: LatestAPI},
		source: source{prefix: "base/", entry: entryFile, open: data.Base().Open},
	}
}

// open finds the mod at a path: a folder, the init.lua in one, or a single Lua file.
func open(path string) (*Mod, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the mod %s: %w", path, withoutPath(err))
	}
	if !info.IsDir() && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("cannot open the mod %s: it is not an ordinary file or a folder", path)
	}
	if !info.IsDir() && filepath.Base(path) == entryFile {
		return open(filepath.Dir(path))
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return newMod(absolute, fileSource(path)), nil
	}
	if _, err := os.Lstat(filepath.Join(path, entryFile)); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot open the mod %s: the folder has no %s", path, entryFile)
	}
	return newMod(absolute, folderSource(path)), nil
}

func newMod(path string, files source) *Mod {
	entry, _ := ReadFile(files.open, files.entry) // running the mod reports this
	header := readHeader(entry, fileName(path))
	if files.prefix != "" {
		// A script's error is saved, so it must not depend on what a copy of the mod is called.
		files.prefix = header.Name + "/"
	}
	return &Mod{Header: header, Path: path, source: files}
}

func folderSource(path string) source {
	return source{
		prefix: fileName(path) + "/",
		entry:  entryFile,
		// OpenInRoot keeps symbolic links from leading out of the folder.
		open: func(file string) (fs.File, error) { return os.OpenInRoot(path, file) },
	}
}

func fileSource(path string) source {
	entry := filepath.Base(path)
	return source{
		entry: entry,
		open: func(file string) (fs.File, error) {
			if file != entry {
				return nil, errors.New("a mod of one file has no others; make it a folder with an " + entryFile)
			}
			return os.Open(path)
		},
	}
}

// ReadFile reads a Lua file. It stops one byte past the limit of size, so that the
// compiler can refuse a file that is too large. The error does not name the file.
func ReadFile(open func(string) (fs.File, error), name string) ([]byte, error) {
	file, err := open(name)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, vm.MaxSource+1))
	return content, withoutPath(err)
}

// withoutPath strips the operation and the path from a file error.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
