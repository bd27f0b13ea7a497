package gameapi

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
	"colony/internal/machinery"
	"colony/orders"
	"colony/world"
)

func machineMethods() []method {
	return []method{
		{"call_worker", callback.WriteWorld, moderate, ifAlive(entityCallWorker)},
		{"dismiss_worker", callback.WriteWorld, moderate, ifAlive(entityDismissWorker)},
		{"calling", callback.ReadOnly, free, entityCalling},
		{"worker", callback.ReadOnly, free, entityWorker},
	}
}

// machine raises an error unless an entity is a building that is worked.
func (c *call) machine(id world.ID) machinery.Machine {
	machine, isMachine := c.host.Orders.Machines().Get(id)
	if !isMachine {
		c.check(fmt.Errorf("%s is not a building with the field worked", c.world.Kind(id).Name))
	}
	return machine
}

func entityCallWorker(c *call, id world.ID) {
	c.machine(id)
	c.host.Orders.Machines().CallWorker(id, c.integerArgOr(orders.DefaultPriority, "1,9"))
}

func entityDismissWorker(c *call, id world.ID) {
	c.machine(id)
	c.host.Orders.Machines().CallWorker(id, 0)
}

func entityCalling(c *call, id world.ID) lua.LValue { return lua.LBool(c.machine(id).Priority != 0) }

func entityWorker(c *call, id world.ID) lua.LValue { return c.Handles.OfLiving(c.machine(id).Worker) }
