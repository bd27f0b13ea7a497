package widget

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/window"
)

// Menu is a short list of choices for a page to place, with no frame. Its selection wraps round.
type Menu struct {
	window  *window.Window
	choices func() []Choice // their names may change, but not their number
	view    *tview.List
}

// NewMenu returns a menu with its first choice selected.
func NewMenu(w *window.Window, choices func() []Choice) *Menu {
	list := tview.NewList().ShowSecondaryText(false).SetWrapAround(true)
	for range choices() {
		list.AddItem("", "", 0, nil)
	}
	return &Menu{window: w, choices: choices, view: list}
}

// Len counts the choices, each of which takes a row.
func (m *Menu) Len() int { return m.view.GetItemCount() }

// SelectFirst moves the selection to the top.
func (m *Menu) SelectFirst() { m.view.SetCurrentItem(0) }

// Draw needs a row for each choice.
func (m *Menu) Draw(c canvas.Canvas, buttons *window.Buttons) {
	for i, choice := range m.choices() {
		line := style.Plain.Line("   " + choice.Name)
		back := style.Panel
		if i == m.view.GetCurrentItem() {
			line = canvas.Join(canvas.Spaces(1), style.Marker(), style.Title(" "+choice.Name))
			back = style.Highlight
		}
		key := style.Muted.Line(m.window.Settings.Key(choice.Action) + " ")
		line = canvas.Join(line.Fit(c.Width()-key.Width()), key)
		m.view.SetItemText(i, m.window.Theme.Markup(line, back), "")
		buttons.Add(c.Row(i), choice.Do)
	}
	c.Draw(m.view)
}

// Bindings are those of the selection, and the key of each choice.
func (m *Menu) Bindings() []keymap.Binding {
	choices := m.choices()
	bindings := []keymap.Binding{
		keymap.ListChoose.Bind("choose", choices[m.view.GetCurrentItem()].Do),
		keymap.ListUp.Bind("", func() { sendKey(m.view, tcell.KeyUp) }),
		keymap.ListDown.Bind("", func() { sendKey(m.view, tcell.KeyDown) }),
	}
	for _, choice := range choices {
		bindings = append(bindings, choice.Binding())
	}
	return bindings
}
