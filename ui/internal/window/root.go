package window

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/ui/internal/canvas"
	"colony/ui/internal/style"
)

// root is the primitive that tview draws: the pages, with the notice and the key bar over them.
type root struct {
	*tview.Pages
	window *Window
}

func (r root) Draw(onto tcell.Screen) {
	w := r.window
	layOut := w.beginFrame()
	if !layOut {
		return
	}
	w.hold()
	defer w.release() // before the frame is sent, so that a slow terminal does not slow the game

	onto.HideCursor()
	w.buttons.Clear()
	c := canvas.New(onto).Themed(w.Theme)
	w.tooSmall = c.Width() < MinWidth || c.Height() < MinHeight
	if w.tooSmall {
		w.drawTooSmall(c)
		return
	}
	r.SetBackgroundColor(w.Theme.Background(style.Backdrop).Terminal())
	c.Draw(r.Pages)
	w.drawNotice(c.Above(c.Height() - 1))
	w.drawKeyBar(c.Row(c.Height() - 1))
}

// DrawMessage puts a line in the last row of a canvas. A long one takes some rows above that too.
func DrawMessage(c canvas.Canvas, line canvas.Line) {
	const mostRows = 3
	lines := line.Wrap(c.Width()-1, 0)
	if len(lines) > mostRows { // the last row takes the next one too, so that it is seen to be cut
		lines[mostRows-1] = canvas.Join(lines[mostRows-1], canvas.Spaces(1), lines[mostRows])
		lines = lines[:mostRows]
	}
	rows := c.Below(c.Height() - len(lines))
	rows.Fill(style.Backdrop)
	rows.From(1).PrintLines(lines)
}

func (w *Window) drawNotice(page canvas.Canvas) {
	if w.Notice != nil {
		DrawMessage(page, w.Notice)
	} else if game := w.game(); game != nil && !w.Typing() {
		game.DrawStatus(page, &w.buttons)
	}
}

func (w *Window) drawTooSmall(c canvas.Canvas) {
	if game := w.game(); game != nil {
		game.Pause()
	}
	message := canvas.Line{
		style.Plain.Text("Colony needs "),
		style.Accent.Textf("%dx%d", MinWidth, MinHeight),
		style.Plain.Textf(". This window is %dx%d.", c.Width(), c.Height()),
	}
	lines := message.Wrap(c.Width(), 0)
	top := max(0, c.Height()-len(lines)) / 2
	c.Fill(style.Backdrop)
	for i, line := range lines {
		c.PrintCentred(top+i, line)
	}
}

func (w *Window) hold() {
	if game := w.game(); game != nil {
		game.Hold()
	}
}

// release lets the clock go on, once every key has been answered.
func (w *Window) release() {
	if game := w.game(); game != nil && !w.terminal.hasQueuedKeys() {
		game.Release()
	}
}
