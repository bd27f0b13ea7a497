package script_test

import "testing"

func TestAPortraitsMistakesAreNamed(t *testing.T) {
	t.Parallel()
	wantEachRefused(t, []mistake{
		{`colony.portrait "p" { variants = {} }`, "at least one"},
		{`colony.portrait "p" { variants = { { pixels = "***************" } } }`, "a row is up to 14"},
		{`colony.portrait "p" { row = 13, variants = { { pixels = "* *" } } }`, "room for 1"},
		{`colony.portrait "p" { variants = { { pixels = "*", ascii = "é" } } }`, "ASCII characters"},
		{`colony.portrait "p" { variants = { { pixels = "z" } } }`, "'z' has no colour"},
		{`colony.portrait "p" { colors = { z = { "red" } }, variants = { { pixels = "z" } } }`, "colours such as"},
		{`colony.portrait "p" { colors = { Z = { "#ff0000" } }, variants = { { pixels = "Z" } } }`, "one small letter"},
		{`colony.portrait "p" { when = { "grapel" }, variants = { { pixels = "*" } } }`, "grapple"},
	})
}
