package gameapi

import (
	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/world"
)

// anyCount bounds a number of items, or of eighths of fluid.
const anyCount convert.Bounds = "0,1000000"

// stockFunctions count and move goods and fluid.
func stockFunctions() []function {
	return []function{
		{"stock", callback.ReadOnly, moderate, colonyStock},
		{"take", callback.WriteWorld, costly, colonyTake},
		{"fluid_at", callback.ReadOnly, free, colonyFluidAt},
		{"current_at", callback.ReadOnly, free, colonyCurrentAt},
		{"wind_at", callback.ReadOnly, moderate, colonyWindAt},
		{"move_fluid", callback.WriteWorld, costly, colonyMoveFluid},
		{"foresee_pour", callback.ReadOnly, search, colonyForeseePour},
	}
}

// stockArg reads the name or a tag of an item, and takes the price of going through every entity.
func (c *call) stockArg() string {
	const entitiesPerStep = 8
	word := c.textArg()
	c.check(c.world.Catalog().CheckWord(world.Item, word))
	entities := 0
	for _, kind := range c.world.Catalog().Kinds() {
		entities += c.world.Census(kind)
	}
	c.VM.Charge(entities / entitiesPerStep)
	return word
}

func colonyStock(c *call) lua.LValue { return lua.LNumber(c.host.Orders.InStock(c.stockArg())) }

// colonyTake takes all or nothing, as a price is paid.
func colonyTake(c *call) lua.LValue {
	word := c.stockArg()
	count := c.integerArg(anyCount)
	if c.host.Orders.InStock(word) < count {
		return lua.LFalse
	}
	c.VM.Charge(count)
	c.host.Orders.TakeFromStock(word, count)
	return lua.LTrue
}

func colonyFluidAt(c *call) lua.LValue {
	fill := c.world.Fill(c.placeArg())
	if fill.Level == 0 {
		return lua.LNil
	}
	fluid := c.state.CreateTable(0, 2)
	fluid.RawSetString("id", lua.LString(fill.Fluid.Name))
	fluid.RawSetString("eighths", lua.LNumber(fill.Level))
	return fluid
}

func colonyCurrentAt(c *call) lua.LValue { return convert.FromVec(c.world.Current(c.placeArg())) }

func colonyWindAt(c *call) lua.LValue { return convert.FromVec(c.host.Physics.Wind(c.placeArg())) }

func colonyMoveFluid(c *call) lua.LValue {
	from := c.placeArg()
	to := c.placeArg()
	return lua.LNumber(c.world.MoveFluid(from, to, c.integerArg(anyCount)))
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
