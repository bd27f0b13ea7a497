package gameapi

import (
	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
)

func pourFunctions() []function {
	return []function{{"foresee_pour", callback.ReadOnly, search, colonyForeseePour}}
}

func colonyForeseePour(c *call) lua.LValue {
	const cellsPerStep = 64
	from := c.placeArg()
	to := c.placeArg()
	pour := c.host.Floods.ForeseePour(from, to)
	c.VM.Charge(pour.Visits + c.world.Cells()/cellsPerStep)
	result := c.state.CreateTable(0, 2)
	result.RawSetString("returns", lua.LBool(pour.Returns))
	if pour.Harm != "" {
		result.RawSetString("harm", lua.LString(pour.Harm))
	}
	return result
}
