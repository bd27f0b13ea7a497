package gameapi

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/machinery"
	"colony/internal/text"
	"colony/world"
)

func changeFunctions() []function {
	const needs = callback.WriteWorld
	return []function{
		{"log", needs, moderate, colonyLog},
		{"set_tile", needs, search, colonySetTile},
		{"set_back", needs, search, colonySetBack},
		{"spawn", needs, costly, colonySpawn},
		{"link", needs, costly, colonyLink},
		{"after", needs, moderate, colonyAfter},
		{"cancel_timer", needs, moderate, colonyCancelTimer},
	}
}

// plainTone is Lua's word for the empty tone.
const plainTone = "plain"

func (c *call) toTone(word string) world.Tone {
	if tones := []string{plainTone, string(world.Good), string(world.Bad)}; !slices.Contains(tones, word) {
		c.check(text.Unknown("tone", word, tones))
	}
	if word == plainTone {
		return world.Plain
	}
	return world.Tone(word)
}

func colonyLog(c *call) lua.LValue {
	if c.state.Get(1).Type() == lua.LTNumber {
		c.state.Replace(1, lua.LString(c.state.Get(1).String()))
	}
	line := c.textArg()
	tone := c.toTone(c.textArgOr(plainTone))
	at := c.Callbacks.PlaceOf(c.Callbacks.Current().Self)
	c.world.Logf(tone, at, "%s", convert.Phrase(line))
	return lua.LNil
}

func colonySetTile(c *call) lua.LValue {
	p := c.placeArg()
	tile, err := c.world.Catalog().Tile(c.textArg())
	c.check(err)
	if !c.world.Contains(p) {
		return lua.LFalse
	}
	c.world.SetTile(p, tile)
	if tile == c.world.Air() {
		c.world.SetFill(p, world.Fill{}) // or tile_at would still say "water"
	}
	return lua.LTrue
}

func colonySetBack(c *call) lua.LValue {
	p := c.placeArg()
	tile, err := c.world.Catalog().Tile(c.textArg())
	c.check(err)
	if !c.world.Contains(p) {
		return lua.LFalse
	}
	c.world.SetBack(p, tile)
	return lua.LTrue
}

// colonySpawn returns nil where there is no room, which is no mistake of the script's.
func colonySpawn(c *call) lua.LValue {
	kind, err := c.world.Catalog().Kind(c.textArg(), world.Creature, world.Item, world.Building)
	c.check(err)
	if machinery.HasEnds(kind) {
		c.check(fmt.Errorf("%s has two ends, and cannot be spawned; use colony.link", kind.Name))
	}
	at := c.placeArg()
	count := c.integerArgOr(1, convert.Bounds(fmt.Sprintf("1,%d", kind.Stack)))
	return c.Handles.OfLiving(c.host.Spawn(kind, at, count))
}

func colonyLink(c *call) lua.LValue {
	kind, err := c.world.Catalog().Kind(c.textArg(), world.Building)
	c.check(err)
	if !machinery.HasEnds(kind) {
		c.check(fmt.Errorf("%s has one end; use colony.spawn", kind.Name))
	}
	from, to := c.placeArg(), c.placeArg()
	if !c.world.Contains(from) || !c.world.Contains(to) || c.host.Orders.Buildings().CheckEnds(kind, from, to) != nil || !c.host.Fits(kind, from) {
		return lua.LNil
	}
	return c.Handles.OfLiving(c.host.Orders.Buildings().SpawnBetween(kind, from, to))
}

func colonyAfter(c *call) lua.LValue { return setTimer(c, 0) }

func colonyCancelTimer(c *call) lua.LValue { return cancelTimer(c, 0) }
