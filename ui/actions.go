package ui

import (
	"fmt"
	"slices"
	"strings"

	"colony/ui/internal/canvas"
	"colony/ui/internal/keymap"
)

// on binds an action of the map to the keys that the player has chosen for it.
// Panels keep their own keys, and use bind.
func (a *app) on(action keymap.Action, label string, do func()) binding {
	return binding{keys: a.settings.Keys(action), label: label, about: action.About, do: do, action: action}
}

// key returns the key to name for an action, or "" if it has none.
func (a *app) key(action keymap.Action) string {
	if keys := a.settings.Keys(action); len(keys) > 0 {
		return keys[0]
	}
	return ""
}

func (a *app) hint(action keymap.Action, label string) canvas.Line { return hint(a.key(action), label) }

// refusing keeps the keys of some bindings, only to say where they do work.
func (a *app) refusing(bindings []binding, where string) []binding {
	for i, b := range bindings {
		bindings[i] = binding{keys: b.keys, action: b.action, do: func() {
			a.complain(fmt.Errorf("the key %s works only in %s", b.keys[0], where))
		}}
	}
	return bindings
}

func (a *app) cursorKeyNames() string {
	if names := a.settings.NameKeys("{cursor_up} {cursor_left} {cursor_down} {cursor_right}"); names != "Up Left Down Right" {
		return names
	}
	return "Arrows"
}

// reservedKeys lists every key that an action of the map has, now or by default.
func (a *app) reservedKeys() (keys []string) {
	for _, action := range keymap.Actions {
		keys = slices.Concat(keys, a.settings.Keys(action), strings.Fields(action.Default))
	}
	return keys
}
