package script

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/declare"
	"colony/internal/lua/script/internal/entity"
	"colony/internal/lua/script/internal/mods"
	"colony/internal/lua/vm"
	"colony/world"
)

// UnsetGlobals lists, as "file:line: name", where a mod reads a global that it never sets.
func (r *Runtime) UnsetGlobals(modName string) []string {
	return mods.Find(r.mods.Loaded(), modName).UnsetGlobals()
}

// Uncalled lists, as "file:line", those of a mod's functions that the game could
// have called since it was started or loaded, and has not.
func (r *Runtime) Uncalled(modName string) []string {
	return r.callbacks.Uncalled(mods.Find(r.mods.Loaded(), modName).Globals)
}

// Conflict is a field of a thing that two mods change.
type Conflict = declare.Conflict

// Conflicts lists the fields that a mod changes after another has, unless it depends on that one.
func (r *Runtime) Conflicts() []Conflict { return r.registry.Conflicts() }

// IdleWorkshops says why any of a mod's workshops and recipes can never produce.
func (r *Runtime) IdleWorkshops(modName string) []string { return r.registry.IdleWorkshops(modName) }

// Datum is one value that a script has kept, and the path to it, both as in Lua.
type Datum struct{ Path, Value string }

// Memory lists what an entity remembers. It runs no Lua, and changes nothing.
func (r *Runtime) Memory(id world.ID) []Datum { return flatten(r.vm, "", r.memories.ForReading(id)) }

// Storage lists what the mods have stored, each under its name.
func (r *Runtime) Storage() (data []Datum) {
	for _, m := range r.mods.Loaded() {
		data = append(data, flatten(r.vm, m.Name, m.Storage)...)
	}
	return data
}

// flatten lists what is in a store. Tables come breadth first, so that a long one does not
// crowd out its neighbours.
func flatten(v *vm.VM, name string, root *lua.LTable) (data []Datum) {
	const most = 200
	if root == nil {
		return nil
	}
	paths := map[*lua.LTable]string{root: name}
	for queue := []*lua.LTable{root}; len(queue) > 0; queue = queue[1:] {
		table := queue[0]
		for _, key := range v.Keys(table) {
			path := pathTo(paths[table], key)
			if len(data) == most {
				return append(data, Datum{path, "... and the rest is not shown"})
			}
			value := table.RawGet(key)
			inner, _ := value.(*lua.LTable)
			firstPath, seen := paths[inner]
			line, fits := oneLine(v, value)
			switch {
			case inner == root:
				data = append(data, Datum{path, "the whole store"})
			case seen:
				data = append(data, Datum{path, "the same table as " + firstPath})
			case fits:
				data = append(data, Datum{path, line})
			default:
				paths[inner] = path
				queue = append(queue, inner)
			}
		}
	}
	return data
}

func pathTo(table string, key lua.LValue) string {
	if name, named := key.(lua.LString); named && convert.IsIdentifier(string(name)) {
		return strings.TrimPrefix(table+"."+string(name), ".")
	}
	return table + "[" + scalarText(key) + "]"
}

// oneLine writes a value on one line, if it is a scalar or a short list of those.
func oneLine(v *vm.VM, value lua.LValue) (line string, fits bool) {
	const longest = 4
	table, isTable := value.(*lua.LTable)
	if !isTable {
		return scalarText(value), true
	}
	var entries []string
	for i, key := range v.Keys(table) {
		entry := table.RawGet(key)
		if i == longest || key != lua.LNumber(i+1) || entry.Type() == lua.LTTable {
			return "", false
		}
		entries = append(entries, scalarText(entry))
	}
	return "{" + strings.Join(entries, ", ") + "}", true
}

func scalarText(value lua.LValue) string {
	if id, ok := entity.ID(value); ok {
		return fmt.Sprintf("entity %d", uint64(id))
	}
	return convert.Describe(value)
}
