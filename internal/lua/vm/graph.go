package vm

import (
	"fmt"
	"iter"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

type entry struct{ key, value lua.LValue }

// A graph is the tables that can be reached from one, breadth first. Equal data
// gives the same order, however it was built.
type graph struct {
	tables  []*lua.LTable
	entries [][]entry           // of each table, sorted
	places  map[*lua.LTable]int // of each table in tables
	size    int                 // as a store counts it
}

// walk maps the tables under root, except those for which skip, if given, is true.
// Their size is counted only to just past what a store may hold, so that it
// cannot overflow.
func walk(root *lua.LTable, skip func(*lua.LTable) bool) graph {
	g := graph{tables: []*lua.LTable{root}, places: map[*lua.LTable]int{root: 0}}
	for i := 0; i < len(g.tables); i++ {
		table := g.tables[i]
		keys := sortedKeys(table)
		entries := make([]entry, len(keys))
		g.grow(tableSize + slotSize*table.Len())
		for j, key := range keys {
			value := table.RawGet(key)
			entries[j] = entry{key, value}
			g.grow(sizeOfEntry(key, value))
			if inner, ok := value.(*lua.LTable); ok && (skip == nil || !skip(inner)) {
				g.add(inner)
			}
		}
		g.entries = append(g.entries, entries)
	}
	return g
}

func (g *graph) add(table *lua.LTable) {
	if _, known := g.places[table]; !known {
		g.places[table] = len(g.tables)
		g.tables = append(g.tables, table)
	}
}

func (g *graph) grow(size int) {
	g.size = min(g.size+size, maxStoreSize+1)
}

// steps is the price of walking and copying the graph.
func (g *graph) steps() int {
	steps := g.size / entrySize
	for _, table := range g.tables {
		steps += removedKeys(table)
	}
	return steps
}

// placeOf finds a value among the graph's tables.
func (g *graph) placeOf(value lua.LValue) (place int, found bool) {
	if table, ok := value.(*lua.LTable); ok {
		place, found = g.places[table]
	}
	return place, found
}

// children yields those of the graph's tables that table i holds, once for each entry.
func (g *graph) children(i int) iter.Seq[*lua.LTable] {
	return func(yield func(*lua.LTable) bool) {
		for _, e := range g.entries[i] {
			place, found := g.placeOf(e.value)
			if found && !yield(g.tables[place]) {
				return
			}
		}
	}
}

// redirected returns one table's entries, with targets in place of the graph's tables.
func (g *graph) redirected(targets []*lua.LTable, i int) []entry {
	entries := slices.Clone(g.entries[i])
	for j, e := range entries {
		if place, found := g.placeOf(e.value); found {
			entries[j].value = targets[place]
		}
	}
	return entries
}

// copyInto rebuilds one of targets, which may be the graph's own table, from
// the redirected entries.
func (g *graph) copyInto(targets []*lua.LTable, i int) {
	*targets[i] = *newTable()
	for _, e := range g.redirected(targets, i) {
		targets[i].RawSet(e.key, e.value)
	}
}

// walkStorable is walk for tables on their way into a store. It refuses what a store cannot hold.
func walkStorable(root *lua.LTable, skip func(*lua.LTable) bool) (graph, error) {
	g := walk(root, skip)
	for i, table := range g.tables {
		if table.Metatable != lua.LNil && storeOf(table) == nil {
			return graph{}, errMetatable
		}
		for _, e := range g.entries[i] {
			if err := checkPlain(e.key, e.value); err != nil {
				return graph{}, err
			}
		}
	}
	if g.size > maxStoreSize {
		return graph{}, errStoreFull
	}
	return g, nil
}

func checkPlain(key, value lua.LValue) error {
	if !isScalar(key) {
		return fmt.Errorf("storage and memory cannot use a %s as a key; use a string or a number", key.Type())
	}
	if !isScalar(value) && !isHandle(value) && value.Type() != lua.LTTable {
		return fmt.Errorf("storage and memory cannot keep a %s in %s; "+
			"they hold only booleans, numbers, strings, creatures, things and tables of those",
			value.Type(), describe(key))
	}
	return nil
}
