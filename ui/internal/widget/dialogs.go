package widget

import (
	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/window"
)

// Card returns a panel that is as high as its lines, with keys to answer it.
func Card(title string, lines []canvas.Line, keys ...keymap.Binding) Panel {
	const width = 70
	const margins = 4
	const border = 2
	return Panel{
		Title:  title,
		Width:  width,
		Height: len(canvas.WrapAll(lines, width-margins)) + border,
		Body:   FixedText(lines...),
		Keys:   Keys(keys...),
	}
}

// CloseOnEnter is the key of a card that asks nothing.
func CloseOnEnter(w *window.Window) keymap.Binding {
	return keymap.ListChoose.Bind("", w.Back).WithAbout("")
}

// ShowMessage opens a card that asks nothing.
func ShowMessage(w *window.Window, title string, lines ...canvas.Line) {
	Card(title, lines, CloseOnEnter(w)).Open(w)
}

// Choice is something to do, with a key of its own.
type Choice struct {
	Action keymap.Action
	Name   string
	Do     func()
}

// Binding is that of the choice's own key.
func (c Choice) Binding() keymap.Binding { return c.Action.Bind("", c.Do).WithAbout(c.Name) }

// ShowChoices opens a short list, in which each row also has a key.
func ShowChoices(w *window.Window, title string, choices ...Choice) {
	const minWidth = 40
	const margins = 10
	width := max(minWidth, len(title)+margins)
	var rows []Row
	var keys []keymap.Binding
	for _, choice := range choices {
		rows = append(rows, Row{
			Line:  style.Bright.Line(choice.Name),
			Aside: style.Heading(w.Settings.Key(choice.Action)),
			Keys:  OnEnter("choose", choice.Do),
		})
		keys = append(keys, choice.Binding())
		width = max(width, len(choice.Name)+margins)
	}
	Panel{Title: title, Width: width, Height: len(rows) + 2, Body: &List{Rows: Fixed(rows), Keys: keys}}.Open(w)
}

// BindingList returns a panel that lists bindings by key, label and help. The keys work in it too.
func BindingList(title string, bindings []keymap.Binding, searchable bool) Panel {
	var rows []Row
	for _, b := range bindings {
		key := ""
		if len(b.Keys) > 0 {
			key = b.Keys[0]
		}
		line := canvas.Join(style.Heading(key).Pad(3), style.Bright.Line(b.Label+" ").Pad(11), style.Muted.Line(b.About))
		rows = append(rows, Row{Line: line, Keys: OnEnter("choose", b.Do)})
	}
	list := &List{Rows: Fixed(rows), Keys: keymap.Unlabelled(bindings), Searchable: searchable}
	return Panel{Title: title, Width: 76, Height: len(rows) + 2, Body: list}
}
