package savedmods

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"colony/internal/lua/script"
	"colony/internal/text"
	"colony/saves"
)

// match is a mod of a save, and what has been found for it.
type match struct {
	saved  saves.Mod
	copies script.Headers // none if it is missing; more than one if the choice is not clear
}

// finder looks for the mods of one save.
type finder struct {
	saved          []saves.Mod
	given, library script.Headers
	matches        []match
}

func find(saved []saves.Mod, options Options) *finder {
	f := &finder{saved: saved, given: script.ModHeaders(options.Mods), library: script.ModHeaders(options.Library)}
	for _, mod := range saved {
		f.matches = append(f.matches, match{mod, f.locate(mod)})
	}
	return f
}

// locate looks for a mod among those given, then where it was, and then in the library.
func (f *finder) locate(mod saves.Mod) script.Headers {
	if given := f.candidates(f.given, mod); len(given) > 0 {
		return given
	}
	if _, err := os.Stat(mod.Path); err == nil {
		// What has no name there may be too damaged to give one.
		there := script.Headers{script.ModHeader(mod.Path)}
		if !there[0].Declared || len(f.candidates(there, mod)) > 0 {
			return there
		}
	}
	return f.candidates(f.library, mod)
}

// candidates returns those of some mods that may be a saved one.
func (f *finder) candidates(headers script.Headers, mod saves.Mod) script.Headers {
	return slices.DeleteFunc(headers.Called(mod.Name), func(h script.Header) bool {
		// A mod that had a version had declared its name, so the name of a file says nothing.
		return !h.Is(mod.Name) && (f.isTaken(h) || !h.Was(mod.Name) && mod.Version != "")
	})
}

// isTaken reports whether a mod already stands for one of the save's.
func (f *finder) isTaken(h script.Header) bool {
	return slices.ContainsFunc(Names(f.saved), h.Is) || slices.ContainsFunc(f.matches, func(m match) bool { return m.is(h.Name) })
}

// is reports whether a name is the mod's, in the save or now.
func (m match) is(name string) bool {
	return strings.EqualFold(m.saved.Name, name) || len(m.copies) > 0 && m.copies[0].Is(name)
}

// leaveOut forgets a mod of the save, so that not even a dependency loads it.
func (f *finder) leaveOut(names []string) error {
	all := slices.Clone(f.matches)
	for _, name := range names {
		i := slices.IndexFunc(all, func(m match) bool { return m.is(name) })
		if i < 0 {
			return fmt.Errorf("it has no such mod to go on without: %w", text.Unknown("mod", name, Names(f.saved)))
		}
		isIt := func(h script.Header) bool { return all[i].is(h.Name) }
		f.given = slices.DeleteFunc(f.given, isIt)
		f.library = slices.DeleteFunc(f.library, isIt)
		f.matches = slices.DeleteFunc(f.matches, func(m match) bool { return m.saved == all[i].saved })
	}
	return nil
}

// dependencies lists where to take a dependency from, since a mod that has changed may
// have one that it had not before.
func (f *finder) dependencies() (paths []string) {
	var found, listed script.Headers
	for _, m := range f.matches {
		found = append(found, m.copies...)
	}
	for _, headers := range []script.Headers{found, f.given, f.library} {
		earlier := listed.Names()
		for _, h := range headers {
			if !slices.ContainsFunc(earlier, h.Is) {
				listed = append(listed, h)
				paths = append(paths, h.Path)
			}
		}
	}
	return paths
}
