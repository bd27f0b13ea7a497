// Package mods finds mods, runs their files in the order of their dependencies, and
// hashes them.
//
// The base game is the first mod. Each has its own globals and one storage table.
// There is no manifest file: a mod's [Header] is in its Lua, and when it calls
// colony.depends the [Loader] runs the other mod. The package knows nothing of what mods declare.
package mods

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"colony/internal/lua/vm"
)

// Mod is a set of Lua files that share their globals and one storage table.
type Mod struct {
	Header
	Migrate *lua.LFunction // nil if it has none

	Globals *lua.LTable // nil until it starts to load
	Storage *lua.LTable

	source       source
	allTokens    []ast.Token           // of its contents, once a check has asked
	declared     bool                  // its colony.mod has run
	contents     [][]byte              // of every file that it has run
	plainTexts   [][]byte              // the same, as they are hashed
	hash         string                // of those, once every mod has loaded
	files        []vm.Code             // that it has run
	required     map[string]lua.LValue // what each file returned; nil while it is running
	exports      lua.LValue            // what its first file returned; nil until it has
	yielded      []string              // of the base game: see [Loader.Yield]
	dependencies []*Mod                // direct and indirect
}

// Find returns the mod of a name, in any case, or nil.
func Find(mods []*Mod, name string) *Mod {
	i := slices.IndexFunc(mods, func(m *Mod) bool { return strings.EqualFold(m.Name, name) })
	if i < 0 {
		return nil
	}
	return mods[i]
}

// Declare notes that the mod's colony.mod is running, with a name.
func (m *Mod) Declare(name string) error {
	if err := CheckName(name); err != nil {
		return err
	}
	if m.declared {
		return errors.New("a mod has only one colony.mod")
	}
	if !m.Declared || name != m.Name {
		return fmt.Errorf("write colony.mod %q just so, in %s, since the game reads it without running the mod",
			name, m.source.entry)
	}
	m.declared = true
	return nil
}

// IsBase reports whether the mod is the base game.
func (m *Mod) IsBase() bool { return m.Path == "" }

// MayOverride reports whether the mod may replace what another has declared.
func (m *Mod) MayOverride(other *Mod) bool {
	return m == other || other.IsBase() || slices.Contains(m.dependencies, other)
}

// UnsetGlobals lists, as "file:line: name", where the mod reads a global that it never sets.
func (m *Mod) UnsetGlobals() (reads []string) {
	for _, file := range m.files {
		reads = append(reads, file.UnsetGlobals(m.Globals)...)
	}
	return reads
}

func (m *Mod) started() bool  { return m.Globals != nil }
func (m *Mod) finished() bool { return m.exports != nil }

// read compiles one of the mod's files, and keeps it for the hash.
func (m *Mod) read(file string) (vm.Code, error) {
	compile := m.compile
	if m.IsBase() {
		compile = m.compileOnce
	}
	compiled, err := compile(file)
	if err != nil {
		return vm.Code{}, err
	}
	m.contents = append(m.contents, compiled.content)
	m.plainTexts = append(m.plainTexts, compiled.plainText)
	m.files = append(m.files, compiled.code)
	return compiled.code, nil
}

// compiledFile never changes, so games can share it.
type compiledFile struct {
	content, plainText []byte
	code               vm.Code
}

func (m *Mod) compile(file string) (compiledFile, error) {
	content, err := m.source.read(file)
	if err != nil {
		return compiledFile{}, fmt.Errorf("cannot read %s%s: %w", m.source.prefix, file, err)
	}
	source := content
	if len(m.yielded) > 0 {
		source = withYielded(content, m.yielded)
	}
	code, err := vm.NewCode(m.source.prefix+file, source)
	return compiledFile{content, plainText(content), code}, err
}

// baseFiles maps a baseFile to its compiledFile, for every game in the process.
// Reading and compiling those would be most of every load.
var baseFiles sync.Map

type baseFile struct{ name, yielded string }

func (m *Mod) compileOnce(file string) (compiledFile, error) {
	key := baseFile{file, strings.Join(m.yielded, " ")}
	if cached, found := baseFiles.Load(key); found {
		return cached.(compiledFile), nil
	}
	compiled, err := m.compile(file)
	if err == nil {
		baseFiles.Store(key, compiled)
	}
	return compiled, err
}
