package menus

import (
	"slices"
	"strings"

	"colony/internal/lua/modkit"
	"colony/internal/text"
	"colony/ui/internal/canvas"
	"colony/ui/internal/describe"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
)

// openMods switches the installed mods on and off, for new colonies.
func (m *Menus) openMods() {
	list := &widget.List{Width: 30, Note: modsNote(m.Mods), Searchable: true}
	var installed []modkit.Description
	read := func() {
		var err error
		installed, err = m.Mods.Describe()
		m.forgetStarts()
		list.Empty = m.Window.Settings.NameKeys("No mods are installed. Put a mod's folder, .zip or .lua file in the folder below, and press {mods_read}.")
		if err != nil {
			list.Empty = style.Error(err).String()
		}
	}
	read()
	list.Keys = []keymap.Binding{keymap.ModsRead.Bind("read again", read)}
	list.Rows = func() (rows []widget.Row) {
		for i := range installed {
			rows = append(rows, m.modRow(&installed[i]))
		}
		return rows
	}
	widget.Panel{Title: "Mods", Width: 100, Height: 26, Body: list}.Open(m.Window)
}

func modsNote(choice modkit.Choice) []canvas.Line {
	note := style.Sentences("Mod folder: " + string(choice.Folder))
	if choice.GivenOnly {
		const warning = "The game was started without the folder's mods, so these switches wait for the next start."
		note = append(note, style.Accent.Line(warning))
	}
	if len(choice.Given) > 0 {
		note = append(note, style.Plain.Line("Also loaded, by --mod: "+strings.Join(choice.Given, ", ")))
	}
	return note
}

func (m *Menus) modRow(mod *modkit.Description) widget.Row {
	toggle := func() {
		switched, err := m.Mods.Folder.Switch(mod.Name, !mod.On)
		if err != nil {
			m.Window.ShowError(err)
			return
		}
		mod.On = switched.On
		m.forgetStarts()
	}
	viewInFull := func() { widget.ShowMessage(m.Window, mod.Name, modDetails(mod)...) }
	viewKey := keymap.ModsView.Bind("view in full", viewInFull)
	row := widget.Row{
		Line:    style.Checkbox(mod.On, mod.Name),
		Details: func() []canvas.Line { return modDetails(mod) },
		Keys:    append(widget.OnToggle(toggle), viewKey),
	}
	if mod.Fault != nil {
		row.Aside = style.Bad.Line("! broken")
	}
	return row
}

func modDetails(mod *modkit.Description) []canvas.Line {
	state := "Off: new colonies start without it."
	if mod.On && mod.Fault != nil {
		state = "No colony can start until it is mended or off."
	} else if mod.On {
		state = "On for new colonies. A save keeps its own mods."
	}
	var fault []canvas.Line
	if mod.Fault != nil {
		for line := range strings.Lines(mod.Fault.Error()) {
			fault = append(fault, style.Bad.Line(strings.TrimSpace(line)))
		}
	}
	return slices.Concat(
		[]canvas.Line{style.Title(strings.TrimSpace(mod.Name + " " + text.Clean(text.Clip(mod.Version))))},
		style.Sentences(mod.Summary),
		[]canvas.Line{style.Muted.Line(state), nil},
		style.Section("It does not load", fault...),
		style.Section("Needs", style.CommaList(mod.Needs)...),
		style.Section("Adds", groupLines(mod.Adds)...),
		style.Section("Changes", groupLines(mod.Overrides)...),
	)
}

func groupLines(groups []modkit.Group) (lines []canvas.Line) {
	for _, group := range groups {
		names := style.Plain.Text(strings.Join(group.Names, ", "))
		lines = append(lines, canvas.Line{style.Muted.Text(describe.Words(group.Sort) + " "), names})
	}
	return lines
}
