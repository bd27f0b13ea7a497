// Package settings reads and writes the player's choices, in a TOML file that
// is also theirs to edit.
//
// A change rewrites one value in the text as it stands on disk, so comments and
// layout survive. A file with a mistake is never written to.
package settings

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/ui/internal/keymap"
)

// Option is a setting with a few values to choose from.
type Option struct {
	Name, Label, About string
	Values             []string // the first is the default
}

var (
	onFirst  = []string{"true", "false"}
	offFirst = []string{"false", "true"}
)

// The options.
var (
	Theme = Option{
		Name: "theme", Label: "Theme", Values: []string{"dark", "light"},
		About: "Light on dark, or dark on light, for the panels and the map.",
	}
	ColorBlind = Option{
		Name: "color_blind", Label: "Colour-blind palette", Values: offFirst,
		About: "Turns greens towards blue, and reds towards orange.",
	}
	ASCII = Option{
		Name: "ascii", Label: "ASCII only", Values: offFirst,
		About: "For fonts that lack the map's glyphs.",
	}
	Colors = Option{
		Name: "colors", Label: "Colours", Values: []string{"auto", "truecolor", "256", "16", "none"},
		About: "How many the terminal shows. NO_COLOR overrides this.",
	}
	Mouse = Option{
		Name: "mouse", Label: "Mouse", Values: onFirst,
		About: "Switch it off to select text as the terminal does.",
	}
	Bell = Option{
		Name: "bell", Label: "Bell", Values: offFirst,
		About: "Rings the terminal's bell when the game pauses or slows by itself.",
	}
)

// Options lists them all, but for the incidents that mods declare.
var Options = append([]Option{Theme, ColorBlind, ASCII, Colors, Mouse, Bell}, commonIncidentOptions()...)

// Switch reports whether the option is either true or false.
func (o Option) Switch() bool { return slices.Contains(o.Values, "true") && !o.IsReaction() }

// Settings is a value for every option, and keys for every action. The zero
// Settings is the defaults.
type Settings struct {
	values map[string]string   // by option
	keys   map[string][]string // by action

	modKeys []string // those that the orders of mods have
}

// Value returns one of the option's values.
func (s Settings) Value(o Option) string {
	if value, chosen := s.values[o.Name]; chosen {
		return value
	}
	return o.Values[0]
}

// On reports whether a switch is on.
func (s Settings) On(o Option) bool { return s.Value(o) == "true" }

// With returns the settings with one option changed.
func (s Settings) With(o Option, value string) Settings {
	values := map[string]string{}
	maps.Copy(values, s.values)
	values[o.Name] = value
	s.values = values
	return s
}

// Keys returns an action's keys. Each of [keymap.All] has at least one, unless it yields.
func (s Settings) Keys(a keymap.Action) []string {
	if keys, chosen := s.keys[a.Name]; chosen {
		return slices.Clone(keys)
	}
	if a.Yields {
		return slices.DeleteFunc(strings.Fields(a.Default), s.Bound)
	}
	return strings.Fields(a.Default)
}

// Bound reports whether the player or a mod has chosen a key for something on the map.
func (s Settings) Bound(key string) bool {
	for name, keys := range s.keys {
		named := func(a keymap.Action) bool { return a.Name == name }
		if slices.Contains(keys, key) && slices.ContainsFunc(keymap.Actions, named) {
			return true
		}
	}
	return slices.Contains(s.modKeys, key)
}

// Chosen reports whether the player has given an action its keys.
func (s Settings) Chosen(a keymap.Action) bool { return s.keys[a.Name] != nil }

// WithModKeys returns the settings as they are beside mods whose orders have some keys.
func (s Settings) WithModKeys(keys []string) Settings {
	s.modKeys = keys
	return s
}

// Key returns the key to name for an action, or "" if it has none.
func (s Settings) Key(a keymap.Action) string {
	if keys := s.Keys(a); len(keys) > 0 {
		return keys[0]
	}
	return ""
}

// NameKeys replaces each {action} in a sentence with the action's first key.
func (s Settings) NameKeys(sentence string) string {
	if !strings.Contains(sentence, "{") {
		return sentence
	}
	var pairs []string
	for _, a := range keymap.All() {
		pairs = append(pairs, "{"+a.Name+"}", s.Key(a))
	}
	return strings.NewReplacer(pairs...).Replace(sentence)
}

// NameDirections names the keys of the four actions that begin with "cursor" or with "list".
func (s Settings) NameDirections(prefix string) string {
	keys := s.NameKeys(fmt.Sprintf("{%[1]s_up} {%[1]s_left} {%[1]s_down} {%[1]s_right}", prefix))
	if keys == "Up Left Down Right" {
		return "Arrows"
	}
	return keys
}

func (o Option) check(value string) (string, error) {
	lower := strings.ToLower(strings.TrimSpace(value))
	if spelt, isWord := reactionValues[view.Reaction(lower)]; isWord && o.IsReaction() {
		return spelt, nil
	}
	if slices.Contains(o.Values, lower) {
		return lower, nil
	}
	return "", text.Unknown("value of "+o.Name, value, o.Values)
}
