package planfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"colony/data"
	"colony/internal/filename"
	"colony/internal/plan"
	"colony/internal/text"
)

// Library is the player's folder of plans, which need not exist yet, together with the plans
// that come with the game. The zero Library has only those.
type Library string

// Entry is a file of a library. It may not hold a good plan.
type Entry struct {
	Name string // without the extension
	Path string // empty if it comes with the game
}

// Read reads the entry's plan.
func (e Entry) Read() (*plan.Plan, error) {
	if e.Path != "" {
		return Read(e.Path)
	}
	file, err := data.Plans().Open(e.Name + Extension)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return plan.Parse(e.Name+Extension, file)
}

// Delete removes the file of one of the player's plans.
func (e Entry) Delete() error {
	if err := os.Remove(e.Path); err != nil {
		return fileError("delete", e.Path, err)
	}
	return nil
}

// List returns the player's plans and then the game's, each by name. It has the game's in spite of an error.
func (l Library) List() (entries []Entry, err error) {
	own, err := os.ReadDir(string(l))
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	for _, file := range own {
		if name, isPlan := planName(file.Name()); isPlan && !filename.Hidden(file.Name()) {
			entries = append(entries, Entry{Name: name, Path: filepath.Join(string(l), file.Name())})
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	shipped, _ := fs.ReadDir(data.Plans(), ".") // they are embedded
	for _, file := range shipped {
		name, _ := planName(file.Name())
		entries = append(entries, Entry{Name: name})
	}
	if err != nil {
		return entries, fmt.Errorf("cannot list your plans: %w", err)
	}
	return entries, nil
}

// planName drops the extension in any letter case, and the ".txt" that Notepad adds to it.
func planName(file string) (name string, isPlan bool) {
	for _, extension := range []string{Extension, Extension + ".txt"} {
		if cut := len(file) - len(extension); cut > 0 && strings.EqualFold(file[cut:], extension) {
			return file[:cut], true
		}
	}
	return file, false
}

// Open reads the plan at a path or, if there is no such file, the library's of that name.
func (l Library) Open(pathOrName string) (*plan.Plan, error) {
	pathOrName = unquoted(pathOrName)
	info, err := os.Stat(pathOrName)
	if err == nil && !info.IsDir() || filepath.Base(pathOrName) != pathOrName {
		return Read(pathOrName)
	}
	entries, _ := l.List()
	name, _ := planName(pathOrName)
	var names []string
	for _, entry := range entries {
		if strings.EqualFold(entry.Name, strings.ReplaceAll(name, " ", "_")) || strings.EqualFold(entry.Name, name) {
			return entry.Read()
		}
		names = append(names, entry.Name)
	}
	return nil, fmt.Errorf("there is no file %s, and %w", pathOrName, text.Unknown("plan", name, names))
}

// Named returns the player's entry of a name, and whether it exists. It refuses a name
// that would not be a plain file in the folder on every platform.
func (l Library) Named(name string) (entry Entry, exists bool, err error) {
	const maxLength = 40
	name, _ = planName(strings.TrimSpace(name))
	switch {
	case name == "":
		return entry, false, errors.New("a plan needs a name")
	case len([]rune(name)) > maxLength:
		return entry, false, fmt.Errorf("a plan's name can have at most %d letters", maxLength)
	case filename.Hidden(name):
		return entry, false, fmt.Errorf("%q would name a hidden file", name)
	}
	if err := filename.Check(name); err != nil {
		return entry, false, err
	}
	entries, err := l.List()
	for _, entry := range entries {
		if entry.Path != "" && strings.EqualFold(entry.Name, name) {
			return entry, true, nil
		}
	}
	return Entry{Name: name, Path: filepath.Join(string(l), name+Extension)}, false, err
}

// Save writes the text of a plan to an entry that [Library.Named] has returned.
func (l Library) Save(entry Entry, text string) error {
	if err := os.MkdirAll(string(l), 0o777); err != nil {
		return fileError("write", entry.Path, err)
	}
	return Write(entry.Path, text)
}
