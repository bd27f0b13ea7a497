package world

import (
	"fmt"
	"strings"

	"colony/internal/text"
)

// Declared is the name of a definition, and the place where a mod declared it.
type Declared struct {
	Name   string `lua:"-"`
	Source string `lua:"-"` // file:line
}

// Identity returns d. It lets generic code get the Declared of any spec that embeds one.
func (d Declared) Identity() Declared { return d }

// Spoken returns the name for use in a sentence: "magpie:old_nest" becomes "old nest".
func (d Declared) Spoken() string { return strings.ReplaceAll(text.ShortName(d.Name), "_", " ") }

// Blame prefixes err with the definition's source and name. It returns nil if err is nil.
func (d Declared) Blame(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %s: %w", d.Source, d.Name, err)
}

// Look is how a thing is shown. The simulation never reads it.
type Look struct {
	Label string // the name in sentences
	About string // one sentence for the legend
	Glyph string // one or two cells
	ASCII string // the glyph for a terminal that has no others
	Color string // #rrggbb
	Back  string // #rrggbb, behind the glyph
	Light int    `range:"0,16"` // how many tiles it lights

	WhenOn LookWhenOn // of a building
}

// LookWhenOn is how a building's [Look] differs while it is on. What is empty stays the same.
type LookWhenOn struct{ Glyph, ASCII, Color, Back string }

// Find returns the definition with the given name, ignoring case, or an error
// that suggests the nearest name. what is the word for such a definition in that
// error. Definitions for which nameOf returns "" are skipped.
func Find[T any](what, name string, among []T, nameOf func(T) string) (found T, err error) {
	for _, definition := range among {
		if name != "" && strings.EqualFold(nameOf(definition), name) {
			return definition, nil
		}
	}
	var names []string
	for _, definition := range among {
		if other := nameOf(definition); other != "" {
			names = append(names, other)
		}
	}
	return found, text.Unknown(what, name, names)
}
