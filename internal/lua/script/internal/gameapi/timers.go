package gameapi

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/event"
	"colony/world"
)

// setTimer is entity:after, or colony.after if self is zero.
func setTimer(c *call, self world.ID) lua.LValue {
	const shiftedPerStep = 100 // timers, to make room in the queue
	due := c.world.Tick() + c.integerArg("1,10000000")
	timer := timerArgs(c, self)
	if !c.Timers.IsSet(timer) && c.Timers.Len() >= event.MaxTimers {
		makeRoomForTimer(c)
	}
	c.VM.Charge(c.Timers.Len() / shiftedPerStep)
	c.Timers.Set(timer, due)
	return lua.LNil
}

func makeRoomForTimer(c *call) {
	const checkedPerStep = 10
	c.VM.Charge(c.Timers.Len() / checkedPerStep)
	c.Timers.CancelDead(c.world)
	if c.Timers.Len() >= event.MaxTimers {
		c.check(fmt.Errorf("there can be at most %d timers", event.MaxTimers))
	}
}

// cancelTimer is entity:cancel_timer, or colony.cancel_timer if self is zero.
func cancelTimer(c *call, self world.ID) lua.LValue {
	return lua.LBool(c.Timers.Cancel(timerArgs(c, self)))
}

// timerArgs reads the name of a handler, and a tile if one is given.
func timerArgs(c *call, self world.ID) event.Timer {
	handler, err := c.Timers.FindHandler(c.textArg())
	c.check(err)
	timer := event.Timer{Handler: handler.Name, Self: self, At: event.Nowhere}
	if c.upcoming() != lua.LNil {
		timer.At = c.placeArg()
	}
	return timer
}
