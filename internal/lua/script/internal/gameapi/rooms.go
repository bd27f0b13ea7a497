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

func colonyRoomAt(c *call) lua.LValue {
	found := c.host.Rooms.At(c.placeArg())
	if found == nil || found.Sort == nil {
		return lua.LNil
	}
	owners := vm.NewList()
	for _, id := range c.host.Life.Sleepers(found) {
		owners.Append(c.Handles.OfLiving(id))
	}
	told := c.state.NewTable()
	told.RawSetString("id", lua.LNumber(c.world.Cell(found.Tiles[0])))
	told.RawSetString("sort", lua.LString(found.Sort.Name))
	told.RawSetString("quality", lua.LNumber(found.Quality))
	told.RawSetString("grade", lua.LNumber(1+room.GradeOf(found.Quality)))
	told.RawSetString("text", lua.LString(found.Phrase()))
	told.RawSetString("owners", owners)
	return told
}

func entityRoom(c *call, id world.ID) lua.LValue {
	if own := c.host.Life.OwnRoom(id); own != nil {
		return lua.LString(own.Phrase())
	}
	return lua.LString("")
}
