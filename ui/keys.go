package ui

import (
	"slices"
	"strings"

	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
)

// binding is something that keys do.
type binding struct {
	keys  []string // as keymap spells them; the first is the one shown
	label string   // on the bottom line; empty keeps it off
	about string   // in the help; empty keeps it out
	do    func()

	action keymap.Action // zero for a panel's own keys
}

// bind takes the keys with spaces between them.
func bind(keys, label, about string, do func()) binding {
	return binding{keys: strings.Fields(keys), label: label, about: about, do: do}
}

// meaning words the help for what the keys do just now.
func (b binding) meaning(about string) binding {
	b.about = about
	return b
}

// unlabelled returns bindings that work without taking room on the bottom line.
func unlabelled(bindings []binding, except ...keymap.Action) []binding {
	for i, b := range bindings {
		if !slices.Contains(except, b.action) {
			bindings[i].label = ""
		}
	}
	return bindings
}

// bindings returns the keys that work now. The first that matches a key takes it.
func (a *app) bindings() []binding {
	bindings := a.top().keys()
	if _, types := a.top().(typist); types {
		return bindings
	}
	if len(a.pages) > 1 {
		bindings = append(bindings, a.spareClockKeys(bindings)...)
		bindings = append(bindings, a.on(keymap.Back, "back", a.back))
	}
	if _, helping := a.top().(help); helping {
		return bindings
	}
	return append(bindings, a.on(keymap.Help, "help", func() { a.open(newHelp(a)) }))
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
		if shown[i].keys[0] != "Esc" && shown[i].action != keymap.Help {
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
