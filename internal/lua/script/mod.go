package script

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/data"
	"colony/internal/lua/vm"
	"colony/internal/text"
)

const entryFile = "init.lua"

// mod is a set of Lua files that share their globals and one storage table.
type mod struct {
	name, path string
	shown      string // what errors put before its file names
	entry      string
	open       func(file string) (fs.File, error)
	digest     hash.Hash // of every file that it has run
	files      []vm.Code
	env        *lua.LTable
	storage    *lua.LTable
	required   map[string]lua.LValue // nil while a file is still running
	exports    lua.LValue            // what its first file returned; nil until it has
	needs      []*mod                // those that it has said it builds on
}

func baseMod() *mod {
	return &mod{name: "base", shown: "base/", entry: entryFile, open: data.Base().Open}
}

func (m *mod) builtIn() bool { return m.path == "" }

// ModName returns the name of the mod at a path.
func ModName(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if strings.EqualFold(filepath.Base(path), entryFile) {
		path = filepath.Dir(path)
	}
	name := filepath.Base(path)
	if strings.EqualFold(filepath.Ext(name), ".lua") {
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return name
}

func openMod(path string) (*mod, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the mod %s: %w", path, bareError(err))
	}
	if !info.IsDir() && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("cannot open the mod %s: it is not an ordinary file or a folder", path)
	}
	if !info.IsDir() && filepath.Base(path) == entryFile {
		return openMod(filepath.Dir(path))
	}
	m := &mod{name: ModName(path), entry: entryFile}
	m.path, err = filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		if _, err := os.Lstat(filepath.Join(path, entryFile)); errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("cannot open the mod %s: the folder has no %s", path, entryFile)
		}
		// A root keeps links from leading out of the folder.
		m.shown, m.open = m.name+"/", func(file string) (fs.File, error) { return os.OpenInRoot(path, file) }
		return m, nil
	}
	m.entry = filepath.Base(path)
	m.open = func(file string) (fs.File, error) {
		if file != m.entry {
			return nil, errors.New("a mod of one file has no others; make it a folder with an " + entryFile)
		}
		return os.Open(path)
	}
	return m, nil
}

// bareError strips the operation and the path from a file error.
func bareError(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// readSource reads one byte more than a Lua file may have, so that compiling can
// refuse one that is too large.
func readSource(open func(string) (fs.File, error), name string) ([]byte, error) {
	file, err := open(name)
	if err != nil {
		return nil, bareError(err)
	}
	defer file.Close()
	source, err := io.ReadAll(io.LimitReader(file, vm.MaxSource+1))
	return source, bareError(err)
}

func (m *mod) hash() string { return hex.EncodeToString(m.digest.Sum(nil)[:16]) }

func (r *Runtime) runMod(m *mod) error {
	m.digest, m.env, m.storage, m.required = sha256.New(), r.vm.NewEnv(), r.vm.NewStore(), map[string]lua.LValue{m.entry: nil}
	m.env.RawSetString("colony", r.api())
	m.env.RawSetString("storage", m.storage)
	m.env.RawSetString("require", r.function(func(l *lua.LState) (lua.LValue, error) { return r.require(m, l.CheckString(1)) }))
	outer, unfinished := r.running, len(r.unfinished)
	r.running = m
	exports, err := r.runFile(m, m.entry)
	r.running = outer
	if err != nil {
		return err
	}
	// A mod's place in the order is after all that it depends on.
	m.exports, r.roots, r.mods = exports, append(r.roots, exports), append(r.mods, m)
	if len(r.unfinished) > unfinished {
		return r.unfinished[unfinished].Blame(errors.New("a table must follow the name, even an empty one: {}"))
	}
	if m.env.RawGetString("storage") != m.storage {
		return fmt.Errorf("%s%s: storage cannot be replaced, since only the original is saved; set its fields, as in storage.count = 0", m.shown, m.entry)
	}
	return nil
}

// runFile returns what a file returned, or true if that was nothing.
func (r *Runtime) runFile(m *mod, file string) (lua.LValue, error) {
	source, err := readSource(m.open, file)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s%s: %w", m.shown, file, err)
	}
	fmt.Fprintf(m.digest, "%d:%s", len(source), source)
	code, err := m.compile(file, source)
	if err != nil {
		return nil, err
	}
	m.files = append(m.files, code)
	result, err := r.vm.Call(r.vm.Link(m.env, code), vm.LoadBudget)
	if result == lua.LNil {
		result = lua.LTrue // as Lua's own require gives
	}
	return result, err
}

// baseCode keeps the files of the base game, which would be half of every load.
var baseCode memo[string, vm.Code]

func (m *mod) compile(file string, source []byte) (vm.Code, error) {
	compile := func() (vm.Code, error) { return vm.NewCode(m.shown+file, source) }
	if m.builtIn() {
		return baseCode.get(file, compile)
	}
	return compile()
}

var moduleName = regexp.MustCompile(`^[\pL\pN_-]+([./][\pL\pN_-]+)*$`)

// require runs another file of the same mod, once.
func (r *Runtime) require(m *mod, name string) (lua.LValue, error) {
	file := strings.ReplaceAll(strings.TrimSuffix(name, ".lua"), ".", "/") + ".lua"
	result, seen := m.required[file]
	switch {
	case !r.loading:
		return nil, errors.New("require works only while a mod loads; call it at the top of the file")
	case !moduleName.MatchString(name):
		return nil, fmt.Errorf(`require takes the name of a file in the mod's own folder, such as "folder.file", not %q`, text.Clip(name))
	case seen && result == nil:
		return nil, fmt.Errorf("%s requires itself", file)
	case seen:
		return result, nil
	}
	m.required[file] = nil
	result, err := r.runFile(m, file)
	if err != nil {
		return nil, err
	}
	m.required[file], r.roots = result, append(r.roots, result)
	return result, nil
}
