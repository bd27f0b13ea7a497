package widget

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
)

// scrollBindings turn the game's keys for scrolling into those that tview's widgets know.
func scrollBindings(scroll func(tcell.Key)) []keymap.Binding {
	as := func(key tcell.Key) func() { return func() { scroll(key) } }
	return []keymap.Binding{
		keymap.ListUp.Bind("", as(tcell.KeyUp)),
		keymap.ListDown.Bind("", as(tcell.KeyDown)),
		keymap.ListPageUp.Bind("", as(tcell.KeyPgUp)),
		keymap.ListPageDown.Bind("", as(tcell.KeyPgDn)),
		keymap.ListFirst.Bind("", as(tcell.KeyHome)),
		keymap.ListLast.Bind("", as(tcell.KeyEnd)),
	}
}

// sendKey gives a key to a widget, which need not have the focus.
func sendKey(widget tview.Primitive, key tcell.Key) {
	widget.InputHandler()(tcell.NewEventKey(key, 0, tcell.ModNone), func(tview.Primitive) {})
}

// drawScrollbar marks on a frame's right edge which rows are in view.
func drawScrollbar(frame canvas.Canvas, first, shown, total int) {
	if total <= shown {
		return
	}
	track := frame.Height() - 2
	thumb := max(1, track*shown/total)
	start := (track - thumb) * first / (total - shown)
	for y := range thumb {
		frame.Print(frame.Width()-1, 1+start+y, style.Accent.Line("┃"))
	}
}

// splitFooter rules off the last rows of a canvas.
func splitFooter(c canvas.Canvas, rows int) (rest, footer canvas.Canvas) {
	if rows == 0 {
		return c, c.Above(0)
	}
	rest = c.Above(c.Height() - rows - 1)
	c.HorizontalRule(rest.Height(), style.Faint)
	return rest, c.Below(rest.Height() + 1)
}
