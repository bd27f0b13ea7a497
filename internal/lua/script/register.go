package script

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/text"
	"colony/world"
)

// Declaration says which mod has declared a thing, and where.
type Declaration struct {
	world.Declared
	Mod, Sort string
	Overrides bool // an earlier mod, or the base game, had declared it
}

// entry is a Declaration with what it takes to extend it.
type entry struct {
	Declaration
	by     *mod
	layers []*lua.LTable // its fields, and then any changes to its look
}

type entryKey struct{ sort, name string }

// register is everything that has been declared.
type register struct {
	entries    []*entry
	latest     map[entryKey]*entry
	namespaces map[string]*mod // each belongs to the first mod to use it
}

// Declarations lists what the mods have declared, other than the base game.
func (r *Runtime) Declarations() (declarations []Declaration) {
	for _, e := range r.register.entries {
		if !e.by.builtIn() {
			declarations = append(declarations, e.Declaration)
		}
	}
	return declarations
}

// define declares a thing for the mod that is loading, if that may have the name.
func (r *Runtime) define(d declaration, declared world.Declared, fields lua.LValue) error {
	key, by := entryKey{d.sort, declared.Name}, r.running
	earlier := r.register.latest[key]
	if namespace, _, spaced := strings.Cut(declared.Name, ":"); spaced {
		owner := cmp.Or(r.register.namespaces[namespace], by)
		r.register.namespaces[namespace] = owner
		if !by.buildsOn(owner) {
			return fmt.Errorf("names that start with %s: belong to the mod %q; to change what it declares, first say colony.depends %[2]q", namespace, owner.name)
		}
	}
	if first := r.firstOf(key); first != nil && !by.buildsOn(first.by) {
		return fmt.Errorf("the mod %q has that name too, at %s; call yours %q, or to replace theirs, first say colony.depends %[1]q",
			first.Mod, first.Source, namespaceFor(by.name)+":"+text.ShortName(declared.Name))
	}
	fields, err := r.claimOldIDs(d.sort, declared, fields)
	if err != nil {
		return err
	}
	if err := d.declare(r, declared, fields); err != nil {
		return err
	}
	table, _ := fields.(*lua.LTable) // or it would not have been decoded
	if !by.builtIn() {
		table = r.copyOf(table) // a mod may fill one table again for its next declaration
	}
	if earlier != nil && earlier.by == by {
		earlier.layers = []*lua.LTable{table}
		return nil
	}
	e := &entry{Declaration{declared, by.name, d.sort, earlier != nil}, by, []*lua.LTable{table}}
	r.register.entries, r.register.latest[key] = append(r.register.entries, e), e
	return nil
}

// firstOf returns the entry that brought a name in, or nil.
func (r *Runtime) firstOf(key entryKey) *entry {
	e := r.register.latest[key]
	if e == nil || !e.Overrides {
		return e
	}
	return r.register.entries[slices.IndexFunc(r.register.entries, func(e *entry) bool { return entryKey{e.Sort, e.Name} == key })]
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

func namespaceFor(modName string) string {
	return cmp.Or(strings.Trim(notInName.ReplaceAllString(strings.ToLower(modName), "_"), "_0123456789"), "mymod")
}

// fullWord returns the full name of a sensor or a leaf that the loading mod has
// declared, so that it can write colony.chirp for colony["magpie:chirp"].
func (r *Runtime) fullWord(short string) string {
	for _, word := range slices.Concat(r.vocabulary.sensors, r.vocabulary.leaves) {
		if namespace, name, _ := strings.Cut(word.Name, ":"); name == short && r.register.namespaces[namespace] == r.running {
			return word.Name
		}
	}
	return short
}

// FullName returns the one name that is a word with a namespace before it. If
// there is none, or more, or the word is a name by itself, it returns the word.
func (r *Runtime) FullName(word string) string {
	var names []string
	for _, e := range r.register.entries {
		if text.ShortName(e.Name) == word && !slices.Contains(names, e.Name) {
			names = append(names, e.Name)
		}
	}
	if len(names) != 1 {
		return word
	}
	return names[0]
}
