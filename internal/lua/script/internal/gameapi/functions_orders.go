package gameapi

import (
	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
	"colony/orders"
	"colony/world"
)

func orderFunctions() []function {
	return []function{
		{"set_alarm", callback.WriteWorld, search, colonySetAlarm},
		{"give_order", callback.WriteWorld, search, colonyGiveOrder},
	}
}

func colonySetAlarm(c *call) lua.LValue {
	on := c.boolArg()
	changes := c.host.Combat.Alarm() != on
	if changes {
		c.host.Combat.SetAlarm(on)
	}
	return lua.LBool(changes)
}

func colonyGiveOrder(c *call) lua.LValue {
	kind, err := world.Find("kind of order", c.textArg(), c.host.Orders.Kinds(), func(k *orders.Kind) string { return k.Name })
	c.check(err)
	at := c.placeArg()
	if !c.world.Contains(at) {
		return lua.LFalse
	}
	draft, err := c.host.Orders.DraftOrder(kind, at.Around(0), false)
	if err != nil || len(draft.Tiles()) == 0 {
		return lua.LFalse
	}
	c.host.Orders.Place(draft)
	return lua.LTrue
}
