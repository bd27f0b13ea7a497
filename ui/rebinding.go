package ui

import (
	"slices"
	"strings"

	"colony/ui/internal/canvas"
	"colony/ui/internal/settings"
)

// The code names each action of the map by its first default key. These turn
// that into the keys that the player has chosen. Panels keep their own.

// rebound gives bindings of the map their chosen keys. It may be applied twice.
func (a *app) rebound(bindings ...binding) []binding {
	for i, b := range bindings {
		if b.action != "" || len(b.keys) == 0 {
			continue
		}
		if action, found := settings.ActionOf(b.keys[0]); found {
			bindings[i].action, bindings[i].keys = action.Name, a.settings.Keys(action)
		}
	}
	return bindings
}

// key returns the key that does on the map what another does by default.
func (a *app) key(byDefault string) string {
	if action, found := settings.ActionOf(byDefault); found {
		return a.settings.Keys(action)[0]
	}
	return byDefault
}

// hint names a key of the map, as the player has bound it.
func (a *app) hint(byDefault, label string) canvas.Line { return hint(a.key(byDefault), label) }

func (a *app) cursorKeyNames() string {
	if names := a.settings.NameKeys("{cursor_up} {cursor_left} {cursor_down} {cursor_right}"); names != "Up Left Down Right" {
		return names
	}
	return "Arrows"
}

// reservedKeys lists every key that an action of the map has, now or by default.
func (a *app) reservedKeys() (keys []string) {
	for _, action := range settings.Actions {
		keys = slices.Concat(keys, a.settings.Keys(action), strings.Fields(action.Default))
	}
	return keys
}
