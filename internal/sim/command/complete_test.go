package command_test

import (
	"strings"
	"testing"

	"colony/internal/sim/command"
	"colony/internal/sim/command/arg"
	"colony/internal/tools/testgame"
)

func TestCompletionFollowsTheForm(t *testing.T) {
	g := testgame.Scenario(t, sandboxRoom, "", `colony.item "mod1:zircon" {}`)
	context := arg.Context{Reader: g.View(), Foe: "Grub"}
	for line, want := range map[string]string{
		"har":                    "harvest",
		"nonsense ":              "",
		"dig ":                   "X,Y",
		"dig 1":                  "",
		"dig 1,1 ":               "X,Y force",
		"dig 1,1 2,2 ":           "force",
		"dig 1,1 force ":         "",
		"priority 1,1 ":          "X,Y",
		"BUILD ladd":             "ladder",
		"build nonsense ":        "X,Y",
		"craft pick ":            "",
		"craft pick 1 ":          "by priority",
		"craft pick 1 priority ": "",
		"stockpile 1,1 wood zir": "mod1:zircon",
		"attack ":                "Grub",
		"work ":                  "Ada all",
		"work Ada har":           "harvest",
		"work Ada dig ":          "off on",
		"fill wa":                "water",
		"link por":               "portal",
		"push Ada ":              "",
	} {
		next := command.Complete(line, command.Usages(), context)
		if next.Tile {
			next.Words = append([]string{"X,Y"}, next.Words...)
		}
		if got := strings.Join(next.Words, " "); got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
	if next := command.Complete("spa", command.UsagesIn(false), context); len(next.Words) > 0 {
		t.Errorf("an ordinary game is offered %q", next.Words)
	}
}
