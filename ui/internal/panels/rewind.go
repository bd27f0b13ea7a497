package panels

import (
	"slices"

	"colony/internal/app/play"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
)

// rewindList pauses, so that the moments hold still while one is chosen.
func rewindList(c *ingame.Context) {
	c.Game.Session.SetPaused(true)
	points, err := c.Game.Session.RewindPoints()
	if err != nil {
		c.Window.ShowError(err)
		return
	}
	var rows []widget.Row
	for _, point := range slices.Backward(points) {
		ago := style.Bright.Line(describe.Duration(max(c.Game.Overview.Tick-point.Tick, 0)) + " ago")
		when := style.Muted.Line(describe.DayAndHour(point.Tick))
		news := style.Plain.Line(point.News)
		rows = append(rows, widget.Row{
			Line:    canvas.Join(ago.Pad(10), when.Pad(19), news),
			Details: widget.Details(news),
			Keys:    widget.OnEnter("rewind", func() { rewind(c, point) }),
		})
	}
	note := style.Muted.Line("Up to ten minutes back, but no further than when the game was opened.")
	list := &widget.List{Rows: widget.Fixed(rows), FooterRows: 2, Note: []canvas.Line{note}}
	widget.Panel{Title: "Rewind", Width: 100, Height: max(len(rows), 4) + 8, Body: list}.Open(c.Window)
}

func rewind(c *ingame.Context, to play.RewindPoint) {
	w := c.Window
	if err := c.Game.Session.Rewind(to, c.Game.Options()); err != nil {
		widget.ShowMessage(w, "Not rewound", style.Error(err), nil, style.Plain.Line("The game goes on as it was."))
		return
	}
	w.ClosePanels()
	c.LoadRules()
	w.Inform("Rewound to " + describe.DayAndHour(to.Tick) + ".")
}
