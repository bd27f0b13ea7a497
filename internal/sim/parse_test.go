package sim_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"colony/internal/sim"
	"colony/world"
)

func wantRefusal(t *testing.T, what string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got the error %v, want %q", what, err, want)
	}
}

func TestParseReadsEachPartOfAForm(t *testing.T) {
	for line, holds := range map[string]func(sim.Command) bool{
		" DIG  5 , 4\t2, 1 Force":     func(c sim.Command) bool { return c.Area() == world.Span(world.Pt(2, 1), world.Pt(5, 4)) && c.Flag },
		"stockpile 3,2 Wood, stone":   func(c sim.Command) bool { return c.To == c.From && slices.Equal(c.Words, []string{"wood", "stone"}) },
		"stockpile 3,2 4,2 wood food": func(c sim.Command) bool { return c.To == world.Pt(4, 2) && len(c.Words) == 2 },
		"keep meal 12 priority 9":     func(c sim.Command) bool { return c.Count == 12 && c.Priority == 9 },
		"work Ada dig OFF":            func(c sim.Command) bool { return c.Who == "Ada" && c.Words[0] == "dig" && !c.Flag },
		"spawn wood 1,1":              func(c sim.Command) bool { return c.Count == 1 },
		"push 7 2.5, -3":              func(c sim.Command) bool { return c.Velocity.X.String() == "2.5" && c.Velocity.Y.String() == "-3" },
	} {
		c, err := sim.Parse(line)
		if err != nil || !holds(c) {
			t.Errorf("%q was read as %#v, %v", line, c, err)
		}
		// The log keeps a command as its text.
		if again, _ := sim.Parse(c.String()); !reflect.DeepEqual(c, again) {
			t.Errorf("%q is logged as %q, which reads differently", line, c)
		}
	}
}

func TestParseNamesTheMistake(t *testing.T) {
	for line, want := range map[string]string{
		"":                      "there is no command",
		"dgi 1,1":               `did you mean "dig"?`,
		"dig":                   "AREA is missing (the form is: dig AREA [force])",
		"dig 9 2":               `"9" is not a tile`,
		"dig 1,1 2.5,1":         `"2.5,1" is not a tile`,
		"dig 99999999999,1":     "outside any map",
		"dig 1,1 forse":         `did you mean "force"? (`,
		"harvest 1,1 2,2 3,3":   `"3,3" is one word too many`,
		"priority 1,1 high":     "a priority is from 1 to 9, not high",
		"priority 1,1 10":       "a priority is from 1 to 9, not 10",
		"craft pick -1":         "not a whole number",
		"craft pick 1 priority": "P is missing",
		"work Ada dig yes":      `unknown word "yes"`,
		"push Ada 5":            "not a velocity",
	} {
		_, err := sim.Parse(line)
		wantRefusal(t, line, err, want)
	}
}
