package view

import (
	"fmt"
	"strings"

	"colony/internal/game/story"
	"colony/internal/text"
)

// Goal is something for the player to do.
type Goal = story.Goal

// Chronicle is the account of a run that has ended.
type Chronicle struct {
	Seed  uint64
	Ended int      // the tick
	Lines []string // the first sums it up; a paragraph under a heading is indented
}

// Account is the story of a run so far.
type Account = story.Account

// Fortune is how a colony stood at one tick.
type Fortune = story.Fortune

// Attempt is how a run has been played, which no system knows.
type Attempt struct {
	Ironman bool
	Rewinds int
}

// sentence returns the chronicle's line about the attempt, or "" if it was an ordinary one.
func (a Attempt) sentence() string {
	switch {
	case a.Ironman:
		return "It was played as ironman."
	case a.Rewinds == 1:
		return "It was rewound once."
	case a.Rewinds > 1:
		return fmt.Sprintf("It was rewound %d times.", a.Rewinds)
	}
	return ""
}

// Chronicle returns the account of the run. It has no lines until the run ends.
func (r Reader) Chronicle() Chronicle {
	if !r.Over() {
		return Chronicle{}
	}
	account := r.Account()
	return Chronicle{Seed: account.Seed, Ended: account.Tick, Lines: account.Lines()}
}

// Account tells the run so far.
func (r Reader) Account() Account {
	account := r.systems.Story.Account(r.systems.Colony.Name)
	if sentence := r.attempt.sentence(); sentence != "" {
		account.Summary = append(account.Summary, sentence)
	}
	for _, mod := range r.systems.Scripts.Mods() {
		account.Mods = append(account.Mods, text.Clean(strings.TrimSpace(mod.Name+" "+mod.Version)))
	}
	return account
}

// Fortunes returns samples of how the colony has stood, oldest first.
func (r Reader) Fortunes() []Fortune { return r.systems.Story.Fortunes() }

// WholeScene is the scene of the whole map.
func (r Reader) WholeScene() Scene { return r.Scene(r.systems.World.Bounds()) }

// Outcome is playing, won or lost.
func (r Reader) Outcome() string { return string(r.systems.Story.Outcome()) }

// Over reports whether the run has been won or lost.
func (r Reader) Over() bool { return r.systems.Story.Outcome() != story.Playing }

// EventNames lists the events that can be fired: those of this start or, in a scenario, all.
func (r Reader) EventNames() (names []string) {
	s := r.systems
	for _, event := range s.Scripts.Rules.Story.Events {
		if s.Story.Start() == "" || s.Story.Covers(event.Scope) {
			names = append(names, event.Name)
		}
	}
	return names
}
