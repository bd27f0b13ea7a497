// Package sim is one game: the systems below it, assembled and run in order.
//
// A game changes in only two ways. [Game.Step] runs a tick, and [Game.Do] applies
// a command between ticks. Both are deterministic, and commands are logged, so
// a game is its first snapshot plus that log. It is read through [Game.View],
// which changes nothing, now or later.
//
// To find your way: package system has the systems and the tick, package command the
// table of commands, and package view what a screen or a bot is given. Here, new.go starts
// a game, commands.go applies commands, moment.go takes the snapshots that saves and
// rewinds are made of, load.go opens a save, version.go says when the rules have changed,
// and history.go and replay.go keep the log and play it back. starts.go, sites.go and
// scenarios.go list what a new game can be.
package sim

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"colony/internal/sim/system"
	"colony/internal/sim/view"
	"colony/world"
)

// Game is one colony. It is not safe for concurrent use.
type Game struct {
	// These are saved, and are not part of the state that is hashed and replayed.
	id      string
	history history
	ironman bool
	rewinds int

	difference string // how the rules differ from those of the save that it was opened from
	losses     string // what adapting to them lost

	applying  string // the command being applied, for a crash file
	viewCache view.Cache

	systems *system.Set
}

// Step runs one tick.
func (g *Game) Step() { g.StepBy(func(string) {}) }

// StepBy runs one tick, and reports the end of each phase.
func (g *Game) StepBy(ended func(phase string)) {
	g.systems.Step(ended)
	g.checkpoint()
	ended("checkpoint")
}

// Tick counts the ticks that have been run.
func (g *Game) Tick() int { return g.systems.World.Tick() }

// Catalog returns the kinds of tile and entity in the game.
func (g *Game) Catalog() *world.Catalog { return g.systems.World.Catalog() }

// Check returns an error if the game breaks an invariant.
func (g *Game) Check() error { return g.systems.Check() }

// Hash returns a digest of the whole state of the simulation.
func (g *Game) Hash() (string, error) {
	sections, err := g.systems.Snapshot()
	digest := sha256.New()
	for _, section := range sections {
		fmt.Fprintf(digest, "%s %d ", section.Name, len(section.Data))
		digest.Write(section.Data)
	}
	return hex.EncodeToString(digest.Sum(nil)[:16]), err
}
