package gameapi

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/convert"
	"colony/internal/text"
	"colony/world"
)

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
	if name := c.host.Life.NewName(kind, c.Callbacks.Dice(), others); name != "" {
		return lua.LString(name)
	}
	return lua.LNil
}
