package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/text"
)

// openMods opens the mods that are to be loaded, after the base game.
func openMods(paths []string) ([]*mod, error) {
	mods := []*mod{baseMod()}
	for _, path := range paths {
		m, err := openMod(path)
		if err != nil {
			return nil, err
		}
		if findMod(mods, m.name) != nil {
			return nil, fmt.Errorf("%s: a mod named %q is loaded already", path, m.name)
		}
		mods = append(mods, m)
	}
	return mods, nil
}

func findMod(mods []*mod, name string) *mod {
	if i := slices.IndexFunc(mods, func(m *mod) bool { return strings.EqualFold(m.name, name) }); i >= 0 {
		return mods[i]
	}
	return nil
}

// buildsOn reports whether a mod may replace what another has declared.
func (m *mod) buildsOn(other *mod) bool {
	return m == other || other.builtIn() || slices.Contains(m.needs, other)
}

// depends is colony.depends "name". It loads that mod now, unless it has been,
// and returns what its first file returned.
func (r *Runtime) depends(l *lua.LState) (lua.LValue, error) {
	name := l.CheckString(1)
	if m := findMod(r.chosen, name); m != nil {
		return r.buildOn(m)
	}
	var names []string
	for _, m := range r.chosen {
		names = append(names, m.name)
	}
	for _, path := range r.library {
		names = append(names, ModName(path))
		if strings.EqualFold(ModName(path), name) {
			m, err := openMod(path)
			if err != nil {
				return nil, err
			}
			r.chosen = append(r.chosen, m)
			return r.buildOn(m)
		}
	}
	advice := "put it in the mod folder, or give it with --mod"
	if nearest, found := text.Nearest(name, names); found {
		advice = fmt.Sprintf("did you mean %q?", nearest)
	}
	return nil, fmt.Errorf("it needs the mod %q, which is not there; %s", text.Clip(name), advice)
}

// optional is depends, but gives nil for a mod that the player has not chosen.
func (r *Runtime) optional(l *lua.LState) (lua.LValue, error) {
	if m := findMod(r.chosen, l.CheckString(1)); m != nil {
		return r.buildOn(m)
	}
	return lua.LNil, nil
}

// buildOn loads a mod for the one that is running, and returns what it exports.
func (r *Runtime) buildOn(m *mod) (lua.LValue, error) {
	if m == r.running {
		return nil, errors.New("a mod cannot depend on itself")
	}
	if m.env != nil && m.exports == nil {
		return nil, fmt.Errorf("the mods %q and %q depend on each other, so neither can load first", r.running.name, m.name)
	}
	if m.env == nil {
		if err := r.runMod(m); err != nil {
			return nil, err
		}
	}
	for _, needed := range append(slices.Clip(m.needs), m) {
		if !slices.Contains(r.running.needs, needed) {
			r.running.needs = append(r.running.needs, needed)
		}
	}
	return m.exports, nil
}
