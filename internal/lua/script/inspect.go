package script

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/world"
)

// Datum is one value that a script has kept, and the path to it, both as in Lua.
type Datum struct{ Path, Value string }

// Memory lists what an entity remembers. It runs no Lua, and makes no memory.
func (r *Runtime) Memory(id world.ID) []Datum {
	return r.flatten("", r.remembered(id))
}

// Storage lists what the mods have stored, each under its name.
func (r *Runtime) Storage() (data []Datum) {
	for _, m := range r.mods {
		data = append(data, r.flatten(m.name, m.storage)...)
	}
	return data
}

// flatten lists what is in a store. Tables come breadth first, so that a long one does not
// crowd out its neighbours.
func (r *Runtime) flatten(name string, root *lua.LTable) (data []Datum) {
	const most = 200
	if root == nil {
		return nil
	}
	paths := map[*lua.LTable]string{root: name}
	for queue := []*lua.LTable{root}; len(queue) > 0; queue = queue[1:] {
		for _, key := range r.vm.Keys(queue[0]) {
			path, value := pathTo(paths[queue[0]], key), queue[0].RawGet(key)
			if len(data) == most {
				return append(data, Datum{path, "... and the rest is not shown"})
			}
			table, _ := value.(*lua.LTable)
			shown, brief := r.brief(value)
			if first, met := paths[table]; met {
				shown = "the same table as " + first
				if table == root {
					shown = "the whole store"
				}
			} else if !brief {
				paths[table], queue = path, append(queue, table)
				continue
			}
			data = append(data, Datum{path, shown})
		}
	}
	return data
}

var identifier = regexp.MustCompile(`^[A-Za-z_]\w{0,39}$`)

func pathTo(table string, key lua.LValue) string {
	if name, named := key.(lua.LString); named && identifier.MatchString(string(name)) {
		return strings.TrimPrefix(table+"."+string(name), ".")
	}
	return table + "[" + scalarText(key) + "]"
}

// brief writes a value on one line, if it is a scalar or a short list of those.
func (r *Runtime) brief(value lua.LValue) (string, bool) {
	const longest = 4
	table, isTable := value.(*lua.LTable)
	if !isTable {
		return scalarText(value), true
	}
	keys := r.vm.Keys(table)
	if len(keys) > longest || slices.ContainsFunc(keys, func(key lua.LValue) bool { return table.RawGet(key).Type() == lua.LTTable }) {
		return "", false
	}
	var entries []string
	for i, key := range keys {
		if key != lua.LNumber(i+1) {
			return "", false
		}
		entries = append(entries, scalarText(table.RawGet(key)))
	}
	return "{" + strings.Join(entries, ", ") + "}", true
}

func scalarText(value lua.LValue) string {
	if id, ok := entityOf(value); ok {
		return fmt.Sprintf("entity %d", uint64(id))
	}
	return describe(value)
}

// UnsetGlobals lists, as "file:line: name", where a mod reads a global that it never sets.
func (r *Runtime) UnsetGlobals(modName string) (reads []string) {
	m := findMod(r.mods, modName)
	for _, file := range m.files {
		reads = append(reads, file.UnsetGlobals(m.env)...)
	}
	return reads
}

// Uncalled lists, as "file:line", those of a mod's functions that the game could
// have called since it was started or loaded, and has not. A line that makes many
// functions is listed once.
func (r *Runtime) Uncalled(modName string) (sources []string) {
	m := findMod(r.mods, modName)
	for _, b := range r.behaviours {
		if !b.called && b.fn.Env == m.env && !slices.Contains(sources, b.source) {
			sources = append(sources, b.source)
		}
	}
	return sources
}
