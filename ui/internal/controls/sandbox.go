package controls

import (
	"slices"

	"colony/ui/internal/ingame"
	"colony/ui/internal/keymap"
	"colony/ui/internal/panels"
	"colony/ui/internal/widget"
)

// sandboxTools are labelled with their names in the sandbox's menu.
func sandboxTools(c *ingame.Context) []keymap.Binding {
	return append(commandBindings(c, true),
		bind(c, keymap.WriteScenario, "Write", panels.WriteScenario),
		bind(c, keymap.Reload, "Reload", panels.Reload),
		bind(c, keymap.Printed, "Printed", panels.Printed),
	)
}

// sandboxBindings are taken in a real colony too, so that a mod's key means the same everywhere.
func sandboxBindings(c *ingame.Context) []keymap.Binding {
	menu := bind(c, keymap.Sandbox, "sandbox", sandboxMenu)
	bindings := slices.Insert(keymap.Unlabelled(sandboxTools(c)), 0, menu)
	if !c.Game.Overview.Sandbox {
		return unavailable(c.Window, bindings, "a scenario, which the title screen offers")
	}
	return bindings
}

func sandboxMenu(c *ingame.Context) {
	bindings := append(sandboxTools(c), bind(c, keymap.Inspect, "Inspect", panels.Inspector))
	for i, b := range bindings {
		bindings[i].Do = func() {
			c.Window.ClosePanels()
			b.Do()
		}
	}
	widget.BindingList("Sandbox", bindings, false).Open(c.Window)
}
