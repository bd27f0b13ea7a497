package sim_test

import (
	"slices"
	"strings"

	"colony/internal/sim/view"
	"colony/internal/tools/testgame"
	"colony/world"
)

// loggedAt returns the tick of the first line of the log that contains some text, or -1.
func loggedAt(r testgame.Report, text string) int {
	for _, entry := range r.Log {
		if strings.Contains(entry.Text, text) {
			return entry.Tick
		}
	}
	return -1
}

func logged(r testgame.Report, text string) bool { return loggedAt(r, text) >= 0 }

// hasLogged is logged as a condition for Until.
func hasLogged(text string) func(testgame.Report) bool {
	return func(r testgame.Report) bool { return logged(r, text) }
}

func ofKind(r testgame.Report, kind string) []view.ReportedCreature {
	return slices.DeleteFunc(slices.Clone(r.Creatures), func(c view.ReportedCreature) bool { return c.Kind != kind })
}

func pointOf(tile view.Pair) world.Point { return world.Pt(tile[0], tile[1]) }
