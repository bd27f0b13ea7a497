package ui

import (
	"slices"

	"colony/ui/internal/canvas"
)

// reader is a panel of text that scrolls, on one or more tabs.
type reader struct {
	app           *app
	title         string
	width, height int
	tabs          []tab
	extra         []binding

	current int
	first   int // the row at the top
	shown   int
}

// tab is asked for its lines on every frame, so they follow the game.
type tab struct {
	name  string
	lines func(width int) []canvas.Line
}

func newMessage(a *app, title string, lines ...canvas.Line) *reader {
	const width = 70
	return &reader{
		app: a, title: title, width: width, height: len(wrapAll(lines, width-4)) + 2,
		tabs:  []tab{{lines: func(int) []canvas.Line { return lines }}},
		extra: []binding{bind("Enter", "", "", a.back)},
	}
}

func (r *reader) draw(c canvas.Canvas) {
	frame, inside := openPanel(c, heading(r.title), r.width, r.height)
	r.drawWithin(frame, inside)
}

func (r *reader) drawWithin(frame, inside canvas.Canvas) {
	if len(r.tabs) > 1 {
		r.drawTabs(inside)
		inside = inside.Below(2)
	}
	rows := wrapAll(r.tabs[r.current].lines(inside.Width()), inside.Width())
	for len(rows) > 0 && rows[len(rows)-1] == nil {
		rows = rows[:len(rows)-1]
	}
	r.shown = inside.Height()
	r.first = max(0, min(r.first, len(rows)-r.shown))
	inside.PrintLines(rows[r.first:])
	drawTextScrollbar(frame, r.first, r.shown, len(rows))
}

func (r *reader) drawTabs(c canvas.Canvas) {
	x := 0
	for i, t := range r.tabs {
		label := muted.Text(" " + t.name + " ")
		if i == r.current {
			label = accent.Badge(t.name)
		}
		end := c.Print(x, 0, canvas.Line{label})
		r.app.addButton(c.Part(x, 0, end-x, 1), func() { r.turnTo(i) })
		x = end + 1
	}
}

func (r *reader) turnTo(tab int) { r.current, r.first = (tab+len(r.tabs))%len(r.tabs), 0 }

func (r *reader) tabKeys() []binding {
	if len(r.tabs) == 1 {
		return nil
	}
	return []binding{
		bind("Tab Right l", "next page", "Next page", func() { r.turnTo(r.current + 1) }),
		bind("Backtab Left h", "", "Previous page", func() { r.turnTo(r.current - 1) }),
	}
}

func (r *reader) keys() []binding {
	return slices.Concat(r.tabKeys(), r.extra, scrollKeys(r.shown, func(rows int) { r.first += rows }))
}
