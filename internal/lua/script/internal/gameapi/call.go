package gameapi

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/entity"
	"colony/internal/lua/script/internal/event"
	"colony/world"
	"colony/world/fixed"
)

// call is one call of a function or a method. Each of its xArg methods reads the next
// argument. A mistake raises a Lua error that names the function.
type call struct {
	*Env
	state *lua.LState
	name  string // of the function
	read  int    // how many arguments have been read
}

// begin raises an error unless the running script has some access, and takes the price.
func (c *call) begin(needs callback.Access, steps int) {
	if !c.Callbacks.InCall() {
		c.state.RaiseError("%s works only in a function that the game calls, not while a mod loads", c.name)
	}
	c.check(accessError(c.Callbacks.Current().Access, needs))
	c.VM.Charge(steps)
}

func accessError(has, needs callback.Access) error {
	switch {
	case has >= needs:
		return nil
	case has == callback.SurveyOnly:
		return errors.New("a type of segment may read nothing but its survey")
	case needs == callback.WriteWorld:
		return errors.New("this function only looks, and cannot change the world; do that in a leaf or a handler")
	}
	return errors.New("a preview calls this function, so it cannot draw lots")
}

// check raises err in the script, unless it is nil. It then does not return.
func (c *call) check(err error) {
	if err != nil {
		c.state.RaiseError("%s: %s", c.name, err)
	}
}

// upcoming returns the next argument without reading it.
func (c *call) upcoming() lua.LValue { return c.state.Get(c.read + 1) }

func (c *call) anyArg() lua.LValue {
	c.read++
	return c.state.Get(c.read)
}

func (c *call) textArg() string {
	s, err := convert.Expect[lua.LString](c.anyArg(), "text")
	c.check(err)
	return string(s)
}

func (c *call) textArgOr(fallback string) string {
	if c.upcoming() == lua.LNil {
		c.read++
		return fallback
	}
	return c.textArg()
}

// phraseArgOr reads text that the player will see.
func (c *call) phraseArgOr(fallback string) string { return convert.Phrase(c.textArgOr(fallback)) }

// filterArg reads a word that picks out entities. Left out, it picks them all.
func (c *call) filterArg() string {
	filter := c.textArgOr("")
	c.check(c.filters.Check(filter))
	return filter
}

func (c *call) boolArg() bool {
	b, err := convert.Expect[lua.LBool](c.anyArg(), "true or false")
	c.check(err)
	return bool(b)
}

func (c *call) integerArg(bounds convert.Bounds) int {
	n, err := convert.ToInteger(c.anyArg(), bounds)
	c.check(err)
	return int(n)
}

func (c *call) integerArgOr(fallback int, bounds convert.Bounds) int {
	if c.upcoming() == lua.LNil {
		c.read++
		return fallback
	}
	return c.integerArg(bounds)
}

func (c *call) numberArg(bounds convert.Bounds) fixed.Num {
	n, err := convert.ToFixed(c.anyArg(), bounds)
	c.check(err)
	return n
}

func (c *call) entityArg() world.ID {
	value := c.anyArg()
	id, ok := entity.ID(value)
	if !ok {
		c.check(fmt.Errorf("expected a creature, an item or a building, not %s", convert.Describe(value)))
	}
	return id
}

// placeArg reads a tile, two numbers, or an entity. An entity that is gone gives a
// tile outside every map.
func (c *call) placeArg() world.Point {
	if c.upcoming().Type() == lua.LTNumber {
		x := c.integerArg(convert.AnyFixed)
		y := c.integerArg(convert.AnyFixed)
		return world.Pt(x, y)
	}
	value := c.anyArg()
	if value.Type() == lua.LTTable {
		p, err := convert.ToPoint(value)
		c.check(err)
		return p
	}
	id, ok := entity.ID(value)
	if !ok {
		c.check(fmt.Errorf("expected a tile such as {3, 5}, or an entity, not %s", convert.Describe(value)))
	}
	if !c.world.Exists(id) {
		return event.Nowhere
	}
	return c.world.Place(id)
}

// destinationArg is placeArg, but for a creature in the air it is where that will land.
func (c *call) destinationArg() world.Point {
	if id, ok := entity.ID(c.upcoming()); ok && c.world.Alive(id) {
		c.read++
		p, _ := c.host.Walkers.Locate(ai.Entity(id))
		return p
	}
	return c.placeArg()
}
