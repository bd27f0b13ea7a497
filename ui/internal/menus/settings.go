package menus

import (
	"errors"
	"slices"
	"strings"

	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/settings"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
)

// OpenSettings lists the options, and then the keys.
func (m *Menus) OpenSettings() {
	options := slices.Clone(settings.Options)
	for _, spec := range m.App.DeclaredIncidents() {
		options = append(options, settings.ForIncident(spec))
	}
	rows := func() (rows []widget.Row) {
		for _, option := range options {
			rows = append(rows, m.optionRow(option))
		}
		for _, action := range keymap.All() {
			rows = append(rows, m.actionRow(action))
		}
		return rows
	}
	list := &widget.List{Rows: rows, FooterRows: 2, Searchable: true}
	widget.Panel{Title: "Settings", Width: 76, Height: 26, Body: list}.Open(m.Window)
}

// ShowSettingsError names the settings file, what is wrong with it, and what follows from that.
func (m *Menus) ShowSettingsError(title string, err error, outcome string) {
	const pathWidth = 64
	var lines []canvas.Line
	for part := range slices.Chunk([]rune(m.SettingsFile), pathWidth) { // a path has no spaces to wrap at
		lines = append(lines, style.Bright.Line(string(part)))
	}
	lines = append(lines, nil)
	for line := range strings.SplitSeq(err.Error(), "\n") {
		lines = append(lines, style.Error(errors.New(line)))
	}
	lines = append(lines, nil, style.Plain.Line(outcome))
	widget.ShowMessage(m.Window, title, lines...)
}

func (m *Menus) settingDetails(about string) func() []canvas.Line {
	return widget.Details(style.Plain.Line(about), style.Muted.Line(string(m.SettingsFile)))
}

func (m *Menus) optionRow(option settings.Option) widget.Row {
	chosen := m.Window.Settings
	value := chosen.Value(option)
	step := func(by int) func() {
		count := len(option.Values)
		next := (slices.Index(option.Values, value) + by + count) % count
		return func() { m.setOption(option, option.Values[next]) }
	}
	shown := style.Accent.Bold(value)
	if option.IsReaction() {
		shown = style.Accent.Bold(string(chosen.Reaction(option)))
	} else if chosen.On(option) {
		shown = style.Good.Bold("on")
	} else if option.Switch() {
		shown = style.Muted.Text("off")
	}
	return widget.Row{
		Line:    style.Bright.Line(m.Window.Reword(option.Label)),
		Aside:   canvas.Line{shown},
		Details: m.settingDetails(m.Window.Reword(option.About)),
		Keys: []keymap.Binding{
			keymap.ListChoose.Bind("change", step(1)).WithAbout("The next value").Or(keymap.ListSwitch, keymap.ListRight),
			keymap.ListLeft.Bind("", step(-1)).WithAbout("The previous value"),
		},
	}
}

// setOption applies a change even if it cannot be written.
func (m *Menus) setOption(option settings.Option, value string) {
	chosen, err := m.SettingsFile.Set(option, value)
	if err != nil {
		chosen = m.Window.Settings.With(option, value)
		m.ShowSettingsError("Settings not saved", err, "The change lasts until you quit.")
	}
	m.App.ApplySettings(chosen)
}

func (m *Menus) actionRow(action keymap.Action) widget.Row {
	keys := strings.Join(m.Window.Settings.Keys(action), " ")
	return widget.Row{
		Line:    canvas.Line{style.Muted.Text("Key" + m.Window.Reword(action.Where()) + ": "), style.Plain.Text(m.Window.Reword(action.About))},
		Aside:   style.Heading(keys),
		Details: m.settingDetails("In the file it is " + action.Name + ". By default: " + action.Default),
		Keys:    widget.OnEnter("rebind", func() { m.askKeys(action, keys) }),
	}
}

func (m *Menus) askKeys(action keymap.Action, current string) {
	hint := style.Muted.Line("Type characters or names, with spaces between: y F2 Space Ctrl-D Shift-Up")
	widget.Prompt{
		Label:      "Keys for " + action.Name,
		Suggestion: current,
		Hints:      func(string) []canvas.Line { return []canvas.Line{hint} },
		Accept:     func(typed string) error { return m.rebind(action, typed) },
	}.Open(m.Window)
}

// rebind returns an error in what was typed, and shows one in the file.
func (m *Menus) rebind(action keymap.Action, typed string) error {
	chosen, err := m.SettingsFile.Bind(action, typed)
	if _, inFile := errors.AsType[settings.Mistakes](err); inFile {
		m.ShowSettingsError("Settings not saved", err, "Mend the file, and then try again.")
		return nil
	}
	if err == nil {
		m.App.ApplySettings(chosen)
	}
	return err
}
