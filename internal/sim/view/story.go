package view

import (
	"fmt"
	"slices"

	"colony/internal/game/story"
)

// Goal is something for the player to do.
type Goal = story.Goal

// Chronicle is the account of a run that has ended.
type Chronicle = story.Chronicle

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
	chronicle := r.systems.Story.Chronicle(r.systems.Colony.Name)
	if sentence := r.attempt.sentence(); sentence != "" && chronicle.Lines != nil {
		chronicle.Lines = slices.Insert(chronicle.Lines, slices.Index(chronicle.Lines, ""), sentence)
	}
	return chronicle
}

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
