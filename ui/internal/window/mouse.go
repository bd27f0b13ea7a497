package window

import (
	"image"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/settings"
)

// Buttons are the parts of a page that can be clicked. The page clears them and
// adds them again as it draws.
type Buttons struct{ all []button }

type button struct {
	area  image.Rectangle
	click func(at image.Point)
}

// Clear removes every button.
func (b *Buttons) Clear() { b.all = nil }

// Add makes a canvas a button. Where two overlap, the first has the click.
func (b *Buttons) Add(c canvas.Canvas, click func()) {
	b.AddArea(c, func(image.Point) { click() })
}

// AddArea is Add for a button that needs to know where on the screen it was clicked.
func (b *Buttons) AddArea(c canvas.Canvas, click func(at image.Point)) {
	b.all = append(b.all, button{c.Area(), click})
}

func (b *Buttons) find(at image.Point) (button, bool) {
	for _, candidate := range b.all {
		if at.In(candidate.area) {
			return candidate, true
		}
	}
	return button{}, false
}

// A Clickable is a page that has buttons.
type Clickable interface {
	Buttons() *Buttons
}

// onMouse keeps every event from tview.Pages, which would pass it to the pages
// under a panel, and would draw a frame for each step of a drag.
func (w *Window) onMouse(action tview.MouseAction, event *tcell.EventMouse) (tview.MouseAction, *tcell.EventMouse) {
	if w.tooSmall || w.stopped.Load() || !w.Settings.On(settings.Mouse) {
		return action, nil
	}
	w.hold()
	w.runDeferred()
	if w.layoutOwed {
		w.catchUp()
	}
	handled := w.handleMouse(action, event)
	if handled {
		w.RequestFrame()
	} else {
		w.release()
	}
	return action, nil
}

// handleMouse tries the buttons, then a game's own handler, and then takes the wheel as the arrow keys.
func (w *Window) handleMouse(action tview.MouseAction, event *tcell.EventMouse) (handled bool) {
	at := image.Pt(event.Position())
	pressed, onButton := w.buttonAt(at)
	game, onGame := w.Top().(Game)
	if action == tview.MouseLeftDown {
		w.expected = nil
	}
	switch {
	case action == tview.MouseRightDown:
		w.runBinding("Esc")
	case action == tview.MouseLeftDown && onButton:
		w.Notice = nil
		w.sync()
		pressed.click(at)
	case onGame:
		handled, _ = game.MouseHandler()(action, event, w.setFocus)
		return handled
	case action == tview.MouseScrollUp:
		w.scroll(keymap.ListUp, "Up")
	case action == tview.MouseScrollDown:
		w.scroll(keymap.ListDown, "Down")
	default:
		return false
	}
	return true
}

// scroll takes the wheel as a list's action, or in a prompt as an arrow.
func (w *Window) scroll(action keymap.Action, arrow string) {
	if w.Typing() {
		w.runBinding(arrow)
	} else {
		w.runBinding(w.Settings.Key(action))
	}
}

// buttonAt prefers the window's buttons, which are drawn over the page's.
func (w *Window) buttonAt(at image.Point) (button, bool) {
	if pressed, found := w.buttons.find(at); found {
		return pressed, true
	}
	if page, clickable := w.Top().(Clickable); clickable {
		return page.Buttons().find(at)
	}
	return button{}, false
}
