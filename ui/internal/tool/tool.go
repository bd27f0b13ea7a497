// Package tool gives commands by pointing at the map.
//
// A [Tool] is a command with all but its place chosen. The [Placer] holds the one
// in use, which collects its corners and options, previews itself, and writes its line.
// What a tool asks for follows from its command's declaration, so a new command that
// takes a tile or an area needs no code here. Wiring, copying and stamping are the other sorts of [InUse].
// A tool that gives an order leaves a [lastOrder], for the keys that repeat it.
package tool

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"colony/internal/sim/command"
	"colony/internal/sim/command/arg"
	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/ui/internal/describe"
	"colony/ui/internal/keymap"
	"colony/ui/internal/settings"
	"colony/world"
)

// Tool is a command that is given by pointing at the map.
type Tool struct {
	Usage   command.Usage
	Action  keymap.Action // that picks it up; it may have no keys
	Name    string
	Object  string      // what is chosen before the place, if anything: a kind, or a creature's id
	Ghost   *world.Look // what it builds, or marks a tile with
	Size    world.Point // of a building
	OneTile bool        // it takes a tile, and not two corners
	Link    bool        // it joins its two corners, and has no preview

	places func(view.Reader) []world.Point // if set, the few tiles that it can be used on, which the cursor jumps between

	movesCreature bool // so it counts no tiles, and cannot be undone
}

// For returns the tool of a command.
func For(usage command.Usage) Tool {
	return Tool{
		Usage:   usage,
		Action:  keymap.ForCommand(usage),
		Name:    usage.Control.Label,
		OneTile: usage.Shape() == command.OneTile,
		places:  placesByVerb[usage.Verb],
	}
}

var placesByVerb = map[string]func(view.Reader) []world.Point{"pull": view.Reader.Levers}

// ForObject returns the tool of a command that builds, spawns or marks something.
func ForObject(verb, object, name string, ghost *world.Look) Tool {
	t := For(keymap.MustUsage(verb))
	t.Object = object
	t.Name = name
	t.Ghost = ghost
	return t
}

// Move returns the tool that sends a creature somewhere.
func Move(f view.Figure) Tool {
	t := ForObject("move", fmt.Sprint(f.ID), "Move "+describe.Name(f), nil)
	t.movesCreature = true
	return t
}

// Guard returns the tool that posts a squad.
func Guard(squad string) Tool {
	t := ForObject("guard", squad, "Post "+squad, nil)
	t.Usage.Control.Note = "All of the squad stand guard, armed or not."
	t.Usage.Control.Once = true // a squad has one post
	return t
}

// Forcible reports whether the safety check can be skipped.
func (t Tool) Forcible() bool { return t.Usage.Takes(arg.ForceRole) }

func (t Tool) isBuilding() bool { return t.Size != world.Point{} }

// Orders are the game's own tools that need nothing chosen first, as the menu lists them.
var Orders = declaredOrders()

func declaredOrders() (tools []Tool) {
	for _, usage := range command.Controls() {
		if !usage.Sandbox && usage.Direct() && usage.Shape() != command.NoPlace {
			tools = append(tools, For(usage))
		}
	}
	return tools
}

// modOrders returns a tool for each kind of order that mods have declared. One keeps
// its key only if neither the game nor an earlier kind has a use for it.
func modOrders(kinds []view.OrderKind, chosen settings.Settings) (tools []Tool, warnings []string) {
	var taken []string
	for _, action := range keymap.Actions {
		if !action.Yields {
			taken = slices.Concat(taken, chosen.Keys(action), strings.Fields(action.Default))
		} else if chosen.Chosen(action) {
			taken = append(taken, chosen.Keys(action)...)
		}
	}
	for _, kind := range kinds {
		t := ForObject("order", kind.Name, text.Capital(kind.Label), nil)
		t.Action = keymap.Action{About: cmp.Or(strings.TrimSuffix(kind.About, "."), t.Name)}
		if kind.Look.Glyph != "" {
			t.Ghost = &kind.Look
		}
		if !slices.Contains(taken, kind.Key) {
			t.Action.Default = kind.Key
			taken = append(taken, kind.Key)
		} else if kind.Key != "" {
			const warning = "The key %s is taken, so %s is only in the list of orders (%s)."
			warnings = append(warnings, fmt.Sprintf(warning, kind.Key, t.Name, chosen.Key(keymap.Orders)))
		}
		tools = append(tools, t)
	}
	return tools, warnings
}
