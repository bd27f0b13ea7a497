// Package model is the game in play, as the screen knows it: the session, and the
// copies of its views that the last frame was drawn from.
//
// Every order passes through [Game.Do] as a command line, exactly as `colony run`
// would take it. Nothing calls back: the next frame shows the result.
package model

import (
	"errors"
	"slices"
	"strings"

	"colony/internal/app/planfile"
	"colony/internal/app/play"
	"colony/internal/plan"
	"colony/internal/sim"
	"colony/internal/sim/command"
	"colony/internal/sim/view"
	"colony/ui/internal/console"
	"colony/world"
)

// DescribedColonists is the most colonists that every frame describes.
const DescribedColonists = 100

// Game belongs to the event loop.
type Game struct {
	Session *play.Session
	Console *console.Log
	Steward bool               // the bot is playing
	Options func() sim.Options // for building the game afresh, on a reload or a jump in time
	Plans   planfile.Library

	warning string // of the last command, until it is taken

	// LoadRules sets these.
	Catalog *world.Catalog
	Ironman bool

	// Observe sets these.
	Overview    view.Overview
	Colonists   []view.Creature // in brief, and past DescribedColonists only who, where and how healthy
	Led         view.Led
	Squads      []view.SquadOrders
	Defending   bool
	LastCommand GivenCommand
}

// GivenCommand is a line, and the tick at which it was given.
type GivenCommand struct {
	Line string
	Tick int
}

// Read copies something from the game, between two ticks.
func Read[T any](g *Game, read func(view.Reader) T) T {
	return play.Read(g.Session, func(game *sim.Game) T { return read(game.View()) })
}

// Find is Read for something that may be gone, such as a creature.
func Find[T any](g *Game, id world.ID, find func(view.Reader, world.ID) (T, bool)) (result T, found bool) {
	found = Read(g, func(r view.Reader) bool {
		result, found = find(r, id)
		return found
	})
	return result, found
}

// LoadRules must be called at first, and whenever the session's game has been built afresh.
func (g *Game) LoadRules() {
	g.Catalog = play.Read(g.Session, func(game *sim.Game) *world.Catalog {
		game.View().KeepScores()
		g.Ironman = game.Summary().Ironman
		g.Observe(game)
		return game.Catalog()
	})
}

// Observe copies what every frame needs.
func (g *Game) Observe(game *sim.Game) {
	g.Overview = game.View().Overview()
	g.Colonists = game.View().BriefColonistsUpTo(DescribedColonists)
	g.Led = game.View().Led()
	g.Squads = game.View().SquadOrders()
	g.Defending = game.View().Defending()
	line, tick := game.LastCommand()
	g.LastCommand = GivenCommand{plan.WithoutSource(line), tick}
}

// Replay returns nil unless the game is only being watched.
func (g *Game) Replay() *sim.Replay { return g.Session.Replay() }

// Leading reports whether the player is leading a dwarf. In a replay, nobody is.
func (g *Game) Leading() bool { return g.Led.ID != 0 && g.Replay() == nil }

// Usages lists the commands that this game takes.
func (g *Game) Usages() []command.Usage {
	usages := command.UsagesIn(g.Overview.Sandbox)
	for i := range usages {
		usages[i].About = g.Overview.People.Reword(usages[i].About)
	}
	return usages
}

// Do gives the game a command, and counts the tiles that it took. If it was given an
// area and took none of it, the error says why.
func (g *Game) Do(line string) (tiles int, err error) {
	parsed, err := command.Parse(line)
	if err != nil {
		return 0, err
	}
	parsed, err = parsed.WithPlan(g.Plans.Open)
	if err != nil {
		return 0, err
	}
	outcome, err := g.Session.Do(parsed)
	if outcome.WhyNone != "" {
		return 0, errors.New(outcome.WhyNone)
	}
	g.warning = outcome.Warning
	return outcome.Tiles, err
}

// TakeWarning returns what the last command was accepted in spite of, once.
func (g *Game) TakeWarning() (warning string) {
	warning = g.warning
	g.warning = ""
	return warning
}

// ShortenWarning takes out of the last command's warning a part that the player is told in another way.
func (g *Game) ShortenWarning(told string) {
	g.warning = strings.TrimSpace(strings.Replace(g.warning, told, "", 1))
}

// Refusal says why the game would not take a command, or is "" if it would.
func (g *Game) Refusal(line string) string {
	parsed, err := command.Parse(line)
	if err != nil {
		return err.Error()
	}
	return play.Read(g.Session, func(game *sim.Game) string { return game.Preview(parsed).Refusal })
}

// Creature describes a creature in full, if it is alive.
func (g *Game) Creature(id world.ID) (creature view.Creature, alive bool) {
	return Find(g, id, view.Reader.Creature)
}

// InDanger reports whether a foe is in sight, or the alarm is on.
func (g *Game) InDanger() bool {
	return g.Overview.Alarm || slices.ContainsFunc(g.Overview.Alerts, IsSighting)
}
