package ui

import (
	"slices"
	"sync"

	"colony/ui/internal/canvas"
)

// Console keeps the latest lines that mods have printed. It is safe for
// concurrent use, and the zero Console is empty.
type Console struct {
	mu     sync.Mutex
	lines  []printedLine // oldest first
	unread bool
}

type printedLine struct {
	text  string
	times int
}

// Print adds a line, or counts it if it repeats the last.
func (c *Console) Print(text string) {
	const mostLines, longest = 200, 1000
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "..."
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.unread = true
	if last := len(c.lines) - 1; last >= 0 && c.lines[last].text == text {
		c.lines[last].times++
		return
	}
	c.lines = append(c.lines[max(0, len(c.lines)+1-mostLines):], printedLine{text, 1})
}

// news returns the last line, once.
func (c *Console) news() (text string, unread bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	unread, c.unread = c.unread, false
	if unread {
		text = c.lines[len(c.lines)-1].text
	}
	return text, unread
}

func (c *Console) clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lines, c.unread = nil, false
}

func (c *Console) shown() (lines []canvas.Line) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, printed := range c.lines {
		line := canvas.Line{accent.Text("> "), plain.Text(printed.text)}
		if printed.times > 1 {
			line = append(line, muted.Textf(" ×%d", printed.times))
		}
		lines = append(lines, line)
	}
	return lines
}

// drawPrinted gives the foot of a sandbox to the last lines, and returns what is left.
func (c *colony) drawPrinted(body canvas.Canvas) canvas.Canvas {
	const rows = 3
	lines := c.app.console.shown()
	if !c.overview.Sandbox || len(lines) == 0 {
		return body
	}
	foot := body.Below(body.Height() - rows)
	foot.Fill(bar)
	foot.Inset(1, 0).PrintLines(lines[max(0, len(lines)-rows):])
	c.app.addButton(foot, c.showPrinted)
	return body.Part(0, 0, body.Width(), body.Height()-rows)
}

func (c *colony) showPrinted() {
	a := c.app
	newestFirst := func(int) []canvas.Line {
		lines := a.console.shown()
		slices.Reverse(lines)
		if lines == nil {
			return []canvas.Line{say(muted, "Nothing. A mod's print(...) shows here, and under the map.")}
		}
		return lines
	}
	a.open(&reader{
		app: a, title: "Printed, newest first", width: 110, height: 32, tabs: []tab{{lines: newestFirst}},
		extra: append(c.clockKeys(), bind("x", "clear", "Forget these lines", a.console.clear)),
	})
}
