package world

import (
	"fmt"
	"slices"

	"colony/internal/text"
)

// Tone says whether a log entry is good news, bad news or neither.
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
	Times int // how many identical entries are merged into it
}

const (
	logLength = 200
	// An entry that repeats one of the last few is merged with it.
	mergeWindow = 6
)

// Logf adds a sentence to the log. For one about an entity, use [World.LogAbout].
func (w *World) Logf(tone Tone, at Point, format string, args ...any) {
	sentence := text.Clean(fmt.Sprintf(format, args...))
	w.addToLog(Entry{Tick: w.tick, Text: sentence, Tone: tone, At: at, Times: 1})
}

// ReplaceInLog adds a sentence to the log in place of an earlier one, which it says more fully. If
// that has been logged several times, only the last is replaced.
func (w *World) ReplaceInLog(earlier string, tone Tone, at Point, sentence string) {
	for i, entry := range slices.Backward(w.log) {
		if entry.Text != earlier {
			continue
		}
		w.log[i].Times--
		if w.log[i].Times <= 0 {
			w.log = slices.Delete(w.log, i, i+1)
		}
		break
	}
	w.Logf(tone, at, "%s", sentence)
}

// takeFromLog removes the latest entry that has a text, and returns its Times, or zero.
func (w *World) takeFromLog(line string) (times int) {
	for i, entry := range slices.Backward(w.log) {
		if entry.Text == line {
			w.log = slices.Delete(w.log, i, i+1)
			return entry.Times
		}
	}
	return 0
}

func (w *World) addToLog(entry Entry) {
	for i := max(0, len(w.log)-mergeWindow); i < len(w.log); i++ {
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

// Log returns the latest entries, oldest first. The result is valid until more is logged.
func (w *World) Log() []Entry { return w.log }
