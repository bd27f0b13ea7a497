package world

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"colony/internal/text"
)

// Name returns an entity's own name, or "".
func (w *World) Name(id ID) string { return valueOf(&w.ownNames, id) }

// CheckName returns an error unless a text can be a name, which is one word.
func CheckName(name string) error {
	const maxLength = 40
	switch {
	case strings.ContainsFunc(name, unicode.IsSpace) || name != text.Clean(name) || name == "":
		return fmt.Errorf("the name %q is not one word", text.Clip(name))
	case utf8.RuneCountInString(name) > maxLength:
		return fmt.Errorf("the name %q is longer than %d letters", text.Clip(name), maxLength)
	case strings.Trim(name, "0123456789,") == "":
		return fmt.Errorf("the name %q would be taken for an id or a tile", name)
	}
	return nil
}

// SetName names a living entity, in place of any name that it had. A name is unique among living entities, ignoring case.
func (w *World) SetName(id ID, name string) error {
	if err := CheckName(name); err != nil {
		return err
	}
	if bearer := w.Named(name); bearer != 0 && bearer != id {
		return fmt.Errorf("the name %q is taken", name)
	}
	w.freeName(w.Name(id))
	*w.ownNames.Add(id) = name
	w.names[strings.ToLower(name)] = id
	w.nameSet.Add(name)
	return nil
}

// NameAllowed reports whether no living entity's name is more like this one than some degree.
func (w *World) NameAllowed(name string, most text.Likeness) bool {
	return w.nameSet.Allows(name, most)
}

func (w *World) freeName(name string) {
	if name == "" {
		return
	}
	delete(w.names, strings.ToLower(name))
	w.nameSet.Remove(name)
}

// Title returns what a sentence calls an entity: "Ada", or "the goblin".
func (w *World) Title(id ID) string {
	if name := w.Name(id); name != "" {
		return name
	}
	return "the " + w.Kind(id).Noun(w.Count(id))
}

// Named returns the living entity with a name, in any letter case, or zero.
func (w *World) Named(name string) ID { return w.names[strings.ToLower(name)] }

// Subject returns an entity's [World.Title] for the start of a sentence. A name
// keeps its own letter case.
func (w *World) Subject(id ID) string {
	if name := w.Name(id); name != "" {
		return name
	}
	return text.Capital(w.Title(id))
}
