package mods

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/text"
)

// Depends is colony.depends "name". It loads that mod now, unless it is loaded, and
// returns what its first file returned.
func (l *Loader) Depends(state *lua.LState) (lua.LValue, error) {
	name := state.CheckString(1)
	if m := Find(l.chosen, name); m != nil {
		return l.dependOn(m)
	}
	found := slices.Concat(l.chosenHeaders(), l.library()).Called(name)
	if len(found) == 0 {
		return nil, l.missingError(name)
	}
	if m := Find(l.chosen, found[0].Name); m != nil {
		return l.dependOn(m)
	}
	if err := found.CheckSingle(name); err != nil {
		return nil, err
	}
	m, err := open(found[0].Path)
	if err != nil {
		return nil, err
	}
	l.chosen = append(l.chosen, m)
	return l.dependOn(m)
}

// Optional is colony.optional "name". It is Depends, but returns nil for a mod that
// the player has not chosen.
func (l *Loader) Optional(state *lua.LState) (lua.LValue, error) {
	if found := l.chosenHeaders().Called(state.CheckString(1)); len(found) > 0 {
		return l.dependOn(Find(l.chosen, found[0].Name))
	}
	return lua.LNil, nil
}

func (l *Loader) chosenHeaders() (headers Headers) {
	for _, m := range l.chosen {
		headers = append(headers, m.Header)
	}
	return headers
}

func (l *Loader) missingError(name string) error {
	names := slices.Concat(l.chosenHeaders(), l.library()).Names()
	advice := "put it in the mod folder, or give it with --mod"
	if nearest, found := text.Nearest(name, names); found {
		advice = fmt.Sprintf("did you mean %q?", nearest)
	}
	return fmt.Errorf("it needs the mod %q, which is not there; %s", text.Clip(name), advice)
}

// dependOn loads a mod for the one that is running, and returns what it exports.
func (l *Loader) dependOn(m *Mod) (lua.LValue, error) {
	if m == l.running {
		return nil, errors.New("a mod cannot depend on itself")
	}
	if m.started() && !m.finished() {
		return nil, fmt.Errorf("the mods %q and %q depend on each other, so neither can load first",
			l.running.Name, m.Name)
	}
	if !m.started() {
		if err := l.run(m); err != nil {
			return nil, err
		}
	}
	for _, needed := range append(slices.Clip(m.dependencies), m) {
		if !slices.Contains(l.running.dependencies, needed) {
			l.running.dependencies = append(l.running.dependencies, needed)
		}
	}
	return m.exports, nil
}

// UseNamespace checks that the running mod may declare ids in a namespace. A
// namespace belongs to the first mod that uses it.
func (l *Loader) UseNamespace(namespace string) error {
	owner := l.namespaces[namespace]
	if owner == nil {
		l.namespaces[namespace] = l.running
		return nil
	}
	if !l.running.MayOverride(owner) {
		return fmt.Errorf("names that start with %s: belong to the mod %q; "+
			"to change what it declares, first say colony.depends %[2]q", namespace, owner.Name)
	}
	return nil
}

// OwnsNamespace reports whether a namespace belongs to the running mod.
func (l *Loader) OwnsNamespace(namespace string) bool { return l.namespaces[namespace] == l.running }
