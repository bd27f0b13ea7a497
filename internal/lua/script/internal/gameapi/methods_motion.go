package gameapi

import (
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/ai"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/world"
	"colony/world/fixed"
)

func motionMethods() []method {
	return []method{
		{"mass", callback.ReadOnly, free, entityMass},
		{"grounded", callback.ReadOnly, free, entityGrounded},
		{"push", callback.WriteWorld, free, entityPush},
		{"impulse", callback.WriteWorld, free, entityImpulse},
		{"force", callback.WriteWorld, moderate, entityForce},
		{"glide", callback.WriteWorld, moderate, entityGlide},
	}
}

func entityMass(c *call, id world.ID) lua.LValue {
	if _, hasBody := c.host.Physics.State(id); !hasBody {
		return lua.LNil
	}
	return convert.FromFixed(c.host.Physics.Mass(id))
}

func entityGrounded(c *call, id world.ID) lua.LValue {
	body, _ := c.host.Physics.State(id)
	return lua.LBool(c.isMovable(id) && body.Grounded && !body.Figure.Hovers)
}

func entityPush(c *call, id world.ID) lua.LValue {
	velocity := c.vectorArg("-200,200")
	return c.ifLoose(id, func() { c.host.Physics.Push(id, velocity) })
}

func entityImpulse(c *call, id world.ID) lua.LValue {
	momentum := c.vectorArg("-10000,10000")
	return c.ifLoose(id, func() { c.host.Physics.Impulse(id, momentum) })
}

func entityForce(c *call, id world.ID) lua.LValue {
	force := c.vectorArg("-10000,10000")
	ticks := c.integerArg("0,10000000")
	return c.ifLoose(id, func() { c.host.Physics.SetForce(id, force, ticks) })
}

func (c *call) vectorArg(bounds convert.Bounds) fixed.Vec {
	x := c.numberArg(bounds)
	y := c.numberArg(bounds)
	return fixed.Vec{X: x, Y: y}
}

// ifLoose calls move if an entity can be knocked about, and returns true if so. It never
// returns false, which would fail a released leaf that returns a push. To
// fail is no error, since a blast may well push all that is near it.
func (c *call) ifLoose(id world.ID, move func()) lua.LValue {
	body, hasBody := c.host.Physics.State(id)
	var reason string
	switch {
	case !c.world.Alive(id):
		return lua.LNil
	case body.Deck:
		reason = "is a deck; use glide"
	case c.world.Kind(id).Class == world.Building:
		reason = "is a building"
	case c.world.Holder(id) != 0:
		reason = "is held"
	case !hasBody || body.Trigger:
		reason = "has no body that moves"
	default:
		move()
		return lua.LTrue
	}
	c.Callbacks.Advise(fmt.Sprintf("%s cannot move %s, which %s", c.name, c.world.Title(id), reason))
	return lua.LNil
}

// entityGlide returns a status, so that a leaf can call it on each tick and return that.
func entityGlide(c *call, id world.ID) lua.LValue {
	to, exists := c.positionArg(world.Point.Foot, c.world.Pos)
	speed := c.numberArg("0.01,50")
	if body, _ := c.host.Physics.State(id); !body.Deck {
		c.check(fmt.Errorf("%s has no kinematic body", c.world.Title(id)))
	}
	if slices.Contains(c.world.Kind(id).Components, ai.LinkComponent) {
		c.check(errors.New("a link goes only between its ends, since routes rely on that"))
	}
	if !exists || !c.world.Alive(id) {
		return lua.LString("failure")
	}
	underWay := c.host.Physics.Send(id, to, speed)
	switch {
	case underWay:
		return lua.LString("running")
	case c.world.Pos(id) == to:
		return lua.LString("success")
	}
	return lua.LString("failure")
}
