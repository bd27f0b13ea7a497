package screen

import (
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestTERMSetsTheColoursExceptOnWindows(t *testing.T) {
	t.Setenv("COLORTERM", "")
	t.Setenv("TCELL_TRUECOLOR", "")
	if _, claimed, err := describeTerminal("linux", "xterm"); claimed != 8 || err != nil {
		t.Errorf("on Linux, xterm claims %d colours (%v)", claimed, err)
	}
	for _, name := range []string{"", "xterm", "xterm-256color", "vt100", "dumb", "cygwin"} {
		info, claimed, err := describeTerminal("windows", name)
		if err != nil || claimed != TrueColor || !hasTrueColor(info) {
			t.Errorf("on Windows, TERM=%s claims %d colours (%v)", name, claimed, err)
		}
	}
}

func TestWhereAmbiguousCharactersMayBeWide(t *testing.T) {
	for _, c := range []struct {
		variables map[string]string
		want      bool
	}{
		{nil, false},
		{map[string]string{"LANG": "kok_IN.UTF-8"}, false},
		{map[string]string{"RUNEWIDTH_EASTASIAN": "1"}, true},
		{map[string]string{"LANG": "ja_JP.UTF-8"}, true},
		{map[string]string{"LANG": "en_GB.UTF-8", "LC_CTYPE": "zh_TW.UTF-8"}, true},
		{map[string]string{"LANG": "ko_KR.UTF-8", "LC_ALL": "C.UTF-8"}, false},
		{map[string]string{"LANG": "ja_JP.UTF-8", "RUNEWIDTH_EASTASIAN": "0"}, false},
	} {
		if got := ambiguousMayBeWide(func(name string) string { return c.variables[name] }); got != c.want {
			t.Errorf("%v: %v", c.variables, got)
		}
	}
}

func TestOnlyAmbiguousCharactersAreReplacedWhereTheyMayBeWide(t *testing.T) {
	s := Wrap(simulated(t, "UTF-8"), false)
	s.wideAmbiguous = true
	for character, want := range map[string]string{"│": "|", "…": "~", "é": "e", "╌": ".", "漢": "漢", "a": "a"} {
		if got, _ := s.reduceCell(cell{character, tcell.StyleDefault}); got != want {
			t.Errorf("%q became %q, want %q", character, got, want)
		}
	}
}
