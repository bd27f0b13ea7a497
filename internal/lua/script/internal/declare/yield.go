package declare

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"colony/internal/lua/script/internal/mods"
)

// A mod that was written for release 1 may declare, as its own, an id that the base game
// has taken since. The base game then yields: it is loaded again, with its own thing
// renamed by [mods.Yielded].

//go:embed release1.txt
var release1List string

// release1 holds each id of release 1 under its scope.
var release1 = sync.OnceValue(func() map[entryKey]bool {
	ids := map[entryKey]bool{}
	for line := range strings.Lines(release1List) {
		sort, id, _ := strings.Cut(strings.TrimSpace(line), " ")
		ids[entryKey{scopeOf(sort), id}] = true
	}
	return ids
})

// InRelease1 reports whether the colony table had a function then.
func InRelease1(function string) bool { return release1()[entryKey{"function", function}] }

const wordScope = "word"

// scopeOf names a set of sorts within which one id could be taken for another, as a
// tile could for a building in an order to build.
func scopeOf(sort string) string {
	switch sort {
	case "tile", "item", "creature", "building", "missile", "component", "trait":
		return "thing"
	case "action", "order":
		return "action"
	case "sensor", "input", "curve", "leaf", "branch":
		return wordScope
	}
	return sort
}

// isNew reports whether an id of the base game's is one that could have been a released mod's.
func isNew(key entryKey) bool {
	sortWasReleased := InRelease1(key.sort) || key.sort == wordScope
	return sortWasReleased && !strings.Contains(key.name, ":") && !release1()[entryKey{scopeOf(key.sort), key.name}]
}

// newIDs lists what the base game declares, and the words that it uses, that are new.
func (r *Registry) newIDs() (keys []entryKey) {
	for _, e := range r.entries {
		if e.by.IsBase() {
			keys = append(keys, entryKey{e.Sort, e.Name})
		}
	}
	for _, word := range r.baseWords {
		keys = append(keys, entryKey{wordScope, word})
	}
	return slices.DeleteFunc(keys, func(key entryKey) bool { return !isNew(key) })
}

// NoteBase must be told, once the base game has run, which words its actions are written in.
func (r *Registry) NoteBase(words []string) {
	r.baseWords = slices.Clone(words)
	r.yielding = map[entryKey]bool{}
	for _, key := range r.newIDs() {
		r.yielding[entryKey{scopeOf(key.sort), key.name}] = true
	}
}

// takesNewID reports whether a declaration makes the base game yield, and notes the id if so.
func (r *Registry) takesNewID(key entryKey) bool {
	takes := r.mods.Running().API == 1 && !r.builder.extending && r.yielding[entryKey{scopeOf(key.sort), key.name}]
	if takes && !slices.Contains(r.taken, key.name) {
		r.taken = append(r.taken, key.name)
	}
	return takes
}

// Taken lists the ids that the base game must yield. If there are any, this load is of no use.
func (r *Registry) Taken() []string { return r.taken }

// NewID is one that the base game would yield.
type NewID struct{ Sort, ID string }

// NewIDs lists them all. The sort of a word is "word".
func (r *Registry) NewIDs() (ids []NewID) {
	for _, key := range r.newIDs() {
		ids = append(ids, NewID{key.sort, key.name})
	}
	return ids
}

// reclaimed gives back to the base game's things their plain ids, in a save whose mod has let go of them.
func (r *Registry) reclaimed() (renames Renames) {
	for _, key := range r.newIDs() {
		renames = append(renames, Rename{Sort: renameSort(key.sort), Old: mods.Yielded(key.name), New: key.name})
	}
	return renames
}
