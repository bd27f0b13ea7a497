package mods

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"colony/internal/filename"
	"colony/internal/lua/vm"
	"colony/internal/text"
)

// The limits of a zip. Those on its content are checked before anything is inflated, and
// package zip refuses an entry that turns out larger than it claims.
const (
	maxZipSize      = 32 << 20
	maxZipEntries   = 5000
	maxUnpackedSize = 64 << 20
	maxUnpackedLua  = 8 << 20
)

// ErrNoEntry is the error of a zip that has no init.lua anywhere, and so is no mod.
var ErrNoEntry = errors.New("it has no " + entryFile)

// IsZip reports whether a path is that of a zip file.
func IsZip(path string) bool {
	if !strings.EqualFold(filepath.Ext(path), ".zip") {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// zipFiles is the Lua files of a zipped mod, named from the folder of its init.lua.
type zipFiles struct {
	names    []string          // sorted
	contents map[string][]byte // by folded name
}

// foldName makes equal the names that are one file on Windows or macOS, where zips are made.
func foldName(name string) string { return strings.ToLower(norm.NFC.String(name)) }

func (files *zipFiles) read(name string) ([]byte, error) {
	content, found := files.contents[foldName(name)]
	if !found {
		return nil, errors.New("the zip has no such file")
	}
	return content, nil
}

func openZip(path string) (*zipFiles, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, withoutPath(err)
	}
	return readZip(file, info.Size())
}

func readZip(r io.ReaderAt, size int64) (*zipFiles, error) {
	if size > maxZipSize {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", maxZipSize>>20)
	}
	archive, err := zip.NewReader(r, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // checkEntries names such a path
		return nil, fmt.Errorf("it is not a zip, or is damaged or cut short (%w)", err)
	}
	entries, err := checkEntries(archive.File)
	if err != nil {
		return nil, err
	}
	root, err := findRoot(entries)
	if err != nil {
		return nil, err
	}
	files := &zipFiles{contents: map[string][]byte{}}
	for _, entry := range entries {
		name, inside := strings.CutPrefix(entry.Name, root)
		if !inside {
			continue
		}
		content, err := inflate(entry)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", quoteName(entry.Name), err)
		}
		files.names = append(files.names, name)
		files.contents[foldName(name)] = content
	}
	slices.Sort(files.names)
	return files, nil
}

func quoteName(name string) string {
	const longest = 200
	return fmt.Sprintf("%q", name[:min(len(name), longest)])
}

// checkEntries refuses what no mod may hold, and returns the Lua files with their names tidied.
func checkEntries(all []*zip.File) (sources []*zip.File, err error) {
	if len(all) > maxZipEntries {
		return nil, fmt.Errorf("it has %d entries, and the limit is %d", len(all), maxZipEntries)
	}
	var unpacked, unpackedLua uint64
	seen := map[string]bool{}
	for _, entry := range all {
		quoted := quoteName(entry.Name)
		slashed := strings.ReplaceAll(entry.Name, `\`, "/")
		entry.Name = path.Clean(slashed)
		unpacked += min(entry.UncompressedSize64, maxUnpackedSize+1)
		switch {
		case escapes(slashed):
			return nil, fmt.Errorf("the path %s leads out of the zip", quoted)
		case unpacked > maxUnpackedSize:
			return nil, fmt.Errorf("with %s it unpacks to more than the limit of %d MiB", quoted, maxUnpackedSize>>20)
		case isLitter(entry.Name) || entry.Mode().IsDir() || strings.HasSuffix(slashed, "/"):
			continue
		case entry.Mode()&fs.ModeSymlink != 0:
			return nil, fmt.Errorf("%s is a link, and a mod can have only files and folders", quoted)
		case seen[foldName(entry.Name)]:
			return nil, fmt.Errorf("it has %s twice", quoted)
		}
		seen[foldName(entry.Name)] = true
		if !strings.EqualFold(path.Ext(entry.Name), ".lua") {
			continue
		}
		unpackedLua += entry.UncompressedSize64
		if unpackedLua > maxUnpackedLua {
			return nil, fmt.Errorf("with %s its Lua unpacks to more than the limit of %d MiB", quoted, maxUnpackedLua>>20)
		}
		sources = append(sources, entry)
	}
	return sources, nil
}

func escapes(name string) bool {
	hasDrive := len(name) > 1 && name[1] == ':'
	return hasDrive || strings.HasPrefix(name, "/") || slices.Contains(strings.Split(name, "/"), "..")
}

func isLitter(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), filename.Litter)
}

// findRoot returns what stands before init.lua in its name: nothing, or one folder.
func findRoot(entries []*zip.File) (string, error) {
	var inFolders, deeper []string
	for _, entry := range entries {
		folder, name := path.Split(entry.Name)
		switch {
		case !strings.EqualFold(name, entryFile):
		case folder == "":
			return "", nil
		case strings.Count(folder, "/") == 1:
			inFolders = append(inFolders, folder)
		default:
			deeper = append(deeper, entry.Name)
		}
	}
	switch {
	case len(inFolders) == 1:
		return inFolders[0], nil
	case len(inFolders) > 1:
		return "", fmt.Errorf("it has a mod in both %q and %q; unpack it, or zip each by itself",
			text.Clip(inFolders[0]), text.Clip(inFolders[1]))
	case len(deeper) > 0:
		return "", fmt.Errorf("%s is too deep; %s must be at the top, or inside one folder", quoteName(deeper[0]), entryFile)
	}
	return "", ErrNoEntry
}

// inflate stops one byte past the limit of size, as [ReadFile] does.
func inflate(entry *zip.File) ([]byte, error) {
	const encrypted = 1 // a bit of the flags
	if entry.Flags&encrypted != 0 {
		return nil, errors.New("it needs a password; zip it again without one")
	}
	content, err := entry.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, errors.New("its compression is not Deflate; zip it again with the usual settings")
	}
	if err != nil {
		return nil, fmt.Errorf("it is damaged (%w)", err)
	}
	defer content.Close()
	source, err := io.ReadAll(io.LimitReader(content, vm.MaxSource+1))
	if err != nil {
		return nil, fmt.Errorf("it is damaged (%w)", err)
	}
	return source, nil
}
