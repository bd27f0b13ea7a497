package gameapi

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/world"
)

func signalMethods() []method {
	return []method{
		{"wired", callback.ReadOnly, free, entityWired},
		{"tuning", callback.ReadOnly, free, entityTuning},
		{"switch", callback.WriteWorld, moderate, entitySwitch},
		{"tune", callback.WriteWorld, moderate, entityTune},
	}
}

func entityOn(env *Env, id world.ID) lua.LValue { return lua.LBool(env.host.Signals.On(id)) }

func entityWired(c *call, id world.ID) lua.LValue { return lua.LBool(c.host.Signals.Wired(id)) }

func entitySwitch(c *call, id world.ID) lua.LValue {
	signals := c.host.Signals
	on := c.boolArg()
	if !signals.Spec(c.world.Kind(id)).Source {
		c.check(fmt.Errorf("%s is no source; declare it with signal = { source = true }", c.world.Title(id)))
	}
	if c.world.Alive(id) && signals.On(id) != on {
		c.VM.Charge(moderate * signals.Outputs(id))
		signals.Switch(id, on)
	}
	return lua.LNil
}

func entityTuning(c *call, id world.ID) lua.LValue {
	tuning := c.host.Signals.Tuning(id)
	table := c.state.CreateTable(0, 2)
	table.RawSetString("all", lua.LBool(tuning.All))
	table.RawSetString("delay", lua.LNumber(tuning.Delay))
	return table
}

func entityTune(c *call, id world.ID) lua.LValue {
	signals := c.host.Signals
	tuning := signals.Tuning(id)
	c.check(convert.Decode(c.Decoder, c.anyArg(), &tuning))
	if !signals.Spec(c.world.Kind(id)).Target {
		c.check(fmt.Errorf("%s is no target; declare it with signal = { target = true }", c.world.Title(id)))
	}
	if c.world.Alive(id) {
		signals.Tune(id, tuning)
	}
	return lua.LNil
}
