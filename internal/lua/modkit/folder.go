// Package modkit is what players and modders do with mods outside a game: it keeps
// the folder that they are installed in, starts new ones, and checks them.
//
// The simulation takes only paths. A [Choice] turns the folder and the flags into
// those, so that nothing below this package depends on the machine.
package modkit

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"colony/internal/app/play"
	"colony/internal/lua/script"
	"colony/internal/text"
	"colony/world"
)

const (
	entryFile = "init.lua"
	offFile   = "off.txt"
)

// Folder is the path of a folder of mods. It need not exist yet, and the empty
// Folder has no mods.
type Folder string

// DefaultFolder returns the mod folder, which is beside the folder of saves.
func DefaultFolder() Folder { return Folder(filepath.Join(play.Home(), "mods")) }

// Mod is an installed mod.
type Mod struct {
	script.Header
	On bool // new games load it
}

// List returns the folder's mods in the order that they load, which is the same on
// every platform.
func (f Folder) List() (mods []Mod, err error) {
	entries, err := os.ReadDir(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("cannot list mods: %w", err)
	}
	off, err := f.switchedOff()
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if path := filepath.Join(string(f), entry.Name()); isMod(path) {
			mods = append(mods, Mod{Header: script.ModHeader(path)})
		}
	}
	for i, mod := range mods {
		mods[i].On = !slices.ContainsFunc(off, meaning(mods, mod))
	}
	slices.SortStableFunc(mods, func(a, b Mod) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return mods, nil
}

func headersOf(mods []Mod) (headers script.Headers) {
	for _, mod := range mods {
		headers = append(headers, mod.Header)
	}
	return headers
}

// meaning returns a test of whether a name means one of some mods. An old name does, so
// a mod that is off stays off when it gets a new one.
func meaning(mods []Mod, mod Mod) func(name string) bool {
	headers := headersOf(mods)
	return func(name string) bool { return slices.ContainsFunc(headers.Called(name).Names(), mod.Is) }
}

// CheckSingle returns an error if a mod is one of several copies among those installed.
func CheckSingle(installed []Mod, mod Mod) error {
	return headersOf(installed).Called(mod.Name).CheckSingle(mod.Name)
}

func isMod(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	// Hidden files, editors' locks and backups, and a language server's definitions.
	ignored := strings.IndexAny(name, ".#~") == 0 || strings.HasSuffix(name, "~") || strings.HasSuffix(name, ".d.lua")
	if ignored || name == entryFile {
		return false
	}
	if script.IsZip(path) {
		_, err := script.ModFiles(path)
		return !errors.Is(err, script.ErrNoEntry) // one that is damaged must say so
	}
	return isFile(filepath.Join(path, entryFile)) || filepath.Ext(name) == ".lua" && isFile(path)
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// Summary returns what a mod says that it is, or else the comment that it opens with, or "".
func (m Mod) Summary() string {
	if m.About != "" {
		return text.Clean(m.About)
	}
	const longest = 1 << 10
	source, _ := script.ModEntry(m.Path) // loading it reports this
	lines := bufio.NewScanner(io.LimitReader(text.NewReader(bytes.NewReader(source)), longest))
	for lines.Scan() {
		line := strings.TrimSpace(lines.Text())
		if line != "" && !strings.HasPrefix(line, "--") {
			break
		}
		if about := strings.TrimSuffix(strings.TrimLeft(line, "-[= \t"), "]]"); about != "" {
			return text.Clean(strings.TrimSpace(about))
		}
	}
	return ""
}

// Switch says whether new games load a mod, and returns that mod.
func (f Folder) Switch(name string, on bool) (Mod, error) {
	mods, err := f.List()
	if err != nil {
		return Mod{}, err
	}
	mod, err := find(mods, name)
	if err != nil {
		return Mod{}, fmt.Errorf("in %s: %w", f, err)
	}
	off, err := f.switchedOff()
	if err != nil {
		return Mod{}, err
	}
	mod.On = on
	off = slices.DeleteFunc(off, meaning(mods, mod))
	if !on {
		off = append(off, mod.Name)
	}
	return mod, f.writeSwitchedOff(off)
}

func find(mods []Mod, name string) (Mod, error) {
	if called := headersOf(mods).Called(name); len(called) > 0 {
		name = called[0].Name
	}
	return world.Find("mod", name, mods, func(m Mod) string { return m.Name })
}

func (f Folder) switchedOff() (names []string, err error) {
	file, err := os.Open(filepath.Join(string(f), offFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var content []byte
	if err == nil {
		defer file.Close()
		content, err = io.ReadAll(text.NewReader(file))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read which mods are off: %w", err)
	}
	for line := range strings.Lines(string(content)) {
		if name := strings.TrimSpace(line); name != "" {
			names = append(names, name)
		}
	}
	return names, nil
}

func (f Folder) writeSwitchedOff(names []string) error {
	path := filepath.Join(string(f), offFile)
	var content strings.Builder
	for _, name := range names {
		content.WriteString(name + "\n")
	}
	err := os.WriteFile(path+"~", []byte(content.String()), 0o666)
	if err == nil {
		err = robustio.Rename(path+"~", path)
	}
	if err != nil {
		return fmt.Errorf("cannot record which mods are off: %w", err)
	}
	return nil
}
