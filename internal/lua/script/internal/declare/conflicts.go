package declare

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/mods"
	"colony/internal/lua/vm"
)

// Conflict is a field of a thing that two mods change, of which the later wins.
type Conflict struct {
	Sort, Name, Field string
	Earlier, Later    Author
}

// Author is a mod, and the place where it makes a change.
type Author struct{ Mod, Source string }

// revision is a thing's fields before and after a mod has replaced, extended or restyled it.
type revision struct {
	key           entryKey
	by            *mods.Mod
	source        string
	before, after []*lua.LTable // layers, as in an entry
}

// noteRevision is told of a thing's new layers before they take effect. They are compared only on demand.
func (r *Registry) noteRevision(key entryKey, layers ...*lua.LTable) {
	by := r.mods.Running()
	if earlier := r.latest[key]; earlier != nil && !by.IsBase() {
		r.revisions = append(r.revisions, revision{key, by, r.vm.Where(), slices.Clone(earlier.layers), layers})
	}
}

// Conflicts lists the fields that a mod changes after another has, unless it depends on that one.
func (r *Registry) Conflicts() (conflicts []Conflict) {
	changes := make([][]fieldChange, len(r.revisions))
	for i, later := range r.revisions {
		changes[i] = later.changes(r.vm)
		for j, earlier := range r.revisions[:i] {
			if earlier.key != later.key || later.by.MayOverride(earlier.by) {
				continue
			}
			for _, change := range changes[i] {
				if slices.ContainsFunc(changes[j], func(first fieldChange) bool { return change.undoes(r.vm, first) }) {
					conflicts = append(conflicts, Conflict{
						Sort:    later.key.sort,
						Name:    later.key.name,
						Field:   change.path,
						Earlier: Author{earlier.by.Name, earlier.source},
						Later:   Author{later.by.Name, later.source},
					})
				}
			}
		}
	}
	return conflicts
}

// fieldChange is a new value of a field, such as move.speed.
type fieldChange struct {
	path  string
	value lua.LValue
	added []lua.LValue // if all that it does is add these to a list
}

func (c fieldChange) undoes(v *vm.VM, first fieldChange) bool {
	if c.path != first.path || c.added != nil {
		return false
	}
	isLost := func(added lua.LValue) bool {
		return !slices.ContainsFunc(entriesOf(c.value), func(kept lua.LValue) bool { return isSame(v, kept, added) })
	}
	return first.added == nil || slices.ContainsFunc(first.added, isLost)
}

func (rev revision) changes(v *vm.VM) []fieldChange {
	// Only a function that edits the fields can fail, and none is given.
	before, _ := changedFields(v, &entry{layers: rev.before}, lua.LNil)
	after, _ := changedFields(v, &entry{layers: rev.after}, lua.LNil)
	c := newComparison(v)
	c.compare("", before, after)
	return c.changes
}

// comparison finds where two values differ.
type comparison struct {
	vm      *vm.VM
	seen    map[[2]lua.LValue]bool // a table may hold itself
	changes []fieldChange
}

func newComparison(v *vm.VM) *comparison { return &comparison{vm: v, seen: map[[2]lua.LValue]bool{}} }

func isSame(v *vm.VM, a, b lua.LValue) bool { return newComparison(v).same(a, b) }

func (c *comparison) same(a, b lua.LValue) bool {
	first, isTable := a.(*lua.LTable)
	second, isTableToo := b.(*lua.LTable)
	if !isTable || !isTableToo {
		return a == b
	}
	pair := [2]lua.LValue{a, b}
	if c.seen[pair] {
		return true
	}
	c.seen[pair] = true
	differs := func(key lua.LValue) bool { return !c.same(first.RawGet(key), second.RawGet(key)) }
	return !slices.ContainsFunc(c.keys(a, b), differs)
}

// compare goes into tables of named fields, as colony.extend does.
func (c *comparison) compare(path string, before, after lua.LValue) {
	pair := [2]lua.LValue{before, after}
	keys := c.keys(before, after)
	isNamed := func(key lua.LValue) bool { return key.Type() == lua.LTString }
	switch {
	case isSame(c.vm, before, after) || c.seen[pair]:
	case slices.ContainsFunc(keys, isNamed):
		c.seen[pair] = true
		for _, key := range keys {
			c.compare(strings.TrimPrefix(path+"."+key.String(), "."), fieldOf(before, key), fieldOf(after, key))
		}
		delete(c.seen, pair)
	default:
		c.changes = append(c.changes, fieldChange{path, after, c.additions(entriesOf(before), entriesOf(after))})
	}
}

// additions returns what a list has gained, if it has lost nothing. Numbers are no list, but a tile or a size.
func (c *comparison) additions(before, after []lua.LValue) (added []lua.LValue) {
	if len(after) == 0 || after[0].Type() == lua.LTNumber {
		return nil
	}
	for _, value := range after {
		if len(before) > 0 && isSame(c.vm, before[0], value) {
			before = before[1:]
		} else {
			added = append(added, value)
		}
	}
	if len(before) > 0 {
		return nil
	}
	return added
}

// keys lists those of either value, each once.
func (c *comparison) keys(a, b lua.LValue) (keys []lua.LValue) {
	if table, ok := a.(*lua.LTable); ok {
		keys = slices.Clone(c.vm.Keys(table))
	}
	if table, ok := b.(*lua.LTable); ok {
		for _, key := range c.vm.Keys(table) {
			if fieldOf(a, key) == lua.LNil {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

func fieldOf(value, key lua.LValue) lua.LValue {
	if table, ok := value.(*lua.LTable); ok {
		return table.RawGet(key)
	}
	return lua.LNil
}

func entriesOf(value lua.LValue) (entries []lua.LValue) {
	for i := 1; fieldOf(value, lua.LNumber(i)) != lua.LNil; i++ {
		entries = append(entries, fieldOf(value, lua.LNumber(i)))
	}
	return entries
}
