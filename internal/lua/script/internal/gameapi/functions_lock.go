package gameapi

import (
	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
	"colony/orders"
)

func lockFunctions() []function {
	return []function{
		{"locked", callback.ReadOnly, moderate, colonyLocked},
		{"lock", callback.WriteWorld, search, colonyLock},
		{"unlock", callback.WriteWorld, search, colonyUnlock},
		{"scale_cost", callback.WriteWorld, search, colonyScaleCost},
	}
}

func colonyLocked(c *call) lua.LValue {
	sort := c.textArg()
	lock, err := c.host.Orders.Lock(sort, c.textArg())
	c.check(err)
	return lua.LBool(lock.Locked)
}

func colonyLock(c *call) lua.LValue {
	sort := c.textArg()
	name := c.textArg()
	c.check(c.host.Orders.SetLock(sort, name, orders.Lock{Locked: true, Hint: c.phraseArgOr("")}))
	return lua.LNil
}

func colonyUnlock(c *call) lua.LValue {
	sort := c.textArg()
	c.check(c.host.Orders.SetLock(sort, c.textArg(), orders.Lock{}))
	return lua.LNil
}

func colonyScaleCost(c *call) lua.LValue {
	name := c.textArg()
	c.check(c.host.Orders.ScaleCost(name, c.integerArg("1,1000")))
	return lua.LNil
}
