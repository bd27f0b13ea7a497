package ui

import (
	"colony/internal/sim"
	"colony/internal/text"
	"colony/ui/internal/canvas"
)

func (c *colony) drawTopLine(row canvas.Canvas) {
	row.Fill(bar)
	clock := canvas.Line{good.Textf("▸ %dx ", c.status.Speed)}
	if c.status.Paused {
		clock = canvas.Line{accent.Badge("PAUSED"), muted.Textf(" %dx ", c.status.Speed)}
	}
	if outcome := c.overview.Outcome; outcome == "won" || outcome == "lost" {
		clock = canvas.Join(canvas.Line{bright.Badge("Colony " + outcome), plain.Text(" ")}, clock)
	}
	room := row.PrintRight(0, clock) - 1
	c.app.addButton(row.Part(room, 0, row.Width(), 1), func() { c.session.SetPaused(!c.status.Paused) })

	line := say(plain, dayAndHour(c.overview.Tick))
	// The name is what a narrow screen can best do without.
	if name := heading(c.overview.Colony + "  "); row.Width()-name.Width() >= leastWidth {
		line = canvas.Join(name, line)
	}
	for _, supply := range append([]sim.Supply{{Label: "Dwarves", Count: c.overview.Population}}, c.overview.Supplies...) {
		count := bright.Textf("%d", supply.Count)
		if supply.Count == 0 {
			count.Fore = bad
		}
		if longer := append(line, muted.Text("  "+text.Capital(supply.Label)+" "), count); longer.Width() < room {
			line = longer
		}
	}
	row.Print(1, 0, line)
}
