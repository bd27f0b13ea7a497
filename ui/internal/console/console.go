// Package console keeps the latest lines that mods have printed.
package console

import (
	"sync"

	"colony/ui/internal/canvas"
	"colony/ui/internal/style"
)

// Log is safe for concurrent use, and the zero Log is empty.
type Log struct {
	mu      sync.Mutex
	entries []entry // oldest first
	unread  bool
}

type entry struct {
	text  string
	times int
}

// Print adds a line, or counts it if it repeats the last.
func (l *Log) Print(text string) {
	const maxLines = 200
	const maxLength = 1000
	if runes := []rune(text); len(runes) > maxLength {
		text = string(runes[:maxLength]) + "..."
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.unread = true
	if last := len(l.entries) - 1; last >= 0 && l.entries[last].text == text {
		l.entries[last].times++
		return
	}
	kept := l.entries[max(0, len(l.entries)+1-maxLines):]
	l.entries = append(kept, entry{text: text, times: 1})
}

// TakeUnread returns the last line, once.
func (l *Log) TakeUnread() (text string, found bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.unread {
		return "", false
	}
	l.unread = false
	return l.entries[len(l.entries)-1].text, true
}

// Clear forgets every line.
func (l *Log) Clear() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.entries = nil
	l.unread = false
}

// Lines returns them all, oldest first.
func (l *Log) Lines() (lines []canvas.Line) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, e := range l.entries {
		line := canvas.Line{style.Accent.Text("> "), style.Plain.Text(e.text)}
		if e.times > 1 {
			line = append(line, style.Muted.Textf(" ×%d", e.times))
		}
		lines = append(lines, line)
	}
	return lines
}
