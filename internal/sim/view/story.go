package view

import (
	"fmt"
	"slices"

	"colony/internal/game/story"
)

// Goal is a suggestion to the player.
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
	const openingLines = 2
	chronicle := r.systems.Story.Chronicle(r.systems.Colony.Name)
	if sentence := r.attempt.sentence(); sentence != "" && chronicle.Lines != nil {
		chronicle.Lines = slices.Insert(chronicle.Lines, openingLines, sentence)
	}
	return chronicle
}

// Outcome is playing, won or lost.
func (r Reader) Outcome() string { return string(r.systems.Story.Outcome()) }

// Over reports whether the run has been won or lost.
func (r Reader) Over() bool { return r.systems.Story.Outcome() != story.Playing }
