package gameapi

import (
	lua "github.com/yuin/gopher-lua"

	"colony/internal/game/room"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/vm"
	"colony/world"
)

func roomFunctions() []function {
	return []function{{"room_at", callback.ReadOnly, costly, colonyRoomAt}}
}

func roomMethods() []method {
	return []method{{"room", callback.ReadOnly, costly, entityRoom}}
}

func colonyRoomAt(c *call) lua.LValue { return c.newRoom(c.host.Rooms.At(c.placeArg())) }

func entityRoom(c *call, id world.ID) lua.LValue { return c.newRoom(c.host.Life.OwnRoom(id)) }

// newRoom returns nil for no room, or one that is of no sort.
func (c *call) newRoom(found *room.Room) lua.LValue {
	if found == nil || found.Sort == nil {
		return lua.LNil
	}
	owners := vm.NewList()
	for _, id := range c.host.Life.Sleepers(found) {
		owners.Append(c.Handles.OfLiving(id))
	}
	table := c.state.NewTable()
	table.RawSetString("id", lua.LNumber(c.world.Cell(found.Tiles[0])))
	table.RawSetString("sort", lua.LString(found.Sort.Name))
	table.RawSetString("quality", lua.LNumber(found.Quality))
	table.RawSetString("grade", lua.LNumber(1+room.GradeOf(found.Quality)))
	table.RawSetString("text", lua.LString(found.Phrase()))
	table.RawSetString("owners", owners)
	return table
}
