package widget

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/window"
)

// Text is a body of lines that scroll. A line that is too wide is wrapped at its own indent.
type Text struct {
	Lines func(width int) []canvas.Line
	Keys  []keymap.Binding

	view   *tview.TextView
	window *window.Window
}

// FixedText returns a body whose lines never change.
func FixedText(lines ...canvas.Line) *Text {
	return &Text{Lines: func(int) []canvas.Line { return lines }}
}

func (t *Text) attach(w *window.Window) {
	// The lines come wrapped, because tview has no hanging indent.
	t.view = tview.NewTextView().SetDynamicColors(true).SetWrap(false).ScrollToBeginning()
	t.window = w
}

func (t *Text) draw(area bodyArea) {
	rows := canvas.WrapAll(t.Lines(area.inside.Width()), area.inside.Width())
	for len(rows) > 0 && rows[len(rows)-1] == nil {
		rows = rows[:len(rows)-1]
	}
	markup := make([]string, len(rows))
	for i, row := range rows {
		markup[i] = t.window.Theme.Markup(row.Truncate(area.inside.Width()), style.Panel)
	}
	t.view.SetBackgroundColor(t.window.Theme.Background(style.Panel).Terminal())
	t.view.SetText(strings.Join(markup, "\n"))
	area.inside.Draw(t.view)
	t.view.ScrollTo(t.firstRow(), 0) // or after End, tview would follow text that grows

	shown := area.inside.Height()
	drawScrollbar(area.frame, t.firstRow(), shown, len(rows))
	if t.firstRow()+shown < len(rows) { // text has no selection to lead the eye down
		area.frame.Inset(2, 0).PrintRight(area.frame.Height()-1, style.Accent.Line(" ↓ more "))
	}
}

func (t *Text) firstRow() int {
	row, _ := t.view.GetScrollOffset()
	return row
}

func (t *Text) bindings() []keymap.Binding { return t.Keys }

func (t *Text) scrollBindings() []keymap.Binding { return scrollBindings(t.scroll) }

func (t *Text) scroll(key tcell.Key) {
	sendKey(t.view, key)
	if t.firstRow() < 0 { // tview would lay out too few lines, and leave the rest blank
		t.view.ScrollToBeginning()
	}
}

func (t *Text) query() string { return "" }

func (t *Text) onShow() { t.view.ScrollToBeginning() }
