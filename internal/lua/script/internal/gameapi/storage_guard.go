package gameapi

import (
	"errors"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/vm"
)

// storageGuard makes every mod's storage unreadable during a survey. Nothing outside a
// store may hold a table that is inside it, so it is enough to swap out each root.
type storageGuard struct {
	storages  []*lua.LTable
	hidden    []lua.LTable // their contents, between hide and show
	metatable *lua.LTable
}

func newStorageGuard(v *vm.VM, storages []*lua.LTable) *storageGuard {
	refuse := func(*lua.LState) (lua.LValue, error) {
		return nil, errors.New("a type of segment may read nothing but its survey, and not storage")
	}
	return &storageGuard{
		storages:  storages,
		hidden:    make([]lua.LTable, len(storages)),
		metatable: v.NewProxyMetatable(refuse, refuse),
	}
}

// hide must be followed by show before it is called again. One survey cannot start
// another, since its function can ask for no route.
func (g *storageGuard) hide() {
	for i, storage := range g.storages {
		g.hidden[i] = *storage
		*storage = lua.LTable{Metatable: g.metatable}
	}
}

func (g *storageGuard) show() {
	for i, storage := range g.storages {
		*storage = g.hidden[i]
	}
}
