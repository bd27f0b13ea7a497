package combat_test

import (
	"colony/internal/sim/view"
	"fmt"
	"slices"
	"strings"

	"colony/internal/tools/testgame"
)

// hall returns the map of an empty room, in which creatures stand at y = height.
func hall(width, height int) string {
	wall := strings.Repeat("X", width) + "\n"
	row := "X" + strings.Repeat(".", width-2) + "X\n"
	return wall + strings.Repeat(row, height) + wall
}

// creatures writes a scenario's list of them. Each line is "kind name x y", and then any
// more fields in Lua.
func creatures(lines ...string) string {
	var entries []string
	for _, line := range lines {
		f := strings.SplitN(line+" ", " ", 5)
		entry := fmt.Sprintf("{ kind = %q, name = %q, at = {%s, %s}, %s }", f[0], f[1], f[2], f[3], f[4])
		entries = append(entries, entry)
	}
	return "creatures = { " + strings.Join(entries, ", ") + " }, "
}

// Fields for a creature.
const (
	spear    = `gear = {"spear"}`
	immobile = "move = { speed = 0 }"
)

func logged(r testgame.Report, words string) bool {
	return slices.ContainsFunc(r.Log, func(e view.ReportedEntry) bool { return strings.Contains(e.Text, words) })
}

func isHurt(name string) func(testgame.Report) bool {
	return func(r testgame.Report) bool { return r.Who(name).Health < 100 }
}

func isDead(name string) func(testgame.Report) bool {
	return func(r testgame.Report) bool { return r.Who(name).ID == 0 }
}

func isLogged(words string) func(testgame.Report) bool {
	return func(r testgame.Report) bool { return logged(r, words) }
}

func isDoing(name, action string) func(testgame.Report) bool {
	return func(r testgame.Report) bool { return r.Who(name).Action == action }
}
