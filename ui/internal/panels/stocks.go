package panels

import (
	"slices"

	"colony/internal/sim/system"
	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/model"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/world"
)

const samplesPerDay = world.TicksPerDay / system.TrendTicks

// Stocks lists what the colony owns, with a chart of each.
func Stocks(c *ingame.Context) {
	rows := func() (rows []widget.Row) {
		for _, stock := range model.Read(c.Game, view.Reader.Stocks) {
			name := style.Bright.Text(text.Capital(stock.Kind.Noun(stock.Count)))
			rows = append(rows, widget.Row{
				Line:    style.Labelled(c.Window.Display.Swatch(stock.Kind.Look), name),
				Aside:   canvas.Join(style.Bright.Linef("%d ", stock.Count), trendLine(dailyChange(stock)).Pad(6)),
				Details: func() []canvas.Line { return stockDetails(c, stock) },
			})
		}
		return rows
	}
	list := &widget.List{Rows: rows, Width: 40, Searchable: true, Empty: "The colony owns nothing."}
	widget.Panel{Title: "Stocks, and their change in a day", Width: 76, Height: 24, Body: list}.Open(c.Window)
}

func stockDetails(c *ingame.Context, stock view.Stock) []canvas.Line {
	uses := model.Read(c.Game, func(r view.Reader) []string { return usesOf(r, stock.Kind) })
	return slices.Concat(
		style.Sentences(stock.Kind.About),
		[]canvas.Line{nil},
		style.Section("Lately", stockChart(stock, c.Window.Display.ASCII)...),
		style.Section("Goes into", style.CommaList(uses)...),
	)
}

// dailyChange is over the last day, or as much of it as there has been.
func dailyChange(stock view.Stock) int {
	if len(stock.Earlier) == 0 {
		return 0
	}
	return stock.Count - stock.Earlier[max(0, len(stock.Earlier)-samplesPerDay)]
}

func trendLine(change int) canvas.Line {
	switch {
	case change > 0:
		return style.Good.Linef("↑%d", change)
	case change < 0:
		return style.Bad.Linef("↓%d", -change)
	}
	return style.Muted.Line("·")
}

// stockChart draws the recent counts as columns, and says how long a falling stock will last.
func stockChart(stock view.Stock, ascii bool) (lines []canvas.Line) {
	const height = 4
	if len(stock.Earlier) == 0 {
		return nil
	}
	glyphs := []rune(" ▁▂▃▄▅▆▇█")
	if ascii {
		glyphs = []rune(" __..oo##")
	}
	steps := len(glyphs) - 1 // in one cell
	counts := append(slices.Clip(stock.Earlier), stock.Count)
	most := max(slices.Max(counts), 1)
	for y := range height {
		stepsBelow := (height - 1 - y) * steps
		var bars []rune
		for _, count := range counts {
			barSteps := (count*height*steps + most - 1) / most
			bars = append(bars, glyphs[min(max(barSteps-stepsBelow, 0), steps)])
		}
		lines = append(lines, canvas.Line{style.Faint.Text("│"), style.Accent.Text(string(bars))})
	}
	lines[0] = append(lines[0], style.Muted.Textf(" %d", most))
	if change := dailyChange(stock); change < 0 && stock.Count > 0 && len(stock.Earlier) >= samplesPerDay {
		days := describe.Count(max(stock.Count/-change, 1), "day", "days")
		lines = append(lines, style.Plain.Line("At this rate, gone in "+days+"."))
	}
	return lines
}

// usesOf names what is built or made from a kind of item.
func usesOf(r view.Reader, kind *world.Kind) (uses []string) {
	isKind := func(cost view.Cost) bool { return cost.Kind == kind }
	for _, b := range r.Buildables() {
		if slices.ContainsFunc(b.Cost, isKind) {
			uses = append(uses, b.Look.Label)
		}
	}
	for _, recipe := range r.Craftables() {
		if slices.ContainsFunc(recipe.Cost, isKind) {
			uses = append(uses, craftableLook(recipe).Label)
		}
	}
	return uses
}
