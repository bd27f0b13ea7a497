package gameapi

import (
	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/vm"
	"colony/world"
)

func expeditionFunctions() []function {
	return []function{
		{"barriers", callback.ReadOnly, moderate, colonyBarriers},
		{"has_rank", callback.ReadOnly, free, colonyHasRank},
		{"has_boon", callback.ReadOnly, free, colonyHasBoon},
		{"open_boons", callback.WriteMemory, search, colonyOpenBoons},
		{"gain_boon", callback.WriteWorld, moderate, colonyGainBoon},
		{"reveal", callback.WriteWorld, search, colonyReveal},
	}
}

func colonyBarriers(c *call) lua.LValue {
	list := vm.NewList()
	for _, barrier := range c.host.Story.Barriers() {
		table := c.state.NewTable()
		table.RawSetString("kind", lua.LString(barrier.Kind))
		table.RawSetString("label", lua.LString(barrier.Label))
		table.RawSetString("top", lua.LNumber(barrier.Top))
		table.RawSetString("bottom", lua.LNumber(barrier.Bottom))
		table.RawSetString("reached", lua.LBool(barrier.Reached))
		table.RawSetString("crossed", lua.LBool(barrier.Crossed))
		list.Append(table)
	}
	return list
}

func colonyHasRank(c *call) lua.LValue {
	rank, err := c.host.Story.Rules().RankNamed(c.textArg())
	c.check(err)
	return lua.LBool(c.host.Story.HasRank(rank.Name))
}

func colonyHasBoon(c *call) lua.LValue {
	boon, err := c.host.Story.Rules().Boon(c.textArg())
	c.check(err)
	return lua.LBool(c.host.Story.HasBoon(boon.Name))
}

func colonyOpenBoons(c *call) lua.LValue {
	const stepsPerBoon = 100
	boons := c.host.Story.Rules().Boons
	c.VM.Charge(stepsPerBoon * len(boons))
	list := vm.NewList()
	for _, boon := range boons {
		if c.host.Story.HasBoon(boon.Name) || boon.Matters != nil && !boon.Matters() {
			continue
		}
		table := c.state.NewTable()
		table.RawSetString("id", lua.LString(boon.Name))
		table.RawSetString("label", lua.LString(boon.Label))
		table.RawSetString("about", lua.LString(boon.About))
		list.Append(table)
	}
	return list
}

func colonyGainBoon(c *call) lua.LValue {
	boon, err := c.host.Story.Rules().Boon(c.textArg())
	c.check(err)
	return lua.LBool(c.host.Story.GainBoon(boon))
}

func colonyReveal(c *call) lua.LValue {
	area := c.placeArg().Around(c.integerArgOr(world.SightRange, "0,32"))
	c.world.Reveal(area)
	return lua.LNil
}
