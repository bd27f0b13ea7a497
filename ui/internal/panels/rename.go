package panels

import (
	"strings"

	"colony/internal/sim/command"
	"colony/internal/sim/view"
	"colony/ui/internal/describe"
	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/widget"
)

func renameBinding(c *ingame.Context, f view.Figure) keymap.Binding {
	return keymap.DwarfRename.Bind("rename", func() {
		accept := func(typed string) error { return rename(c, f, strings.TrimSpace(typed)) }
		widget.Prompt{Label: "Rename " + describe.Name(f), Accept: accept}.Open(c.Window)
	})
}

// rename leaves the name as it is if none is typed.
func rename(c *ingame.Context, f view.Figure, name string) error {
	if name == "" {
		return nil
	}
	// A name with a space would otherwise be refused as a command with a word too many.
	if err := command.CheckName(name); err != nil {
		return err
	}
	if _, err := c.Game.Do("rename " + describe.ID(f.ID) + " " + name); err != nil {
		return err
	}
	c.Window.Inform(describe.Name(f) + " is now called " + name + ".")
	return nil
}
