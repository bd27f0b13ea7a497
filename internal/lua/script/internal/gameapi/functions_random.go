package gameapi

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/text"
	"colony/world"
	"colony/world/fixed"
)

func randomFunctions() []function {
	const needs = callback.WriteMemory
	return []function{
		{"random", needs, free, colonyRandom},
		{"pick", needs, free, colonyPick},
		{"new_name", needs, search, colonyNewName},
	}
}

// colonyRandom takes (), (high) or (low, high), as math.random does in Lua.
func colonyRandom(c *call) lua.LValue {
	const (
		bounds     = "-1000000000,1000000000"
		resolution = 1 << 30
	)
	dice := c.Callbacks.Dice()
	if c.state.GetTop() == 0 {
		return lua.LNumber(dice.Below(resolution)) / resolution
	}
	low := 1
	if c.state.GetTop() > 1 {
		low = c.integerArg(bounds)
	}
	high := c.integerArg(bounds)
	if low > high {
		c.check(fmt.Errorf("there is no number from %d up to %d", low, high))
	}
	return lua.LNumber(dice.Between(low, high))
}

// colonyPick draws an entry of a list, or else a name by its weight.
func colonyPick(c *call) lua.LValue {
	table, err := convert.Expect[*lua.LTable](c.anyArg(), "a list, or names with weights")
	c.check(err)
	keys := c.VM.Keys(table)
	if table.Len() > 0 {
		return table.RawGet(keys[c.Callbacks.Dice().Below(len(keys))])
	}
	c.VM.Charge(len(keys))
	i := callback.DrawByWeight(c.Callbacks.Dice(), len(keys), func(i int) fixed.Num {
		weight, err := convert.ToFixed(table.RawGet(keys[i]), convert.AnyWeight)
		c.check(err)
		return weight
	})
	if i < 0 {
		return lua.LNil
	}
	return keys[i]
}

// colonyNewName makes up a name for a kind, unlike those of the living and of an optional list.
func colonyNewName(c *call) lua.LValue {
	const stepsPerName = 50
	kind, err := c.world.Catalog().Kind(c.textArg(), world.Creature)
	c.check(err)
	if !c.host.Life.HasNames(kind) {
		c.check(fmt.Errorf("the creature %s has no names", kind.Name))
	}
	others := text.NameSet{}
	if c.upcoming() != lua.LNil {
		decoder := convert.Decoder{VM: c.VM}
		c.check(decoder.EachListed(c.anyArg(), func(value lua.LValue) error {
			c.VM.Charge(stepsPerName)
			name, err := convert.Expect[lua.LString](value, "a name")
			if err == nil {
				err = world.CheckName(string(name))
			}
			if err == nil {
				others.Add(string(name))
			}
			return err
		}))
	}
	name := c.host.Life.NewName(kind, c.Callbacks.Dice(), others)
	if name != "" {
		return lua.LString(name)
	}
	return lua.LNil
}
