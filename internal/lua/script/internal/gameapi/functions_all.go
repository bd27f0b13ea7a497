package gameapi

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/entity"
	"colony/world"
)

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
