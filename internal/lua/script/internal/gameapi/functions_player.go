package gameapi

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"colony/internal/game/question"
	"colony/internal/lua/script/internal/alert"
	"colony/internal/lua/script/internal/callback"
	"colony/internal/lua/script/internal/convert"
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
	Minor bool
	Ticks int `range:"1,10000000"`
	At    convert.Place
}

func colonyAlert(c *call) lua.LValue {
	key := alertKeyArg(c)
	var spec alertSpec
	c.check(convert.Decode(c.Decoder, c.anyArg(), &spec))
	raised := alert.Alert{
		Key:     key,
		Text:    spec.Text,
		Hint:    spec.Hint,
		Minor:   spec.Minor,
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
