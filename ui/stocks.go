package ui

import (
	"fmt"
	"slices"
	"strconv"

	"colony/internal/app/play"
	"colony/internal/sim"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/world"
)

func newStockMenu(c *colony) *menu {
	return &menu{
		app: c.app, title: "Stocks, and their change in a day", width: 76, height: 24, listWidth: 40, searchable: true,
		empty: "The colony owns nothing.",
		rows: func() (rows []row) {
			for _, stock := range play.Read(c.session, (*sim.Game).Stocks) {
				rows = append(rows, row{
					line:  labelled(c.app.display.Swatch(stock.Kind.Look), bright.Text(text.Capital(stock.Kind.Noun(stock.Count)))),
					aside: canvas.Join(say(bright, strconv.Itoa(stock.Count)+" "), trendLine(dailyChange(stock)).Pad(6)),
					details: func() []canvas.Line {
						return slices.Concat(
							sentences(stock.Kind.About), []canvas.Line{nil},
							section("Lately", c.stockChart(stock)...), section("Goes into", listed(c.usesOf(stock.Kind))...),
						)
					},
				})
			}
			return rows
		},
	}
}

// dailyChange is over the last day, or as much of it as there has been.
func dailyChange(stock sim.Stock) int {
	if len(stock.Earlier) == 0 {
		return 0
	}
	return stock.Count - stock.Earlier[max(0, len(stock.Earlier)-world.TicksPerDay/sim.TrendTicks)]
}

func trendLine(change int) canvas.Line {
	switch {
	case change > 0:
		return say(good, fmt.Sprintf("↑%d", change))
	case change < 0:
		return say(bad, fmt.Sprintf("↓%d", -change))
	}
	return say(muted, "·")
}

// stockChart draws the recent counts as columns, and says how long a falling stock will last.
func (c *colony) stockChart(stock sim.Stock) []canvas.Line {
	const height = 4
	if len(stock.Earlier) == 0 {
		return nil
	}
	levels := []rune(" ▁▂▃▄▅▆▇█")
	if c.app.display.ASCII {
		levels = []rune(" __..oo##")
	}
	counts, steps := append(slices.Clip(stock.Earlier), stock.Count), len(levels)-1
	most := max(slices.Max(counts), 1)
	var lines []canvas.Line
	for y := range height {
		var bars []rune
		for _, count := range counts {
			filled := (count*height*steps+most-1)/most - (height-1-y)*steps
			bars = append(bars, levels[min(max(filled, 0), steps)])
		}
		lines = append(lines, canvas.Line{faint.Text("│"), accent.Text(string(bars))})
	}
	lines[0] = append(lines[0], muted.Textf(" %d", most))
	if change := dailyChange(stock); change < 0 && stock.Count > 0 && len(stock.Earlier) >= world.TicksPerDay/sim.TrendTicks {
		lines = append(lines, say(plain, "At this rate, gone in "+counted(max(stock.Count/-change, 1), "day", "days")+"."))
	}
	return lines
}

func (c *colony) usesOf(kind *world.Kind) (uses []string) {
	note := func(label string, costs []sim.Cost) {
		for _, cost := range costs {
			if cost.Kind == kind {
				uses = append(uses, label)
			}
		}
	}
	for _, b := range play.Read(c.session, (*sim.Game).Buildables) {
		note(b.Look.Label, b.Cost)
	}
	for _, recipe := range play.Read(c.session, (*sim.Game).Craftables) {
		note(recipe.Kind.Label, recipe.Cost)
	}
	return uses
}
