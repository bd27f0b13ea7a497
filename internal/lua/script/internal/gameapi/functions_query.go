package gameapi

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/lua/script/internal/entity"
	"colony/internal/lua/vm"
	"colony/world"
)

func queryFunctions() []function {
	const needs = callback.ReadOnly
	return []function{
		{"tick", needs, free, colonyTick},
		{"size", needs, free, colonySize},
		{"home", needs, moderate, colonyHome},
		{"tile_at", needs, free, colonyTileAt},
		{"solid", needs, free, colonySolid},
		{"seen", needs, free, colonySeen},
		{"clear_line", needs, free, colonyClearLine},
		{"nearby", needs, free, colonyNearby},
		{"count", needs, moderate, colonyCount},
		{"all", needs, moderate, colonyAll},
		{"entity", needs, free, colonyEntity},
	}
}

func colonyTick(c *call) lua.LValue { return lua.LNumber(c.world.Tick()) }

func colonySize(c *call) lua.LValue { return convert.FromPoint(c.world.Bounds().Max.Shift(1, 1)) }

func colonyHome(c *call) lua.LValue { return convert.FromPoint(c.Callbacks.PlaceOf(0)) }

func colonyTileAt(c *call) lua.LValue { return lua.LString(c.world.Substance(c.placeArg()).Name) }

func colonySolid(c *call) lua.LValue { return lua.LBool(c.world.Shape(c.placeArg()).Has(world.Solid)) }

func colonySeen(c *call) lua.LValue { return lua.LBool(c.world.Seen(c.placeArg())) }

func colonyClearLine(c *call) lua.LValue {
	from := c.placeArg()
	to := c.placeArg()
	return lua.LBool(hasClearLine(c, from, to))
}

func hasClearLine(c *call, from, to world.Point) bool {
	if !c.world.Contains(from) || !c.world.Contains(to) {
		return false
	}
	c.VM.Charge(from.Distance(to))
	return world.ClearLine(c.world, from, to)
}

func colonyNearby(c *call) lua.LValue { return listNearby(c, c.placeArg(), 0) }

// listNearby reads a radius and a filter, and lists the entities there, the nearest first.
func listNearby(c *call, centre world.Point, except world.ID) lua.LValue {
	const tilesPerStep = 8
	area := centre.Around(c.integerArg("0,64"))
	filter := c.filterArg()
	c.VM.Charge(area.Width() * area.Height() / tilesPerStep)
	var found []world.ID
	for id := range c.world.Within(area) {
		c.VM.Charge(1)
		if id != except && c.filters.Matches(id, filter) {
			found = append(found, id)
		}
	}
	squaredDistance := func(id world.ID) int {
		p := c.world.Place(id)
		dx, dy := p.X-centre.X, p.Y-centre.Y
		return dx*dx + dy*dy
	}
	slices.SortStableFunc(found, func(a, b world.ID) int { return squaredDistance(a) - squaredDistance(b) })
	return listHandles(c, found)
}

func listHandles(c *call, ids []world.ID) lua.LValue {
	list := vm.NewList()
	for _, id := range ids {
		c.VM.Charge(1)
		list.Append(c.Handles.Of(id))
	}
	return list
}

func colonyCount(c *call) lua.LValue {
	filter := c.filterArg()
	if c.filters.IsOnlyTrait(filter) {
		c.check(fmt.Errorf("%s is a trait, which cannot be counted; ask each creature with :is(%[1]q)", filter))
	}
	count := 0
	for _, kind := range c.world.Catalog().Kinds() {
		if !entity.MatchesKind(kind, filter) {
			continue
		}
		if kind.Class == world.Item {
			count += c.world.Stock(kind)
		} else {
			count += c.world.Census(kind)
		}
	}
	return lua.LNumber(count)
}

// colonyEntity finds the living entity with a name or an id.
func colonyEntity(c *call) lua.LValue {
	if c.upcoming().Type() == lua.LTString {
		return c.Handles.OfLiving(c.world.Named(c.textArg()))
	}
	id, err := convert.ToInteger(c.anyArg(), convert.AnyUnsigned)
	c.check(err)
	return c.Handles.OfLiving(world.ID(id))
}

// colonyAll lists the entities that answer to a word, the oldest first.
func colonyAll(c *call) lua.LValue {
	const entitiesPerStep = 2
	filter := c.filterArg()
	var found []world.ID
	examined := 0
	for _, class := range entity.Classes() {
		for id := range c.world.All(world.Class(class)) {
			examined++
			if c.filters.Matches(id, filter) {
				found = append(found, id)
			}
		}
	}
	c.VM.Charge(examined / entitiesPerStep)
	slices.Sort(found)
	return listHandles(c, found)
}
