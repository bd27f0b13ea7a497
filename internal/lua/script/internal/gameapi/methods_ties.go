package gameapi

import (
	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/vm"
	"colony/world"
)

func tieMethods() []method {
	return []method{
		{"ties", callback.ReadOnly, moderate, entityTies},
		{"tie", callback.WriteWorld, moderate, entityTie},
		{"untie", callback.WriteWorld, moderate, ifAlive(entityUntie)},
	}
}

func entityTies(c *call, id world.ID) lua.LValue {
	sort := c.textArgOr("")
	if sort != "" {
		c.check(c.host.Life.CheckTie(sort))
	}
	list := vm.NewList()
	for _, tie := range c.host.Life.Ties(id) {
		if sort == "" || tie.Sort == sort {
			entry := c.state.CreateTable(0, 2)
			entry.RawSetString("with", c.Handles.Of(tie.With))
			entry.RawSetString("tie", lua.LString(tie.Sort))
			list.Append(entry)
		}
	}
	return list
}

func entityTie(c *call, id world.ID) lua.LValue {
	other := c.entityArg()
	tied, err := c.host.Life.Tie(id, other, c.textArg())
	c.check(err)
	return lua.LBool(tied)
}

func entityUntie(c *call, id world.ID) { c.host.Life.Untie(id, c.entityArg()) }
