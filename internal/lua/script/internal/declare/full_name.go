package declare

import (
	"slices"
	"strings"

	"colony/internal/lua/script/internal/mods"
	"colony/internal/text"
	"colony/world"
)

// FullName returns the one id that is a word with a namespace before it. If there is
// none, or more, or the word is an id by itself, it returns the word. An id in the base
// game's namespace counts only if the word could mean nothing else, not even a tag. Failing
// all that, the word may be a label.
func (r *Registry) FullName(word string) string {
	var names []string
	for _, e := range r.entries {
		if text.ShortName(e.Name) == word && !isInBaseNamespace(e.Name) {
			names = appendNew(names, e.Name)
		}
	}
	inBase := mods.Yielded(word)
	switch {
	case len(names) == 1:
		return names[0]
	case len(names) > 1 || r.isTag(word):
		return word
	case r.canBeTyped(inBase):
		return inBase
	}
	return r.byLabel(word)
}

// byLabel returns the id of the one kind or tile that the screen calls by a word, or else the word.
func (r *Registry) byLabel(word string) string {
	var names []string
	consider := func(name, label string) {
		if strings.EqualFold(label, strings.ReplaceAll(word, "_", " ")) {
			names = appendNew(names, name)
		}
	}
	for _, kind := range r.builder.rules.Kinds {
		consider(kind.Name, kind.Label)
	}
	for _, tile := range r.builder.rules.Tiles {
		consider(tile.Name, tile.Label)
	}
	if len(names) != 1 {
		return word
	}
	return names[0]
}

func isInBaseNamespace(id string) bool { return strings.HasPrefix(id, mods.Yielded("")) }

// canBeTyped reports whether an id is of a sort that commands name.
func (r *Registry) canBeTyped(id string) bool {
	sorts := []string{"tile", "item", "creature", "building", "component", "recipe", "order", "event"}
	return slices.ContainsFunc(sorts, func(sort string) bool { return r.latest[entryKey{sort, id}] != nil })
}

func (r *Registry) isTag(word string) bool {
	return slices.ContainsFunc(r.builder.rules.Kinds, func(kind world.KindSpec) bool { return slices.Contains(kind.Tags, word) })
}
