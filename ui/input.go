package ui

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/ui/internal/keymap"
	"colony/ui/internal/settings"
)

const redrawKey = tcell.KeyF64

// A typist is a page that takes the keys for which it has no binding.
type typist interface {
	typed(*tcell.EventKey)
}

// A pointer is a page that takes what the mouse does away from its buttons.
type pointer interface {
	point(action tview.MouseAction, at image.Point)
}

// onKey always returns nil, which tells tview that the key needs only a redraw.
func (a *app) onKey(event *tcell.EventKey) *tcell.EventKey {
	a.keyboard.handled(event)
	a.takeTurn()
	switch event.Key() {
	case redrawKey:
		a.frameDue.Store(false)
	case tcell.KeyCtrlC:
		a.quit()
	case tcell.KeyCtrlZ:
		a.suspend()
	case tcell.KeyCtrlL:
		a.terminal.Sync()
	default:
		// A key that comes hard on an Esc reaches us as Alt and that key.
		if event.Modifiers()&tcell.ModAlt != 0 {
			a.press(tcell.NewEventKey(tcell.KeyEscape, 0, tcell.ModNone))
			event = tcell.NewEventKey(event.Key(), event.Rune(), event.Modifiers()&^tcell.ModAlt)
		}
		a.press(event)
	}
	if session := a.session.Load(); session != nil && session.Status().Fault != nil {
		a.quit()
	}
	return nil
}

func (a *app) press(event *tcell.EventKey) {
	if a.tooSmall {
		return
	}
	a.notice = nil
	name := keymap.KeyName(event)
	for _, b := range a.bindings() {
		if slices.Contains(b.keys, name) {
			if !b.action.MovesCursor() {
				a.catchUp()
			}
			b.do()
			return
		}
	}
	if p, types := a.top().(typist); types {
		p.typed(event)
	}
}

// onMouse always hands the event back. One event can be a move and a click, and
// tview would follow a nil for the first with a nil event for the second.
func (a *app) onMouse(event *tcell.EventMouse, action tview.MouseAction) (*tcell.EventMouse, tview.MouseAction) {
	if a.tooSmall || !a.settings.On(settings.Mouse) {
		return event, action
	}
	a.takeTurn()
	at := image.Pt(event.Position())
	pressed := slices.IndexFunc(a.buttons, func(b button) bool { return at.In(b.area) })
	p, points := a.top().(pointer)
	switch {
	case action == tview.MouseRightDown:
		a.press(tcell.NewEventKey(tcell.KeyEscape, 0, tcell.ModNone))
	case action == tview.MouseLeftDown && pressed >= 0:
		a.notice = nil
		a.catchUp()
		a.buttons[pressed].press()
	case points:
		p.point(action, at)
	case action == tview.MouseScrollUp:
		a.press(tcell.NewEventKey(tcell.KeyUp, 0, tcell.ModNone))
	case action == tview.MouseScrollDown:
		a.press(tcell.NewEventKey(tcell.KeyDown, 0, tcell.ModNone))
	default:
		a.endTurn()
		return event, action
	}
	a.requestFrame()
	return event, action
}
