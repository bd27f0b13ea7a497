package hud

import (
	"colony/internal/app/play"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/window"
	"colony/world"
)

// drawLog shows the latest entries, which fade with age and then go. While the game
// runs, a new entry clears the notice, which would hide it.
func (h *HUD) drawLog(rows canvas.Canvas, status play.Status) {
	const fadeAge = 30 * world.TicksPerSecond
	const maxAge = 60 * world.TicksPerSecond
	w := h.c.Window
	overview := &h.c.Game.Overview
	entries := overview.Log[max(0, len(overview.Log)-rows.Height()):]
	if len(entries) > 0 && entries[len(entries)-1] != h.newestEntry {
		h.newestEntry = entries[len(entries)-1]
		if !status.Paused {
			w.Notice = nil
		}
	}
	for len(entries) > 0 && overview.Tick-entries[0].Tick > maxAge {
		entries = entries[1:]
	}
	// A notice takes the last row, so the newest entry moves up if there is a row for it.
	if w.Notice != nil && len(entries) == rows.Height() && len(entries) > 1 {
		entries = entries[1:]
	}
	for y, entry := range entries {
		line := describe.LogEntry(entry)
		if overview.Tick-entry.Tick > fadeAge {
			line[0].Fore = line[0].Fore.Mix(style.Faint, 0.55)
		}
		rows.Print(1, y, line)
	}
	if status.Unsaved != nil {
		rows.Row(0).Fill(style.Backdrop)
		rows.Print(1, 0, style.Error(status.Unsaved))
	}
	h.addButton(rows, keymap.Log)
}

// drawLongEntry shows the whole of a new entry that its row cuts short, over the foot of the map.
func (h *HUD) drawLongEntry(page canvas.Canvas) {
	const maxAge = 10 * world.TicksPerSecond
	c := h.c
	log := c.Game.Overview.Log
	if len(log) == 0 || c.Window.Notice != nil || c.Window.Depth() > 1 || len(c.Game.Session.Incidents()) > 0 {
		return
	}
	newest := log[len(log)-1]
	line := describe.LogEntry(newest)
	if c.Game.Overview.Tick-newest.Tick <= maxAge && line.Width() >= page.Width() {
		window.DrawMessage(page, line)
	}
}

// drawPrinted shows the last lines that mods have printed.
func (h *HUD) drawPrinted(rows canvas.Canvas) {
	lines := h.c.Game.Console.Lines()
	rows.Fill(style.Bar)
	rows.Inset(1, 0).PrintLines(lines[max(0, len(lines)-rows.Height()):])
	h.addButton(rows, keymap.Printed)
}

// DrawIncident says why the game has paused, if it has. Unlike a notice this outlasts
// keys, since the player may have been in the middle of pressing some.
func (h *HUD) DrawIncident(page canvas.Canvas, buttons *window.Buttons) {
	w := h.c.Window
	incidents := h.c.Game.Session.Incidents()
	if len(incidents) == 0 {
		return
	}
	line := canvas.Line{style.Bad.Badge("Paused"), style.Bright.Text(" " + incidents[0].Text)}
	if incidents[0].Kind == view.NewBarrier {
		line = canvas.Join(line, canvas.Spaces(1), w.Hint(keymap.Goals, "explains."))
	}
	if more := len(incidents) - 1; more > 0 {
		line = append(line, style.Muted.Textf(" And %d more.", more))
	}
	row := page.Row(page.Height() - 1)
	row.Fill(style.Backdrop)
	if w.Depth() > 1 { // more rows would cover the panel
		row.Print(0, 0, line)
		return
	}
	room := row.PrintRight(0, w.Hint(keymap.NextAlert, "go there ")) - 1
	buttons.Add(row, func() { h.do(keymap.NextAlert) })
	if line.Width() <= room {
		row.Print(0, 0, line)
		return
	}
	window.DrawMessage(page.Part(0, 0, room, page.Height()), line)
}
