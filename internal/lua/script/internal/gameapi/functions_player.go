package gameapi

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/game/price"
	"colony/internal/game/question"
	"colony/internal/lua/script/internal/alert"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
	"colony/internal/text"
	"colony/world"
)

// playerFunctions put something before the player.
func playerFunctions() []function {
	const needs = callback.WriteWorld
	return []function{
		{"ask", needs, search, colonyAsk},
		{"cancel_question", needs, moderate, colonyCancelQuestion},
		{"alert", needs, moderate, colonyAlert},
		{"clear_alert", needs, moderate, colonyClearAlert},
		{"announce", needs, moderate, colonyAnnounce},
		{"duration", callback.ReadOnly, free, colonyDuration},
		{"noun", callback.ReadOnly, moderate, colonyNoun},
	}
}

// questionSpec is the table of colony.ask.
type questionSpec struct {
	Title   string
	Text    string            `lua:"required"`
	Options []question.Option `lua:"required"`
	Default int               `range:"1,9"`
	Ticks   int               `range:"1,1000000"`
	Handler string
	At      convert.Place
}

func defaultQuestion() questionSpec { return questionSpec{Ticks: 120 * world.TicksPerSecond} }

func colonyAsk(c *call) lua.LValue {
	spec := defaultQuestion()
	c.check(convert.Decode(c.Decoder, c.anyArg(), &spec))
	for _, option := range spec.Options {
		chargeTerms(c, option.Terms, 1)
		for _, offer := range option.List {
			chargeTerms(c, offer.Terms, offer.Most)
		}
	}
	id, err := c.host.Questions.Ask(question.Question{
		Title:   spec.Title,
		Text:    spec.Text,
		Options: spec.Options,
		Default: spec.Default,
		Expires: c.world.Tick() + spec.Ticks,
		Handler: spec.Handler,
		Subject: spec.At.Entity,
		At:      tileOf(c, spec.At),
	})
	c.check(err)
	return lua.LNumber(id)
}

// chargeTerms pays for looking up each name, and for the stacks that may have to be made.
func chargeTerms(c *call, terms price.Terms, times int) {
	const perName, perStack = 200, 50
	c.VM.Charge(perName * (len(terms.Cost) + len(terms.Needs) + len(terms.Gives)))
	c.VM.Charge(perStack * min(c.host.Till.Stacks(price.Terms{}.Plus(terms, times)), price.MaxStacks))
}

// tileOf returns home for a place that is not given, or is an entity that is gone.
func tileOf(c *call, place convert.Place) world.Point {
	if place.Tile == nil {
		return c.Callbacks.PlaceOf(place.Entity)
	}
	if !c.world.Contains(*place.Tile) {
		c.check(fmt.Errorf("at: %v is outside the map", *place.Tile))
	}
	return *place.Tile
}

func colonyCancelQuestion(c *call) lua.LValue {
	return lua.LBool(c.host.Questions.Cancel(c.integerArg("0,2000000000")))
}

// alertSpec is the table of colony.alert.
type alertSpec struct {
	Text  string `lua:"required" shorthand:"true"`
	Hint  string
	Tone  string
	Ticks int `range:"1,10000000"`
	At    convert.Place
}

func defaultAlert() alertSpec { return alertSpec{Tone: string(world.Bad)} }

func colonyAlert(c *call) lua.LValue {
	key := alertKeyArg(c)
	spec := defaultAlert()
	c.check(convert.Decode(c.Decoder, c.anyArg(), &spec))
	raised := alert.Alert{
		Key:     key,
		Text:    spec.Text,
		Hint:    spec.Hint,
		Tone:    c.toTone(spec.Tone),
		Subject: spec.At.Entity,
		At:      tileOf(c, spec.At),
	}
	if spec.Ticks > 0 {
		raised.Until = c.world.Tick() + spec.Ticks
	}
	c.check(c.Alerts.Raise(raised))
	return lua.LNil
}

func colonyClearAlert(c *call) lua.LValue { return lua.LBool(c.Alerts.Clear(alertKeyArg(c))) }

func alertKeyArg(c *call) alert.Key {
	return alert.Key{Mod: c.CallingMod(), ID: convert.Phrase(c.textArg())}
}

func colonyDuration(c *call) lua.LValue {
	ticks := c.integerArg("-2000000000,2000000000")
	return lua.LString(text.Duration(max(0, ticks) / world.TicksPerSecond))
}

func colonyNoun(c *call) lua.LValue {
	kind, err := c.world.Catalog().Kind(c.textArg())
	c.check(err)
	return lua.LString(kind.Noun(c.integerArgOr(1, "0,2000000000")))
}

func colonyAnnounce(c *call) lua.LValue {
	incident := c.textArg()
	sentence := convert.Phrase(c.textArg())
	c.check(c.Announcements.Add(alert.Announcement{Incident: incident, Text: sentence, At: c.placeArg()}, *c.Incidents))
	return lua.LNil
}
