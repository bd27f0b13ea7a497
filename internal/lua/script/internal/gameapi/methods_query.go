package gameapi

import (
	lua "github.com/yuin/gopher-lua"

	"colony/ai/nav"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/vm"
	"colony/world"
)

func queryMethods() []method {
	const needs = callback.ReadOnly
	return []method{
		{"tile", needs, free, entityTile},
		{"pos", needs, free, entityPos},
		{"velocity", needs, free, entityVelocity},
		{"health", needs, free, entityHealth},
		{"need", needs, free, entityNeed},
		{"is", needs, free, entityIs},
		{"foe", needs, free, entityFoe},
		{"holder", needs, free, entityHolder},
		{"ends", needs, free, entityEnds},
		{"held", needs, free, entityHeld},
		{"distance", needs, free, entityDistance},
		{"sees", needs, free, entitySees},
		{"nearby", needs, free, entityNearby},
		{"nearest", needs, search, entityNearest},
		{"reaches", needs, moderate, entityReaches},
		{"route", needs, search, entityRoute},
	}
}

func entityTile(c *call, id world.ID) lua.LValue { return convert.FromPoint(c.world.Place(id)) }

func entityPos(c *call, id world.ID) lua.LValue { return convert.FromVec(c.world.Pos(id)) }

func entityVelocity(c *call, id world.ID) lua.LValue {
	body, _ := c.host.Physics.State(id)
	return convert.FromVec(body.Velocity)
}

func entityHealth(c *call, id world.ID) lua.LValue {
	if !c.host.Walkers.Walks(id) {
		return lua.LNil
	}
	if !c.world.Alive(id) {
		return lua.LNumber(0)
	}
	return lua.LNumber(c.host.Life.Health(id))
}

func entityNeed(c *call, id world.ID) lua.LValue {
	level, err := c.host.Life.Need(id, c.textArg(), 0)
	c.check(err)
	return convert.FromFixed(level)
}

func entityIs(c *call, id world.ID) lua.LValue {
	return lua.LBool(c.filters.Matches(id, c.filterArg()))
}

func entityFoe(c *call, id world.ID) lua.LValue { return c.Handles.OfLiving(c.host.Combat.Foe(id)) }

func entityHolder(c *call, id world.ID) lua.LValue { return c.Handles.OfLiving(c.world.Holder(id)) }

func entityEnds(c *call, id world.ID) lua.LValue {
	ends, joined := c.host.Orders.Buildings().Ends(id)
	if !joined {
		return lua.LNil
	}
	list := vm.NewList()
	list.Append(convert.FromPoint(ends[0]))
	list.Append(convert.FromPoint(ends[1]))
	return list
}

func entityHeld(c *call, id world.ID) lua.LValue {
	filter := c.filterArg()
	var held []world.ID
	for _, item := range c.world.Held(id) {
		if c.filters.Matches(item, filter) {
			held = append(held, item)
		}
	}
	return listHandles(c, held)
}

func entityDistance(c *call, id world.ID) lua.LValue {
	return lua.LNumber(c.world.Place(id).Distance(c.placeArg()))
}

func entitySees(c *call, id world.ID) lua.LValue {
	from := c.world.Place(id)
	to := c.placeArg()
	return lua.LBool(from.Distance(to) <= world.SightRange && hasClearLine(c, from, to))
}

func entityNearby(c *call, id world.ID) lua.LValue { return listNearby(c, c.world.Place(id), id) }

func entityNearest(c *call, id world.ID) lua.LValue {
	const defaultTicks = 600
	filter := c.filterArg()
	ticks := c.integerArgOr(defaultTicks, "1,30000")
	if !c.isCreature(id) {
		return lua.LNil
	}
	// A far search costs more, whatever it meets on the way.
	c.VM.Charge(max(ticks-defaultTicks, 0))
	wanted := func(other world.ID) bool {
		return other != id && c.world.Holder(other) == 0 && c.filters.Matches(other, filter)
	}
	return c.Handles.FromValue(c.host.Orders.Nearest(id, nav.CostOf(ticks), wanted))
}

func entityReaches(c *call, id world.ID) lua.LValue {
	to := c.destinationArg()
	walkers := c.host.Walkers
	return lua.LBool(c.isCreature(id) && walkers.View(id).Reaches(walkers.Whereabouts(id), to))
}

func entityRoute(c *call, id world.ID) lua.LValue {
	to := c.destinationArg()
	if !c.isCreature(id) {
		return lua.LNil
	}
	walkers := c.host.Walkers
	steps, cost, found := walkers.View(id).Route(walkers.Whereabouts(id), to, nil)
	if !found {
		return lua.LNil
	}
	c.VM.Charge(len(steps))
	moves := vm.NewList()
	for _, move := range nav.Moves(steps) {
		moves.Append(lua.LString(move))
	}
	tiles := vm.NewList()
	for _, step := range steps {
		tiles.Append(convert.FromPoint(step.To))
	}
	route := c.state.CreateTable(0, 3)
	route.RawSetString("ticks", lua.LNumber(cost.Ticks()))
	route.RawSetString("moves", moves)
	route.RawSetString("tiles", tiles)
	return route
}
