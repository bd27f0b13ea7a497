package ui

import (
	"slices"

	"colony/ui/internal/canvas"
	"colony/world"
)

// drawLog shows the latest entries, which fade with age and then go. News displaces a notice.
func (c *colony) drawLog(rows canvas.Canvas) {
	const fresh, gone = 30 * world.TicksPerSecond, 60 * world.TicksPerSecond
	entries := c.overview.Log[max(0, len(c.overview.Log)-rows.Height()):]
	if len(entries) > 0 && entries[len(entries)-1] != c.news {
		c.news = entries[len(entries)-1]
		if !c.status.Paused {
			c.app.notice = nil
		}
	}
	for len(entries) > 0 && c.overview.Tick-entries[0].Tick > gone {
		entries = entries[1:]
	}
	// A notice takes the last row, and should not hide the newest entry if it can help it.
	if c.app.notice != nil && len(entries) == rows.Height() && len(entries) > 1 {
		entries = entries[1:]
	}
	for y, entry := range entries {
		line := entryLine(entry)
		if c.overview.Tick-entry.Tick > fresh {
			line[0].Fore = line[0].Fore.Mix(faint, 0.55)
		}
		rows.Print(1, y, line)
	}
	if c.status.Unsaved != nil {
		rows.Row(0).Fill(backdrop)
		rows.Print(1, 0, complaint(c.status.Unsaved))
	}
	c.app.addButton(rows, c.opens(newLogMenu))
}

func entryLine(entry world.Entry) canvas.Line {
	line := say(plain, entry.Text)
	switch entry.Tone {
	case world.Good:
		line = say(good, entry.Text)
	case world.Bad:
		line = say(bad, "! "+entry.Text)
	default:
	}
	if entry.Times > 1 {
		line = append(line, muted.Textf(" ×%d", entry.Times))
	}
	return line
}

// newLogMenu holds still while the game runs, so that a row can be aimed at.
func newLogMenu(c *colony) *menu {
	var rows []row
	for _, entry := range slices.Backward(c.overview.Log) {
		when := say(muted, dayAndHour(entry.Tick))
		rows = append(rows, row{
			line:    canvas.Join(when.Pad(20), entryLine(entry)),
			details: func() []canvas.Line { return []canvas.Line{entryLine(entry)} },
			keys: onEnter("go there", func() {
				c.show(entry.At)
				c.app.notice = entryLine(entry)
			}),
		})
	}
	return &menu{
		app: c.app, title: "Log", width: 110, height: 32, footer: 2, searchable: true, empty: "Nothing has happened yet.",
		rows: func() []row { return rows },
	}
}
