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
	Intact     Condition = "ok"
	Damaged    Condition = "damaged"
	Newer      Condition = "newer"      // than this version of the game
	Unreadable Condition = "unreadable" // the operating system refuses to read it
)

// phrase completes "it is ...".
func (c Condition) phrase() string {
	if c == Newer {
		return "from a newer version of Colony"
	}
	return string(c)
}

// Description is a save's summary, and whether it can be read.
type Description struct {
	sim.Summary
	Condition Condition
	Problem   error // nil if it is intact
}

// Describe reads the whole file, so a user interface should call it in the background.
func (s Saved) Describe() Description {
	summary, err := sim.Summarise(s.Path)
	return Description{summary, conditionOf(err), err}
}

func conditionOf(err error) Condition {
	if err == nil {
		return Intact
	}
	if _, isSystemError := errors.AsType[syscall.Errno](err); isSystemError {
		return Unreadable
	}
	if errors.Is(err, saves.ErrNewer) {
		return Newer
	}
	return Damaged
}
