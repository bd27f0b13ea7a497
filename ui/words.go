package ui

import (
	"fmt"
	"strings"

	"colony/internal/sim"
	"colony/internal/text"
	"colony/world"
)

func spoken(name string) string { return strings.ReplaceAll(name, "_", " ") }

// spokenName also drops the name of the mod that declared the thing.
func spokenName(name string) string { return spoken(text.ShortName(name)) }

func titled(name string) string { return text.Capital(spoken(name)) }

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

func nameOf(f sim.Figure) string {
	switch {
	case f.Name != "":
		return f.Name
	case f.Count > 1:
		return world.Stack{Kind: f.Kind, Count: f.Count}.String()
	default:
		return text.Capital(f.Kind.Label)
	}
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
