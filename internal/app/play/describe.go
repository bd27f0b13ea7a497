package play

import (
	"errors"
	"syscall"

	"colony/internal/sim"
	"colony/saves"
)

// Condition says whether a save can be read.
type Condition string

// The conditions of a save.
const (
	Whole      Condition = "ok"
	Damaged    Condition = "damaged"
	Newer      Condition = "newer"      // than this version of the game
	Unreadable Condition = "unreadable" // the system refuses
)

// Description is what a save says of itself.
type Description struct {
	sim.Summary
	Condition Condition
	Problem   error // nil if it is whole
}

// Describe reads the whole file, so a screen calls it in the background.
func (s Saved) Describe() Description {
	summary, err := sim.Summarise(s.Path)
	return Description{summary, conditionOf(err), err}
}

func conditionOf(err error) Condition {
	if err == nil {
		return Whole
	}
	if _, refused := errors.AsType[syscall.Errno](err); refused {
		return Unreadable
	}
	if errors.Is(err, saves.ErrNewer) {
		return Newer
	}
	return Damaged
}
