package mods

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/vm"
	"colony/internal/text"
)

// Hooks join a Loader to what mods declare.
type Hooks struct {
	NewAPI   func() *lua.LTable // makes a mod's colony table
	AfterRun func(*Mod) error   // is called when a mod's first file has returned
}

// Loader runs the mods of one game.
type Loader struct {
	vm      *vm.VM
	hooks   Hooks
	yielded []string
	library func() Headers // the mods that load only if another depends on them

	chosen     []*Mod // the player's, and those taken from the library
	loaded     []*Mod
	running    *Mod
	results    []lua.LValue
	namespaces map[string]*Mod
}

// NewLoader returns a Loader that can take dependencies from the paths of a library.
func NewLoader(v *vm.VM, library []string) *Loader {
	headers := sync.OnceValue(func() Headers { return ReadHeaders(library) })
	return &Loader{vm: v, library: headers, namespaces: map[string]*Mod{}}
}

// Load runs the base game, and then the mod at each path.
func (l *Loader) Load(paths []string, hooks Hooks) error {
	l.hooks = hooks
	l.chosen = []*Mod{openBase()}
	l.chosen[0].yielded = l.yielded
	for _, path := range paths {
		m, err := open(path)
		if err != nil {
			return err
		}
		if err := l.checkNew(m, path); err != nil {
			return err
		}
		l.chosen = append(l.chosen, m)
	}
	for _, m := range l.chosen {
		if m.started() {
			continue // an earlier mod depends on it
		}
		if err := l.run(m); err != nil {
			return err
		}
	}
	// Until now, a later mod could call a function that requires another file.
	for _, m := range l.loaded {
		m.hash = hashFiles(m.plainTexts)
		if m.Migrate != nil {
			l.results = append(l.results, m.Migrate)
		}
	}
	return nil
}

// checkNew refuses a mod whose name is taken.
func (l *Loader) checkNew(m *Mod, path string) error {
	other := Find(l.chosen, m.Name)
	switch {
	case other == nil:
		return nil
	case other.IsBase() || other.Path == m.Path:
		return fmt.Errorf("%s: a mod named %q is loaded already", path, m.Name)
	}
	return Headers{other.Header, m.Header}.CheckSingle(m.Name)
}

// Loaded lists the mods, the base game first, and each after all that it depends on.
func (l *Loader) Loaded() []*Mod { return l.loaded }

// Running returns the mod whose files are running, or nil.
func (l *Loader) Running() *Mod { return l.running }

// Results lists what every file has returned, and each migrate function. Go keeps those, so they must be frozen.
func (l *Loader) Results() []lua.LValue { return l.results }

func (l *Loader) run(m *Mod) error {
	if m.API > LatestAPI {
		return fmt.Errorf("the mod %q is written for release %d of the Lua API, and this game has release %d; "+
			"upgrade the game", m.Name, m.API, LatestAPI)
	}
	l.prepare(m)
	outer := l.running
	l.running = m
	exports, err := l.runFile(m, m.source.entry)
	l.running = outer
	if err != nil {
		return err
	}
	m.exports = exports
	l.loaded = append(l.loaded, m)
	if err := l.hooks.AfterRun(m); err != nil {
		return err
	}
	if m.Globals.RawGetString("storage") != m.Storage {
		return fmt.Errorf("%s%s: storage cannot be replaced, since only the original is saved; "+
			"set its fields, as in storage.count = 0", m.source.prefix, m.source.entry)
	}
	return nil
}

// prepare gives a mod its globals and its storage.
func (l *Loader) prepare(m *Mod) {
	m.required = map[string]lua.LValue{m.source.entry: nil}
	m.Storage = l.vm.NewStore()
	m.Globals = l.vm.NewEnv()
	m.Globals.RawSetString("colony", l.hooks.NewAPI())
	m.Globals.RawSetString("storage", m.Storage)
	m.Globals.RawSetString("require", l.vm.NewFunction(func(state *lua.LState) (lua.LValue, error) {
		return l.require(m, state.CheckString(1))
	}))
}

// runFile returns what a file returned, or true if that was nil, as Lua's require does.
func (l *Loader) runFile(m *Mod, file string) (lua.LValue, error) {
	code, err := m.read(file)
	if err != nil {
		return nil, err
	}
	result, err := l.vm.Call(l.vm.Link(m.Globals, code), vm.LoadBudget)
	if err != nil {
		return nil, err
	}
	if result == lua.LNil {
		result = lua.LTrue
	}
	l.results = append(l.results, result)
	return result, nil
}

var moduleName = regexp.MustCompile(`^[\pL\pN_-]+([./][\pL\pN_-]+)*$`)

// require runs another file of the same mod, once.
func (l *Loader) require(m *Mod, name string) (lua.LValue, error) {
	file := strings.ReplaceAll(strings.TrimSuffix(name, ".lua"), ".", "/") + ".lua"
	result, seen := m.required[file]
	switch {
	case l.vm.Frozen():
		return nil, errors.New("require works only while a mod loads; call it at the top of the file")
	case !moduleName.MatchString(name):
		return nil, fmt.Errorf(`require takes the name of a file in the mod's own folder, such as "folder.file", not %q`,
			text.Clip(name))
	case seen && result == nil:
		return nil, fmt.Errorf("%s requires itself", file)
	case seen:
		return result, nil
	}
	m.required[file] = nil
	result, err := l.runFile(m, file)
	m.required[file] = result
	return result, err
}
