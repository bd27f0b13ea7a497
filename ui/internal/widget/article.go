package widget

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/window"
)

// Article is a body of text in which some lines are links. The arrows go from
// link to link, and scroll through any text between them.
type Article struct {
	Lines []ArticleLine

	text     Text
	rows     []ArticleLine // wrapped, as last drawn
	shown    int
	selected int // a row, which need not be a link
}

// ArticleLine is a link if Follow is set.
type ArticleLine struct {
	Line   canvas.Line
	Follow func()
}

func (l ArticleLine) isLink() bool { return l.Follow != nil }

func (a *Article) attach(w *window.Window) {
	a.text.attach(w)
	a.text.Lines = func(int) (lines []canvas.Line) {
		for _, row := range a.rows {
			lines = append(lines, row.Line)
		}
		return lines
	}
}

func (a *Article) layOut(c canvas.Canvas) {
	firstFrame := a.rows == nil
	a.rows = nil
	a.shown = c.Height()
	for _, line := range a.Lines {
		for _, row := range canvas.WrapAll([]canvas.Line{line.Line}, c.Width()) {
			a.rows = append(a.rows, ArticleLine{row, line.Follow})
		}
	}
	if firstFrame {
		a.selected = slices.IndexFunc(a.rows[:min(a.shown, len(a.rows))], ArticleLine.isLink)
	}
	a.selected = max(0, min(a.selected, len(a.rows)-1))
	// Scroll as little as will show the selected row.
	first := max(min(a.text.firstRow(), a.selected), a.selected-a.shown+1)
	a.text.view.ScrollTo(first, 0)
}

func (a *Article) draw(area bodyArea) {
	a.layOut(area.inside)
	a.text.draw(area)
	first := a.text.firstRow()
	for y, row := range a.rows[first:min(len(a.rows), first+a.shown)] {
		if !row.isLink() {
			continue
		}
		spot := area.inside.Row(y)
		if first+y == a.selected {
			spot.Fill(style.Highlight)
			spot.Print(0, 0, row.Line)
			area.frame.Print(1, spot.Area().Min.Y-area.frame.Area().Min.Y, style.Marker())
		}
		area.buttons.Add(spot, func() {
			a.selected = first + y
			row.Follow()
		})
	}
}

// move goes by some rows, and then on to the next link or the next row that is out of view.
func (a *Article) move(rows int) {
	step := 1
	if rows < 0 {
		step = -1
	}
	first := a.text.firstRow()
	for to := max(0, min(a.selected+rows, len(a.rows)-1)); 0 <= to && to < len(a.rows); to += step {
		if a.rows[to].isLink() || to < first || to >= first+a.shown {
			a.selected = to
			return
		}
	}
}

func (a *Article) bindings() []keymap.Binding {
	if a.selected < len(a.rows) && a.rows[a.selected].isLink() {
		return OnEnter("follow the link", a.rows[a.selected].Follow)
	}
	return nil
}

func (a *Article) scrollBindings() []keymap.Binding {
	rows := map[tcell.Key]int{
		tcell.KeyUp: -1, tcell.KeyDown: 1,
		tcell.KeyPgUp: -a.shown, tcell.KeyPgDn: a.shown,
		tcell.KeyHome: -len(a.rows), tcell.KeyEnd: len(a.rows),
	}
	return scrollBindings(func(key tcell.Key) { a.move(rows[key]) })
}

func (a *Article) query() string { return "" }

func (a *Article) onShow() {}
