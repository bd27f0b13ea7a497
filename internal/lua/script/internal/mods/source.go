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

const (
	entryFile = "init.lua" // the first file of a mod that is a folder or a zip
	baseName  = "base"
)

// source is where a mod's files come from.
type source struct {
	prefix string // what errors put before the name of a file
	entry  string // the file to run first
	read   func(file string) ([]byte, error)
}

// ReadHeader returns the header of the mod at a path. One that cannot be opened has only a name.
func ReadHeader(path string) Header {
	m, err := open(path)
	if err != nil {
		return readHeader(nil, path)
	}
	return m.Header
}

// ReadEntry returns the text of the first file of the mod at a path.
func ReadEntry(path string) ([]byte, error) {
	m, err := open(path)
	if err != nil {
		return nil, err
	}
	return m.source.read(m.source.entry)
}

// fileName returns the name that a mod has if it declares none.
func fileName(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if strings.EqualFold(filepath.Base(path), entryFile) {
		path = filepath.Dir(path)
	}
	name := filepath.Base(path)
	if strings.EqualFold(filepath.Ext(name), ".lua") || IsZip(path) {
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return name
}

func openBase() *Mod {
	read := func(file string) ([]byte, error) { return ReadFile(data.Base().Open, file) }
	return &Mod{
		Header: Header{Name: baseName, API: LatestAPI},
		source: source{prefix: baseName + "/", entry: entryFile, read: read},
	}
}

// open finds the mod at a path: a folder, the init.lua in one, a zip, or a single Lua file.
func open(path string) (*Mod, error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() && filepath.Base(path) == entryFile {
		path = filepath.Dir(path)
	}
	files, err := openSource(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the mod %s: %w", path, err)
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	entry, _ := files.read(files.entry) // running the mod reports this
	header := readHeader(entry, absolute)
	if files.entry == entryFile {
		// A script's error is saved, so it must not depend on what a copy of the mod is called.
		files.prefix = header.Name + "/"
	}
	return &Mod{Header: header, source: files}, nil
}

func openSource(path string) (source, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return source{}, withoutPath(err)
	case info.IsDir():
		return folderSource(path)
	case !info.Mode().IsRegular():
		return source{}, errors.New("it is not an ordinary file or a folder")
	case IsZip(path):
		files, err := openZip(path)
		return source{entry: entryFile, read: files.read}, err
	}
	return fileSource(path), nil
}

func folderSource(path string) (source, error) {
	if _, err := os.Lstat(filepath.Join(path, entryFile)); errors.Is(err, fs.ErrNotExist) {
		return source{}, fmt.Errorf("the folder has no %s", entryFile)
	}
	// OpenInRoot keeps symbolic links from leading out of the folder.
	open := func(file string) (fs.File, error) { return os.OpenInRoot(path, file) }
	return source{entry: entryFile, read: func(file string) ([]byte, error) { return ReadFile(open, file) }}, nil
}

func fileSource(path string) source {
	entry := filepath.Base(path)
	return source{
		entry: entry,
		read: func(file string) ([]byte, error) {
			if file != entry {
				return nil, errors.New("a mod of one file has no others; make it a folder with an " + entryFile)
			}
			return ReadPath(path)
		},
	}
}

// Files lists the paths of the files beside a mod's init.lua, for [ReadPath]. A mod of
// one file has none, and of a zip it lists only the Lua files.
func Files(path string) (paths []string, err error) {
	if IsZip(path) {
		files, err := openZip(path)
		if err != nil {
			return nil, err
		}
		for _, name := range files.names {
			if !strings.Contains(name, "/") {
				paths = append(paths, filepath.Join(path, name))
			}
		}
		return paths, nil
	}
	if filepath.Base(path) == entryFile {
		path = filepath.Dir(path)
	}
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return nil, err
	}
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		paths = append(paths, filepath.Join(path, entry.Name()))
	}
	return paths, err
}

// ReadPath is [ReadFile] for a path, which may lead into a zipped mod, as pet.zip/scenario.lua does.
func ReadPath(path string) ([]byte, error) {
	if !IsZip(filepath.Dir(path)) {
		return ReadFile(func(name string) (fs.File, error) { return os.Open(name) }, path)
	}
	files, err := openZip(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	return files.read(filepath.Base(path))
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
