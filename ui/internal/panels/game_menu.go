package panels

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"colony/internal/app/play"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/style"
	"colony/ui/internal/widget"
	"colony/ui/internal/window"
)

// GameMenu is the way out of a colony.
func GameMenu(c *ingame.Context) {
	w := c.Window
	var choices []widget.Choice
	add := func(action keymap.Action, name string, do func()) {
		choices = append(choices, widget.Choice{Action: action, Name: name, Do: do})
	}
	add(keymap.MenuResume, "Resume", w.Back)
	if c.Game.Session.CheckNamedSave() == nil {
		add(keymap.MenuSave, "Save as", func() {
			w.Back()
			SaveAs(c)
		})
		add(keymap.MenuRewind, "Rewind", func() { rewindList(c) })
	}
	add(keymap.MenuChronicle, "Read the chronicle", func() { OwnChronicle(c) })
	add(keymap.MenuWrite, "Write it as a web page", func() { writePage(c) })
	add(keymap.MenuLoad, "Load", c.App.OpenLoadMenu)
	add(keymap.MenuSettings, "Settings", c.App.OpenSettings)

	title := fmt.Sprintf("%s, seed %d", c.Game.Overview.Colony, c.Game.Overview.Seed)
	if c.Game.Replay() != nil {
		title += ", replay"
		add(keymap.MenuTitle, "Go to the title", c.App.LeaveToTitle)
		add(keymap.MenuQuit, "Quit", w.Stop)
	} else {
		if c.Game.Ironman {
			title += ", ironman"
		}
		add(keymap.MenuTitle, "Save and go to the title", c.App.LeaveToTitle)
		add(keymap.MenuQuit, "Save and quit", c.App.LeaveAndQuit)
	}
	widget.ShowChoices(w, title, choices...)
}

// SaveAs asks for a name, and saves under it.
func SaveAs(c *ingame.Context) {
	session := c.Game.Session
	if err := session.CheckNamedSave(); err != nil {
		c.Window.ShowError(err)
		return
	}
	accept := func(typed string) error {
		name := strings.TrimSpace(typed)
		err := saveAs(c, name, session.Save)
		if !errors.Is(err, play.ErrNameTaken) {
			return err
		}
		replace := func() error { return saveAs(c, name, session.Replace) }
		confirmReplacing(c.Window, name, func() { SaveAs(c) }, replace)
		return nil
	}
	suggestion := cmp.Or(c.History.SaveName, fmt.Sprintf("Day %d", describe.Day(c.Game.Overview.Tick)))
	widget.Prompt{Label: "Save as", Suggestion: suggestion, Accept: accept}.Open(c.Window)
}

func saveAs(c *ingame.Context, name string, save func(name string) error) error {
	if err := save(name); err != nil {
		return err
	}
	c.History.SaveName = name
	c.Window.Inform(fmt.Sprintf("Saved as %q.", name))
	return nil
}

func confirmReplacing(w *window.Window, name string, askAgain func(), replace func() error) {
	no := func() {
		w.Back()
		askAgain()
	}
	yes := func() {
		w.Back()
		if err := replace(); err != nil {
			widget.ShowMessage(w, "Not replaced", style.Error(err))
		}
	}
	widget.ShowChoices(w, fmt.Sprintf("%q exists", name),
		widget.Choice{Action: keymap.No, Name: "Keep it, and choose another name", Do: no},
		widget.Choice{Action: keymap.Yes, Name: "Replace it", Do: yes},
	)
}
