package gameapi

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/alert"
	"colony/internal/lua/script/internal/convert"
	"colony/world"
)

func colonyAnnounce(c *call) lua.LValue {
	incident := c.textArg()
	sentence := convert.Phrase(c.textArg())
	c.check(c.Announcements.Add(alert.Announcement{Incident: incident, Text: sentence, At: c.placeArg()}, *c.Incidents))
	return lua.LNil
}

func entityWindUp(c *call, id world.ID) {
	const widest = 64
	ticks := c.integerArg("1,600")
	from := c.placeArg()
	to := from
	if c.upcoming() != lua.LNil {
		to = c.placeArg()
	}
	area := world.Span(from, to).Clip(c.world.Bounds())
	if area.Width() > widest || area.Height() > widest {
		c.check(fmt.Errorf("the corners must be less than %d tiles apart", widest))
	}
	if area.Width() > 0 && area.Height() > 0 {
		c.host.Combat.BeginWindUp(id, ticks, area)
	}
}
