// Package luadoc describes the Lua API once, in the TOML files of its api folder,
// and writes that out as a reference for people and as definitions for the Lua
// language server.
//
// It imports nothing of the game. Its tests hold the description to the real API,
// and `go test ./internal/lua/luadoc -update` rewrites docs/lua-reference.md. The
// listings in testdata hold the names that have been released; no flag rewrites those.
package luadoc

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pelletier/go-toml/v2"
)

//go:embed api
var chapters embed.FS

// API is the whole description, in the order of the reference.
type API struct {
	sections []section
}

// section is one heading of the reference, and what stands under it. Types are
// written as the language server has them, without "colony." before our own.
type section struct {
	Heading  string
	Depth    int    // of the heading; 3 if left out
	Unlisted bool   // it is only for the definitions
	Text     string // before the tables. Its first paragraph is also shown in editors
	Notes    string // after them
	Examples []example

	Class    string   // the type that has the fields
	Declares string   // the sort that takes such a table
	Includes []string // classes whose fields it has too
	Given    bool     // the game makes it, so no field is missing or has a default
	Fields   []field

	Owner     string // of the functions: "colony", a class, or nothing for globals
	Functions []function

	Role  string // of the words: one of ai's, or "event"
	Words []word

	Aliases  []alias
	Standard []library
}

type field struct {
	Name, Type string
	Range      string // "low,high", or "low," if it has only the usual limit above
	Default    string // Lua, or else a phrase
	Required   bool
	Means      string
}

type function struct {
	Name    string
	Params  []field
	Returns string
	Licence string // the least access that a caller needs
	Steps   int
	Means   string
}

type word struct {
	Name, Means string
	Args        []field
	Includes    string   // a class whose fields it takes too
	Carries     []string // the fields of an event
}

type alias struct{ Name, Type, Means string }

// library is a table of standard Lua, or the globals if it has no name.
type library struct {
	Name string
	Has  []string
}

// example is a whole mod, which a test loads under its name.
type example struct{ Mod, Lua string }

// Load reads the description.
func Load() (API, error) {
	var api API
	files, err := fs.Glob(chapters, "api/*.toml")
	if err != nil {
		return api, err
	}
	for _, file := range files {
		source, err := chapters.ReadFile(file)
		if err != nil {
			return api, err
		}
		var chapter struct{ Section []section }
		decoder := toml.NewDecoder(bytes.NewReader(source)).DisallowUnknownFields()
		if err := decoder.Decode(&chapter); err != nil {
			return api, fmt.Errorf("%s: %w", file, err)
		}
		api.sections = append(api.sections, chapter.Section...)
	}
	return api, nil
}

func (api API) class(name string) (section, bool) {
	i := slices.IndexFunc(api.sections, func(s section) bool { return s.Class == name && name != "" })
	if i < 0 {
		return section{}, false
	}
	return api.sections[i], true
}

func (api API) words(role string) (words []word) {
	for _, s := range api.sections {
		if s.Role == role {
			words = append(words, s.Words...)
		}
	}
	return words
}
