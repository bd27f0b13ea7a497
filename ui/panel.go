package ui

import "colony/ui/internal/canvas"

// openPanel dims what is behind, draws a frame of at most the given size, and
// returns the room inside it. The top line and the notice line stay clear.
func openPanel(c canvas.Canvas, title canvas.Line, width, height int) (frame, inside canvas.Canvas) {
	const scraps = 10
	room := c.Inset(0, 1)
	room.Dim()
	// A narrow margin would show only scraps of words.
	if room.Width()-width <= scraps {
		width = room.Width()
	}
	frame = room.Centre(width, height)
	frame.Fill(panel)
	return frame, frame.Frame(muted, title)
}

// drawScrollbar marks on a frame's right edge which of its rows are in view.
func drawScrollbar(frame canvas.Canvas, first, shown, total int) {
	if total <= shown {
		return
	}
	track := frame.Height() - 2
	thumb := max(1, track*shown/total)
	start := (track - thumb) * first / (total - shown)
	for y := range thumb {
		frame.Print(frame.Width()-1, 1+start+y, say(accent, "┃"))
	}
}

// drawTextScrollbar also says that there is more, since text has no choice to lead the eye down.
func drawTextScrollbar(frame canvas.Canvas, first, shown, total int) {
	drawScrollbar(frame, first, shown, total)
	if first+shown < total {
		frame.Inset(2, 0).PrintRight(frame.Height()-1, say(accent, " ↓ more "))
	}
}

// scrollKeys move through rows.
func scrollKeys(page int, move func(rows int)) []binding {
	const all = 1 << 20
	by := func(rows int) func() { return func() { move(rows) } }
	return []binding{
		bind("Up k", "", "Up", by(-1)),
		bind("Down j", "", "Down", by(1)),
		bind("PgUp K Shift-Up", "", "Up a page", by(-page)),
		bind("PgDn J Shift-Down", "", "Down a page", by(page)),
		bind("Home", "", "", by(-all)),
		bind("End", "", "", by(all)),
	}
}
