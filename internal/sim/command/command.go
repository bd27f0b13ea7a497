// Package command declares the commands that change a game.
//
// A command is declared once, as a row of a [Table] with its handler below it.
// The handler takes a struct of its own arguments, whose Form method lists them
// with the types of package arg. Parsing, completion, the usage text, the help,
// the reference and the default key all follow from that declaration.
//
// A handler is a check. It changes nothing, and returns either a refusal or the
// [Effect] that the command would have. The same check therefore serves as the
// preview, and a refused command leaves no trace.
//
//	marks.go       dig, harvest, remove, build, shaft, vein, connect, order
//	zones.go       stockpile, forbid, cancel, priority
//	production.go  craft, keep
//	wires.go       wire, unwire, pull
//	plans.go       stamp
//	undo.go        undo
//	colonists.go   move, work, and rename from rename.go
//	defence.go     attack, guard, alarm, squad, dismiss
//	rooms.go       assign
//	lead.go        lead, step, leap, grapple, go
//	choices.go     answer, press
//	sandbox.go     those that work only in a scenario
//
// To add a command, add its row and its handler to one of those files, and its
// form to docs/headless.md. A screen lists [Controls], and needs no code for a
// command whose [Usage.Direct] is true.
package command

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"colony/internal/game/signal"
	"colony/internal/plan"
	"colony/internal/sim/system"
	"colony/internal/sim/view"
	"colony/orders"
	"colony/world"
)

// all has every command, in the order that the help lists them.
var all = slices.Concat(
	markCommands, zoneCommands, productionCommands, wireCommands, planCommands, undoCommands,
	colonistCommands, defenceCommands, roomCommands, leadCommands, choiceCommands, sandboxCommands,
)

// Usages lists the commands that change a game.
func Usages() []Usage { return all.Usages() }

// UsagesIn lists the commands that a sandbox, or else an ordinary game, takes.
func UsagesIn(sandbox bool) []Usage {
	return slices.DeleteFunc(Usages(), func(u Usage) bool { return u.Sandbox && !sandbox })
}

// Parse reads a command that changes a game.
func Parse(line string) (Command, error) { return ParseAs(line, Usages()) }

// Game is what a handler works on.
type Game struct {
	*system.Set
	View view.Reader
}

// Check returns the effect that a command would have, or why it is refused. It changes nothing.
func Check(g Game, c Command) (Effect, error) {
	declared, err := all.Find(c.Verb)
	if err != nil {
		return Effect{}, err
	}
	if declared.Sandbox && !g.Colony.Sandbox {
		return Effect{}, fmt.Errorf("%s works only in a scenario", c.Verb)
	}
	for _, tile := range c.tiles {
		if err := g.CheckTile(tile); err != nil {
			return Effect{}, err
		}
	}
	return declared.Run(g, c, g.View.FullName)
}

// Preview says what a command would do, without doing it.
func Preview(g Game, c Command) view.Preview {
	effect, err := Check(g, c)
	if err != nil {
		return view.Preview{Refusal: err.Error()}
	}
	preview := g.View.PreviewDraft(effect.draft)
	preview.Danger = cmp.Or(preview.Danger, effect.danger(g))
	preview.Note, preview.LeftOut = effect.note, effect.leftOut
	for _, at := range effect.tiles {
		preview.Tiles = append(preview.Tiles, view.PreviewTile{At: at})
	}
	return preview
}

// Effect is what a command that has passed its check will do. It holds only
// until the game next changes.
type Effect struct {
	draft    orders.Draft    // the marks that it places
	tiles    []world.Point   // any other tiles that it applies to
	whyNone  string          // what to tell the player if there are none of those
	note     string          // what to tell the player in any case
	leftOut  []plan.Omission // what it cannot do of what it was asked to
	apply    func()          // the rest of what it does, if anything; it cannot fail
	skipUndo bool            // no undo step is recorded for it

	rewires func(*signal.Network) // what apply does to wires, if anything
}

// Outcome is what came of a command that was accepted.
type Outcome struct {
	Tiles   int    // how many it took
	WhyNone string // why it took none, if it was given an area
	Warning string // the harm that it is about to do, or why it falls short of what was meant
}

// danger says what harm an effect's change of wires would do, or returns "".
func (e Effect) danger(g Game) string {
	if e.rewires == nil {
		return ""
	}
	return g.Orders.ThrowDanger(g.Signals.ForeseeRewiring(e.rewires))
}

// Apply carries out the effect of a command.
func (e Effect) Apply(g Game, c Command) Outcome {
	danger := e.danger(g)
	outcome := Outcome{Tiles: len(e.draft.Tiles()) + len(e.tiles), Warning: strings.TrimSpace(danger + " " + e.note)}
	if outcome.Tiles == 0 {
		outcome.WhyNone = cmp.Or(e.note, e.draft.WhyEmpty(), e.whyNone)
	}
	if danger != "" {
		at := g.Orders.Camp()
		if len(e.tiles) > 0 {
			at = e.tiles[0]
		}
		g.World.Logf(world.Bad, at, "The change of wires is not safe. %s", danger)
	}
	change := func() {
		g.Orders.Place(e.draft)
		if e.apply != nil {
			e.apply()
		}
	}
	if e.skipUndo {
		change()
	} else {
		recordUndo(g, c, change)
	}
	return outcome
}

// tilesWhere lists the tiles of an area that pass a test.
func tilesWhere(area world.Rect, test func(world.Point) bool) (tiles []world.Point) {
	for p := range area.Points() {
		if test(p) {
			tiles = append(tiles, p)
		}
	}
	return tiles
}
