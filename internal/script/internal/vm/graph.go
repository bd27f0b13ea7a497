package vm

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

// A graph is the tables that can be reached from one, breadth first. Equal data
// gives the same order, however it was built.
type graph struct {
	tables []*lua.LTable
	keys   [][]lua.LValue      // of each table, sorted
	places map[*lua.LTable]int // of each table in tables
	size   int                 // by the tariff of stores
}

// walk maps the tables under root. Their size is counted only to just past what
// a store may hold, so that it cannot overflow.
func walk(root *lua.LTable) graph {
	g := graph{tables: []*lua.LTable{root}, places: map[*lua.LTable]int{root: 0}}
	for i := 0; i < len(g.tables); i++ {
		table := g.tables[i]
		g.keys = append(g.keys, sortedKeys(table))
		g.grow(tableSize + slotSize*table.Len())
		for _, key := range g.keys[i] {
			value := table.RawGet(key)
			g.grow(sizeOfEntry(key, value))
			if inner, ok := value.(*lua.LTable); ok {
				if _, known := g.places[inner]; !known {
					g.places[inner] = len(g.tables)
					g.tables = append(g.tables, inner)
				}
			}
		}
	}
	return g
}

func (g *graph) grow(size int) {
	g.size = min(g.size+size, maxStoreSize+1)
}

// transfer writes each table's entries into its destination, which may be the
// table itself, so that they refer to each other. It returns the first.
func (g *graph) transfer(destination func(*lua.LTable) *lua.LTable) *lua.LTable {
	targets := make([]*lua.LTable, len(g.tables))
	for i, table := range g.tables {
		targets[i] = destination(table)
	}
	for i, table := range g.tables {
		for _, key := range g.keys[i] {
			value := table.RawGet(key)
			if inner, ok := value.(*lua.LTable); ok {
				value = targets[g.places[inner]]
			}
			targets[i].RawSet(key, value)
		}
	}
	return targets[0]
}

// survey is walk for tables on their way into a store, which must be fit for it.
func survey(root *lua.LTable) (graph, error) {
	g := walk(root)
	for i, table := range g.tables {
		if table.Metatable != lua.LNil && storeOf(table) == nil {
			return graph{}, errMetatable
		}
		for _, key := range g.keys[i] {
			if err := checkPlain(key, table.RawGet(key)); err != nil {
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
		return fmt.Errorf("storage and memory cannot keep a %s in %s; they hold only booleans, numbers, strings, creatures, things and tables of those",
			value.Type(), describe(key))
	}
	return nil
}
