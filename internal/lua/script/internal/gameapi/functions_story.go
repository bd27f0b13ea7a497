package gameapi

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/game/life"
	"colony/internal/game/story"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
)

func storyFunctions() []function {
	return []function{
		{"story", callback.ReadOnly, free, colonyStory},
		{"depth", callback.ReadOnly, free, colonyDepth},
		{"wealth", callback.ReadOnly, search, colonyWealth},
		{"deed_count", callback.ReadOnly, moderate, colonyDeedCount},
		{"due", callback.ReadOnly, moderate, colonyDue},
		{"ready", callback.WriteMemory, costly, colonyReady},
		{"deed", callback.WriteWorld, moderate, colonyDeed},
		{"fire", callback.WriteWorld, search, colonyFire},
		{"chronicle", callback.WriteWorld, moderate, colonyChronicle},
		{"chapter", callback.WriteWorld, moderate, colonyChapter},
		{"win", callback.WriteWorld, moderate, ending(story.Won)},
		{"lose", callback.WriteWorld, moderate, ending(story.Lost)},
	}
}

func colonyStory(c *call) lua.LValue {
	s := c.host.Story
	table := c.state.NewTable()
	set := func(field, value string) {
		if value != "" {
			table.RawSetString(field, lua.LString(value))
		}
	}
	set("start", s.Start())
	set("saga", s.Saga())
	set("difficulty", s.Difficulty())
	set("surface", s.Surface())
	set("road", s.OnlyRoad())
	set("outcome", string(s.Outcome()))
	set("seed", strconv.FormatUint(c.world.Seed(), 10)) // a number of Lua's cannot hold every seed
	table.RawSetString("rank", lua.LNumber(len(s.Ranks())))
	table.RawSetString("needs", lua.LBool(c.host.Life.NeedsEnabled))
	return table
}

func colonyDepth(c *call) lua.LValue { return lua.LNumber(c.host.Story.Depth()) }

func colonyWealth(c *call) lua.LValue { return lua.LNumber(c.host.Story.Wealth()) }

func colonyDeedCount(c *call) lua.LValue {
	count, err := c.host.Story.DeedCount(c.textArg())
	c.check(err)
	return lua.LNumber(count)
}

func colonyDeed(c *call) lua.LValue {
	name := c.textArg()
	c.check(c.host.Story.AddDeed(name, c.integerArgOr(1, "0,1000000")))
	return lua.LNil
}

func colonyDue(c *call) lua.LValue {
	name := c.textArg()
	c.check(c.host.Story.CheckEvent(name))
	if tick, announced := c.host.Story.Due(name); announced {
		return lua.LNumber(tick - c.world.Tick())
	}
	return lua.LNil
}

// colonyReady needs more than to read, so that the condition which it calls cannot call it.
func colonyReady(c *call) lua.LValue {
	name := c.textArg()
	c.check(c.host.Story.CheckEvent(name))
	return lua.LBool(c.host.Story.Ready(name))
}

// colonyFire returns false if the event cannot come now, which is no mistake of the script's.
func colonyFire(c *call) lua.LValue {
	name := c.textArg()
	c.check(c.host.Story.CheckEvent(name))
	firing := story.Firing{Strength: c.integerArgOr(0, "1,10000")}
	if c.upcoming() != lua.LNil {
		firing.At = new(c.placeArg())
	}
	return lua.LBool(c.host.HasRoom() && c.host.Story.Fire(name, firing) == nil)
}

// newsSpec is the table of colony.chronicle.
type newsSpec struct {
	Weight int `range:"0,2"`
	Who    convert.Place
	At     convert.Place
	Thread string
}

func defaultNews() newsSpec { return newsSpec{Weight: int(life.Notable)} }

func colonyChronicle(c *call) lua.LValue {
	sentence := sentenceArg(c)
	spec := defaultNews()
	if c.upcoming() != lua.LNil {
		c.check(convert.Decode(c.Decoder, c.anyArg(), &spec))
	}
	if spec.Who.Tile != nil {
		c.check(errors.New("who: expected a creature, not a tile"))
	}
	news := story.News{Text: sentence, Weight: life.Weight(spec.Weight), Who: spec.Who.Entity, Thread: spec.Thread}
	if place := cmp.Or(spec.At, spec.Who); place != (convert.Place{}) {
		if at := tileOf(c, place); c.world.Contains(at) {
			news.At = &at
		}
	}
	return lua.LBool(c.host.Story.AddToChronicle(news))
}

func colonyChapter(c *call) lua.LValue { return lua.LBool(c.host.Story.BeginChapter(sentenceArg(c))) }

func ending(outcome story.Outcome) func(*call) lua.LValue {
	return func(c *call) lua.LValue {
		c.host.Story.End(outcome, sentenceArg(c))
		return lua.LNil
	}
}

func sentenceArg(c *call) string {
	sentence := convert.Phrase(c.textArg())
	if strings.TrimSpace(sentence) == "" {
		c.check(errors.New("expected a sentence, not empty text"))
	}
	return sentence
}
