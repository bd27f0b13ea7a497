package ui

import (
	"colony/internal/sim"
	"colony/ui/internal/canvas"
)

func alertLine(alert sim.Alert) canvas.Line {
	return canvas.Line{bad.Bold("! "), plain.Text(alert.Text)}
}

func (c *colony) goToAlert(alert sim.Alert) {
	c.show(alert.At)
	c.app.notice = alertLine(alert)
}

// newAlertMenu holds still while the game runs, so that a row can be aimed at.
func newAlertMenu(c *colony) *menu {
	const footer = 3
	var rows []row
	for _, alert := range c.overview.Alerts {
		rows = append(rows, row{
			line: alertLine(alert), aside: say(muted, alert.At.String()),
			details: func() []canvas.Line { return sentences(alert.Text) },
			keys:    onEnter("go there", func() { c.goToAlert(alert) }),
		})
	}
	return &menu{
		app: c.app, title: "Alerts, gravest first", width: 80, height: min(max(len(rows), 4), 26) + footer + 3, footer: footer,
		searchable: true, empty: "Nothing needs your attention.", rows: func() []row { return rows },
	}
}
