package mods

import (
	"fmt"
	"strings"
	"testing"
)

func TestAHeaderIsReadWithoutRunningTheMod(t *testing.T) {
	for source, want := range map[string]string{
		``: `file "" "" 1 []`,
		`-- colony.mod "no" {}` + "\nprint [[colony.mod 'no' {}]] colony.mod { x = 1 }":      `file "" "" 1 []`,
		"\ufeffcolony.depends 'gone'\r\ncolony.mod 'pet' { version = '1'; api = 2 } if if @": `pet "1" "" 2 []`,
		`colony.mod("pet", { about = "a" .. [[b]], formerly = { "x", "y", }, api = 9 })`:     `pet "" "ab" 9 [x y]`,
		`colony.mod("pet") { formerly = "x", ["version"] = "\x41" } t = { api = 5 }`:         `pet "A" "" 1 [x]`,
		`colony.mod "pet" { migrate = function() if a then b, version = 1, "0" end end,
			new = { a, about = "no" }, version = "2" }`: `pet "2" "" 1 []`,
		`colony.mod "../pet" {}`: `file "" "" 1 []`,
	} {
		h := readHeader([]byte(source), "file.lua")
		if got := fmt.Sprintf("%s %q %q %d %v", h.Name, h.Version, h.About, h.API, h.Formerly); got != want {
			t.Errorf("%s gave %s, not %s", source, got, want)
		}
	}
}

func TestANameMayHaveFortyLettersOfAnyWidth(t *testing.T) {
	longest := strings.Repeat("é", 40)
	if CheckName(longest) != nil || CheckName(longest+"e") == nil {
		t.Errorf("40 letters give %v, and 41 give %v", CheckName(longest), CheckName(longest+"e"))
	}
}
