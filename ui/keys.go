package ui

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/canvas"
)

// binding is something that keys do.
type binding struct {
	keys  []string // as keyName spells them; the first is the one shown
	label string   // on the bottom line; empty keeps it off
	about string   // in the help; empty keeps it out
	do    func()

	action string // its name in the settings, once it has the player's keys
}

// bind takes the keys with spaces between them.
func bind(keys, label, about string, do func()) binding {
	return binding{keys: strings.Fields(keys), label: label, about: about, do: do}
}

// unlabelled returns bindings that work without taking room on the bottom line.
func unlabelled(bindings []binding) []binding {
	for i := range bindings {
		bindings[i].label = ""
	}
	return bindings
}

// labelledOnly is unlabelled, but for the binding with one label.
func labelledOnly(label string, bindings []binding) []binding {
	for i := range bindings {
		if bindings[i].label != label {
			bindings[i].label = ""
		}
	}
	return bindings
}

func keyName(event *tcell.EventKey) string {
	switch {
	case event.Key() == tcell.KeyRune && event.Rune() == ' ':
		return "Space"
	case event.Key() == tcell.KeyRune:
		return string(event.Rune())
	case event.Modifiers()&tcell.ModShift != 0 && event.Key() != tcell.KeyBacktab:
		return "Shift-" + tcell.KeyNames[event.Key()]
	default:
		return tcell.KeyNames[event.Key()]
	}
}

// bindings returns the keys that work now. The first that matches a key takes it.
func (a *app) bindings() []binding {
	bindings := a.top().keys()
	if _, types := a.top().(typist); types {
		return bindings
	}
	if len(a.pages) > 1 {
		bindings = append(bindings, a.spareClockKeys(bindings)...)
		bindings = append(bindings, a.rebound(bind("Esc Backspace", "back", "Go back one level", a.back))...)
	}
	if _, helping := a.top().(help); helping {
		return bindings
	}
	return append(bindings, a.rebound(bind("? F1", "help", "Help and legend", func() { a.open(newHelp(a)) }))...)
}

// spareClockKeys are those that a panel over a game has no use for. One that takes
// the pause key has none of them.
func (a *app) spareClockKeys(taken []binding) []binding {
	c, playing := a.pages[0].(*colony)
	if !playing {
		return nil
	}
	clashes := func(b binding) bool {
		return slices.ContainsFunc(taken, func(other binding) bool { return slices.Contains(other.keys, b.keys[0]) })
	}
	if clock := c.clockKeys(); !clashes(clock[0]) {
		return slices.DeleteFunc(clock, clashes)
	}
	return nil
}

func hint(key, label string) canvas.Line {
	return canvas.Line{accent.Bold(key), plain.Text(" " + label)}
}

// drawKeys fits in as many labelled keys as it can, and always the ways out.
func (a *app) drawKeys(c canvas.Canvas) {
	const gap = 2
	c.Fill(bar)
	shown := slices.DeleteFunc(a.bindings(), func(b binding) bool { return b.label == "" })
	width := func() (cells int) {
		for _, b := range shown {
			cells += hint(b.keys[0], b.label).Width() + gap
		}
		return cells
	}
	for i := len(shown) - 1; i >= 0 && width() > c.Width(); i-- {
		if shown[i].keys[0] != "Esc" && shown[i].action != "help" {
			shown = slices.Delete(shown, i, i+1)
		}
	}
	x := 1
	for _, b := range shown {
		end := c.Print(x, 0, hint(b.keys[0], b.label))
		a.addButton(c.Part(x, 0, end-x, 1), b.do)
		x = end + gap
	}
}
