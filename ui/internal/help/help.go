// Package help is the help panel: the keys that work now and a short guide, and in
// a game also the legend, the reference and the commands.
package help

import (
	"slices"
	"strings"

	"colony/internal/sim/command"
	"colony/internal/sim/view"
	"colony/ui/internal/canvas"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/model"
	"colony/ui/internal/settings"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/ui/internal/window"
)

const (
	panelWidth  = 100
	panelHeight = 36

	keysTab      = "Keys"
	referenceTab = "Reference"
)

// Open shows the help for the top page, where there is no game.
func Open(w *window.Window) { open(w, basicTabs(w, nil)) }

// OpenInGame opens on the legend from the map, and on the keys from a panel.
func OpenInGame(c *ingame.Context) {
	w := c.Window
	fromPanel := w.Depth() > 1
	book := newReferenceBook(c)
	shortcuts := book.shortcuts(c.Map.Cursor.Tile)
	kinds := model.Read(c.Game, view.Reader.KindsInPlay)
	tiles := model.Read(c.Game, view.Reader.TilesInPlay)
	legend := &widget.Text{Lines: func(width int) []canvas.Line { return legendLines(c, kinds, tiles, width) }, Keys: shortcuts}
	book.help = open(w, slices.Concat(
		[]widget.Tab{{Name: "Legend", Body: legend}},
		basicTabs(w, shortcuts),
		[]widget.Tab{
			{Name: referenceTab, Body: book.index},
			textTab("Commands", commandLines(w.Settings, c.Game.Usages()), shortcuts),
		},
	))
	if fromPanel {
		book.help.ShowTab(keysTab)
	}
}

func open(w *window.Window, tabs []widget.Tab) *widget.OpenPanel {
	// A binding with no keys takes the action, so that help does not open over help.
	noHelp := widget.Keys(keymap.Binding{Action: keymap.Help})
	return widget.Panel{Title: "Help", Width: panelWidth, Height: panelHeight, Tabs: tabs, Keys: noHelp}.Open(w)
}

func basicTabs(w *window.Window, shortcuts []keymap.Binding) []widget.Tab {
	return []widget.Tab{
		textTab(keysTab, keyLines(w), shortcuts),
		textTab("How to play", guideLines(w), shortcuts),
	}
}

func textTab(name string, lines []canvas.Line, shortcuts []keymap.Binding) widget.Tab {
	body := widget.FixedText(lines...)
	body.Keys = shortcuts
	return widget.Tab{Name: name, Body: body}
}

// keyLines lists the keys that work now, leaving out any that an earlier binding has taken.
func keyLines(w *window.Window) (lines []canvas.Line) {
	const keyWidth = 18
	var taken []string
	for _, b := range append(w.Bindings(), keymap.Bind("Ctrl-C", "", "Save and quit, from anywhere", nil)) {
		var keys canvas.Line
		if len(b.Keys) == 0 && b.Action.Yields {
			keys = style.Muted.Line("none; see settings")
		} else if len(b.Keys) == 0 {
			keys = style.Muted.Line("in the list, " + w.Settings.Key(keymap.Orders))
		} else if !slices.Contains(taken, b.Keys[0]) {
			keys = style.Heading(strings.Join(b.Keys, " "))
		}
		if keys != nil && b.About != "" {
			lines = append(lines, append(keys.Pad(keyWidth), style.Plain.Text(w.Reword(b.About))))
		}
		taken = append(taken, b.Keys...)
	}
	return append(lines, nil, style.Muted.Line("The mouse clicks, drags and scrolls. Its right button goes back."))
}

func guideLines(w *window.Window) []canvas.Line {
	chosen := w.Settings
	step := func(action, words string) canvas.Line {
		key := style.Heading(chosen.NameKeys(action))
		return append(key.Pad(7), style.Plain.Text(chosen.NameKeys(w.Reword(words))))
	}
	return []canvas.Line{
		style.Bright.Line(w.Reword("You mark work on the map. The dwarves decide who does it, and how to get there.")),
		nil,
		step("{dig}", "Dig. Press {confirm} at one corner and again at the other."),
		step("{pause}", "Let time run. Pause whenever you like; orders still work."),
		step("{harvest}", "Harvest plants for food and trees for wood."),
		step("{shaft}", "Sink a shaft with ladders, which take wood."),
		step("{stockpile}", "Lay out a stockpile, and goods are carried to it."),
		step("{build}", "Build beds and workshops."),
		step("{workshops}", "Have the workshops keep things in stock: meals, ale and clubs."),
		nil,
		style.Plain.Line(chosen.NameKeys("A number before an arrow goes so many tiles, and {edge} before one goes to the next edge.")),
		nil,
		step("{repeat}", "Repeat the last order at the cursor."),
		step("{mirror}", "Repeat it on the other side of the shaft."),
		step("{row}", "Begin a row of the furniture in hand. Buildings find the floor by themselves."),
		nil,
		style.Plain.Line(w.Reword("No dwarf digs itself into a pit, so some work waits. The sign beside a mark says what for.")),
		nil,
		step("{why}", "Ask any order or dwarf why."),
		step("{connect}", "Have a safe way planned to any tile."),
		step("{next_alert}", "Go to the next thing that needs you. {alerts} lists them all."),
		step("{work}", "Choose which dwarves do which work."),
		nil,
		style.Plain.Line(w.Reword("Foes will come. Dwarves fetch weapons unasked, once there are some.")),
		nil,
		step("{attack}", "Attack a foe."),
		step("{guard}", "Post the armed dwarves as guards."),
		step("{dismiss}", "Dismiss the guards and the attackers, back to work."),
		step("{alarm}", "Call everyone else home."),
		step("{squads}", "Make a squad, with a post or a target of its own."),
		step("{lead}", "Lead a dwarf yourself. Its squad follows."),
		nil,
		style.Plain.Line("The colony is saved every minute, and whenever you leave."),
	}
}

func commandLines(chosen settings.Settings, usages []command.Usage) []canvas.Line {
	intro := chosen.NameKeys("Press {command} on the map to type one. AREA is X,Y or two corners; WHO is a name.")
	lines := []canvas.Line{style.Plain.Line(intro), nil}
	for _, usage := range usages {
		lines = append(lines, style.Heading(usage.Form), style.Plain.Line("  "+usage.About))
	}
	return lines
}
