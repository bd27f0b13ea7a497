package world

import (
	"fmt"
	"slices"

	"colony/internal/text"
)

// Tone says how the player should take a piece of news.
type Tone string

// The tones of log entries.
const (
	Plain Tone = ""
	Good  Tone = "good"
	Bad   Tone = "bad"
)

// Entry is one line of the colony's log.
type Entry struct {
	Tick  int // when it last happened
	Text  string
	Tone  Tone
	At    Point
	Times int // how many like entries are folded into it
}

const (
	logLength = 200
	// An entry that repeats one of the last few is folded into it.
	foldWindow = 6
)

// Logf adds a sentence to the log.
func (w *World) Logf(tone Tone, at Point, format string, args ...any) {
	entry := Entry{Tick: w.tick, Text: text.Clean(fmt.Sprintf(format, args...)), Tone: tone, At: at, Times: 1}
	for i := max(0, len(w.log)-foldWindow); i < len(w.log); i++ {
		if w.log[i].Text == entry.Text {
			entry.Times += w.log[i].Times
			w.log = slices.Delete(w.log, i, i+1)
			break
		}
	}
	if len(w.log) == logLength {
		w.log = slices.Delete(w.log, 0, 1)
	}
	w.log = append(w.log, entry)
}

// Log returns the latest entries, oldest first. It is valid until the next.
func (w *World) Log() []Entry { return w.log }
