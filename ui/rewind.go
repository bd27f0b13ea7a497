package ui

import (
	"slices"

	"colony/internal/app/play"
	"colony/ui/internal/canvas"
)

// askRewind pauses, so that the moments hold still while one is chosen.
func (c *colony) askRewind() {
	a := c.app
	c.session.SetPaused(true)
	pasts, err := c.session.Pasts()
	if err != nil {
		a.complain(err)
		return
	}
	var rows []row
	for _, past := range slices.Backward(pasts) {
		ago := canvas.Line{bright.Text(clockTime(max(c.overview.Tick-past.Tick, 0)) + " ago")}
		rows = append(rows, row{
			line:    canvas.Join(ago.Pad(10), say(muted, dayAndHour(past.Tick)).Pad(19), say(plain, past.News)),
			details: func() []canvas.Line { return []canvas.Line{say(plain, past.News)} },
			keys:    onEnter("rewind", func() { c.rewind(past) }),
		})
	}
	a.open(&menu{
		app: a, title: "Rewind", width: 100, height: max(len(rows), 4) + 8, footer: 2, rows: func() []row { return rows },
		note: []canvas.Line{say(muted, "Up to ten minutes back, but no further than when the game was opened.")},
	})
}

func (c *colony) rewind(to play.Past) {
	if err := c.session.Rewind(to, c.app.gameOptions()); err != nil {
		c.app.open(newMessage(c.app, "Not rewound", complaint(err), nil, say(plain, "The game goes on as it was.")))
		return
	}
	c.app.closePanels()
	c.adoptTime()
	c.app.inform("Rewound to " + dayAndHour(to.Tick) + ".")
}

// adoptTime follows a jump to another time, whose game was built afresh.
func (c *colony) adoptTime() {
	c.adoptRules()
	c.ended = c.ended && c.overview.Outcome != "playing"
}
