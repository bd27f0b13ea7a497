// Package describe turns the game's views into the words and lines that more than
// one part of the screen shows. Its functions keep no state and read no game.
package describe

import (
	"fmt"
	"strings"

	"colony/internal/sim/view"
	"colony/internal/text"
	"colony/world"
)

// Words spells an id with spaces.
func Words(id string) string { return strings.ReplaceAll(id, "_", " ") }

// ShortWords also drops the name of the mod that declared the id.
func ShortWords(id string) string { return Words(text.ShortName(id)) }

// Title is Words with a capital.
func Title(id string) string { return text.Capital(Words(id)) }

// Count puts a number before a noun.
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// Tiles counts tiles.
func Tiles(n int) string { return Count(n, "tile", "tiles") }

// Name is a figure's own name, or else what it is.
func Name(f view.Figure) string {
	switch {
	case f.Name != "":
		return f.Name
	case f.Count > 1:
		return world.Stack{Kind: f.Kind, Count: f.Count}.String()
	default:
		return text.Capital(f.Kind.Label)
	}
}

// ID names an entity in a command.
func ID(id world.ID) string { return fmt.Sprint(id) }

// OnOff is "on" or "off".
func OnOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
