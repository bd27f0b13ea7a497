package ui

import (
	"errors"
	"slices"
	"strings"

	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
	"colony/ui/internal/screen"
	"colony/ui/internal/settings"
)

var colorCounts = map[string]int{"truecolor": screen.TrueColor, "256": 256, "16": 16, "none": screen.Monochrome}

// loadSettings leaves any mistake for the first page to show.
func (a *app) loadSettings(file settings.File) {
	chosen, err := file.Load()
	a.settingsFile, a.settingsFault = file, err
	a.apply(chosen)
}

// apply puts settings into effect.
func (a *app) apply(chosen settings.Settings) {
	light := chosen.Value(settings.Theme) == "light"
	a.terminal.SetAppearance(screen.Appearance{
		ASCII: chosen.On(settings.ASCII), Colors: colorCounts[chosen.Value(settings.Colors)],
		ColorBlind: chosen.On(settings.ColorBlind), Light: light,
	})
	a.settings, a.theme = chosen, new(canvas.Theme)
	a.display.Shaded, a.display.ASCII = a.terminal.Shaded(), a.terminal.ASCII()
	if light && a.display.Shaded {
		a.theme = &lightTheme
	}
	a.events.EnableMouse(chosen.On(settings.Mouse))
	if session := a.session.Load(); session != nil {
		a.choosePauses(session)
	}
	for _, p := range a.pages {
		if c, playing := p.(*colony); playing {
			c.adoptRules() // its painter depends on the display, and the keys of mods on the player's
		}
	}
}

func (a *app) showSettingsFault(title, outcome string, fault error) {
	const width = 64
	var lines []canvas.Line
	for part := range slices.Chunk([]rune(a.settingsFile), width) { // a path has no spaces to wrap at
		lines = append(lines, say(bright, string(part)))
	}
	lines = append(lines, nil)
	for line := range strings.SplitSeq(fault.Error(), "\n") {
		lines = append(lines, complaint(errors.New(line)))
	}
	a.open(newMessage(a, title, append(lines, nil, say(plain, outcome))...))
}

// newSettingsMenu lists the options, and then the keys.
func newSettingsMenu(a *app) *menu {
	return &menu{app: a, title: "Settings", width: 76, height: 26, footer: 2, searchable: true, rows: func() (rows []row) {
		for _, option := range settings.Options {
			rows = append(rows, a.optionRow(option))
		}
		for _, action := range keymap.Actions {
			rows = append(rows, a.actionRow(action))
		}
		return rows
	}}
}

func (a *app) aboutSetting(about string) func() []canvas.Line {
	return func() []canvas.Line { return []canvas.Line{say(plain, about), say(muted, string(a.settingsFile))} }
}

func (a *app) optionRow(o settings.Option) row {
	value := a.settings.Value(o)
	turn := func(by int) func() {
		return func() { a.choose(o, o.Values[(slices.Index(o.Values, value)+by+len(o.Values))%len(o.Values)]) }
	}
	shown := accent.Bold(value)
	if a.settings.On(o) {
		shown = good.Bold("on")
	} else if o.Switch() {
		shown = muted.Text("off")
	}
	return row{
		line: say(bright, o.Label), aside: canvas.Line{shown}, details: a.aboutSetting(o.About),
		keys: []binding{bind("Enter Space Right l", "change", "The next value", turn(1)), bind("Left h", "", "The previous value", turn(-1))},
	}
}

// choose applies a change even if it cannot be kept.
func (a *app) choose(o settings.Option, value string) {
	chosen, err := a.settingsFile.Set(o, value)
	if err != nil {
		chosen = a.settings.With(o, value)
		a.showSettingsFault("Settings not saved", "The change lasts until you quit.", err)
	}
	a.apply(chosen)
}

func (a *app) actionRow(action keymap.Action) row {
	keys := strings.Join(a.settings.Keys(action), " ")
	rebind := func(typed string) error {
		chosen, err := a.settingsFile.Bind(action, typed)
		if _, inFile := errors.AsType[settings.Mistakes](err); inFile {
			a.showSettingsFault("Settings not saved", "Mend the file, and then try again.", err)
			return nil
		}
		if err == nil {
			a.apply(chosen)
		}
		return err
	}
	return row{
		line: canvas.Line{muted.Text("Key: "), plain.Text(action.About)}, aside: heading(keys),
		details: a.aboutSetting("In the file it is " + action.Name + ". By default: " + action.Default),
		keys: onEnter("rebind", func() {
			ask := newPrompt(a, "Keys for "+action.Name, keys, rebind)
			ask.hints = func(string) []canvas.Line {
				return []canvas.Line{say(muted, "Type characters or names, with spaces between: y F2 Space Ctrl-D Shift-Up")}
			}
			a.open(ask)
		}),
	}
}
