package panels

import (
	"slices"

	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/ui/internal/window"
)

// Log holds still while the game runs, so that a row can be aimed at.
func Log(c *ingame.Context) {
	const narrowest, mostRows = window.MinWidth - 4, 6
	footerRows := 2
	var rows []widget.Row
	for _, entry := range slices.Backward(c.Game.Overview.Log) {
		line := describe.LogEntry(entry)
		footerRows = min(max(footerRows, len(line.Wrap(narrowest, 0))), mostRows)
		when := style.Muted.Line(describe.DayAndHour(entry.Tick))
		rows = append(rows, widget.Row{
			Line:    canvas.Join(when.Pad(20), line),
			Details: widget.Details(line),
			Keys: widget.OnEnter("go there", func() {
				c.Map.Show(entry.At)
				c.Window.Notice = line
			}),
		})
	}
	list := &widget.List{Rows: widget.Fixed(rows), FooterRows: footerRows, Searchable: true, Empty: "Nothing has happened yet."}
	widget.Panel{Title: "Log", Width: 110, Height: 32, Body: list}.Open(c.Window)
}
