// Package event calls the handlers of mods: on the world's events, on each tick, at
// the start, and when a timer is due.
//
// To let scripts hear another of the world's events, add a row to [relays]. If a kind
// should have an on_x field for it, add that to [Reactions].
package event

import (
	"colony/internal/game/life"
	"colony/internal/game/signal"
	"colony/internal/game/story"
	"colony/internal/machinery"
	"colony/orders"
	"colony/physics"
	"colony/world"
	"sync"
)

// These events do not come from the world's queue.
const (
	tickEvent   = "tick"
	timerEvent  = "timer"
	startEvent  = "start"
	answerEvent = "answer"
)

// meansField is where a death says by what means it came.
const meansField = "means"

// diedField tells a death from any other end.
const diedField = "died"

// relay says how one of the world's events reaches scripts.
type relay struct {
	name        string // in Lua
	from        world.EventKind
	mutual      bool   // Other hears of it too, as self
	blames      bool   // Other is who did it, and does not hear of it
	amountField string // where scripts find the event's Amount, if they do
	wordField   string // and its Word
}

func relays() []relay {
	return []relay{
		{name: "spawn", from: world.Spawned},
		{name: "death", from: world.Removed, blames: true, wordField: "cause"},
		{name: "hurt", from: life.Harmed, blames: true, amountField: "percent"},
		{name: "land", from: physics.Landed, amountField: "height"},
		{name: "contact", from: physics.ContactBegan, mutual: true, amountField: "force"},
		{name: "contact_end", from: physics.ContactEnded, mutual: true},
		{name: "trigger", from: physics.Entered, mutual: true},
		{name: "trigger_end", from: physics.Left, mutual: true},
		{name: "arrive", from: physics.Arrived},
		{name: "blocked", from: physics.Blocked, mutual: true},
		{name: "switch", from: signal.Switched},
		{name: "fluid", from: signal.FluidChanged},
		{name: "ram", from: machinery.Rammed, mutual: true},
		{name: "deliver", from: machinery.Delivered, mutual: true, amountField: "count", wordField: "item"},
		{name: "consume", from: life.Consumed, mutual: true},
		{name: "meet", from: life.Met, mutual: true, wordField: "how"},
		{name: "down", from: life.WentDown, blames: true},
		{name: "rescue", from: life.Rescued, blames: true},
		{name: "skill", from: life.SkillRose, amountField: "level", wordField: "labour"},
		{name: "work", from: orders.WorkDone, wordField: "labour"},
		{name: "craft", from: orders.Crafted, wordField: "recipe"},
		{name: "turn", from: machinery.Turned, blames: true},
		{name: "goal", from: story.GoalMet, wordField: "goal"},
		{name: "tile_change", from: world.TileChanged},
	}
}

// Outline is an event, and its fields besides those that any event may have.
type Outline struct {
	Name   string
	Fields []string
}

// Outlines lists every event, for checking the manual against.
func Outlines() []Outline {
	outlines := []Outline{{Name: tickEvent}, {Name: timerEvent}, {Name: startEvent}, {answerEvent, answerFields}}
	for _, relay := range relays() {
		outline := Outline{Name: relay.name}
		for _, field := range []string{relay.amountField, relay.wordField} {
			if field != "" {
				outline.Fields = append(outline.Fields, field)
			}
		}
		if relay.mutual {
			outline.Fields = append(outline.Fields, "other")
		}
		if relay.from == world.Removed {
			outline.Fields = append(outline.Fields, meansField, diedField)
		}
		if relay.blames {
			outline.Fields = append(outline.Fields, "by")
		}
		outlines = append(outlines, outline)
	}
	return outlines
}

// eventNames is shared, so do not change its result.
var eventNames = sync.OnceValue(func() (names []string) {
	for _, outline := range Outlines() {
		names = append(names, outline.Name)
	}
	return names
})
