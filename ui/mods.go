package ui

import (
	"slices"
	"strings"

	"colony/internal/lua/modkit"
	"colony/ui/internal/canvas"
)

// newModMenu switches the installed mods on and off, for new colonies.
func newModMenu(a *app) *menu {
	choice := a.options.Mods
	m := &menu{app: a, title: "Mods", width: 100, height: 26, listWidth: 30, searchable: true}
	m.note = sentences("Mod folder: " + string(choice.Folder))
	if choice.GivenOnly {
		m.note = append(m.note, say(accent, "The game was started without the folder's mods, so these switches wait for the next start."))
	}
	if len(choice.Given) > 0 {
		m.note = append(m.note, say(plain, "Also loaded, by --mod: "+strings.Join(choice.Given, ", ")))
	}
	var surveys []modkit.Survey
	read := func() {
		var err error
		m.empty = "No mods are installed. Put a mod's folder or .lua file in the folder below, and press r."
		surveys, err = choice.Survey()
		if err != nil {
			m.empty = complaint(err).String()
		}
	}
	read()
	m.extra = []binding{bind("r F5", "read again", "Read the mod folder again", read)}
	m.rows = func() (rows []row) {
		for i := range surveys {
			rows = append(rows, modRow(a, &surveys[i]))
		}
		return rows
	}
	return m
}

func modRow(a *app, mod *modkit.Survey) row {
	r := row{line: checkbox(mod.On, mod.Name), details: func() []canvas.Line { return modLines(mod) }}
	r.keys = onToggle(func() {
		if switched, err := a.options.Mods.Folder.Switch(mod.Name, !mod.On); err != nil {
			a.complain(err)
		} else {
			mod.On = switched.On
		}
	})
	if mod.Fault != nil {
		r.aside = say(bad, "! broken")
	}
	r.keys = append(r.keys, bind("v", "view in full", "Read all that is said of it", func() { a.open(newMessage(a, mod.Name, modLines(mod)...)) }))
	return r
}

func modLines(mod *modkit.Survey) []canvas.Line {
	state := "Off: new colonies start without it."
	if mod.On {
		state = "On for new colonies. A save keeps its own mods."
	}
	var fault []canvas.Line
	if mod.Fault != nil {
		if mod.On {
			state = "No colony can start until it is mended or off."
		}
		for line := range strings.Lines(mod.Fault.Error()) {
			fault = append(fault, say(bad, strings.TrimSpace(line)))
		}
	}
	return slices.Concat(
		[]canvas.Line{{bright.Bold(mod.Name)}}, sentences(mod.Summary), []canvas.Line{say(muted, state), nil},
		section("It does not load", fault...), section("Needs", listed(mod.Needs)...),
		section("Adds", groupLines(mod.Adds)...), section("Changes", groupLines(mod.Overrides)...),
	)
}

func groupLines(groups []modkit.Group) (lines []canvas.Line) {
	for _, group := range groups {
		lines = append(lines, canvas.Line{muted.Text(spoken(group.Sort) + " "), plain.Text(strings.Join(group.Names, ", "))})
	}
	return lines
}
