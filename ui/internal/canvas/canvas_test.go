package canvas

import (
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"colony/ui/internal/screen"
)

func TestPrintKeepsTextAsTextAndInsideItsCanvas(t *testing.T) {
	terminal := tcell.NewSimulationScreen("UTF-8")
	if err := terminal.Init(); err != nil {
		t.Fatal(err)
	}
	defer terminal.Fini()
	terminal.SetSize(10, 1)
	s := screen.Wrap(terminal, false)

	for text, want := range map[string]string{
		"[red]Orm":  " [red]Orm ",
		"a\x1b[2Jb": " a [2Jb   ",
		"toolong!!": " toolong… ",
		"too long!": " too…     ",
		"漢字漢字漢":     " 漢字漢…  ",
	} {
		s.Clear()
		New(s).Inset(1, 0).Print(0, 0, Line{{Text: text}})
		var got strings.Builder
		for x := range 10 {
			character, _, _ := s.Get(x, 0)
			got.WriteString(character)
		}
		if got.String() != want {
			t.Errorf("%q is drawn as %q, want %q", text, got.String(), want)
		}
	}
}

func TestWrapBreaksBetweenWordsAcrossSpans(t *testing.T) {
	var got []string
	for _, row := range (Line{{Text: "! "}, {Text: "Ada cannot get home unaccompanied"}}).Wrap(12, 2) {
		got = append(got, row.String())
	}
	if want := []string{"! Ada cannot", "  get home", "  unaccompanied"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestParseFallsBackOnAnythingButHex(t *testing.T) {
	otherwise := Hex(0x010203)
	for s, want := range map[string]Color{
		"#ff8000": Hex(0xff8000), "": otherwise, "red": otherwise, "#gg0000": otherwise,
	} {
		if got := Parse(s, otherwise); got != want {
			t.Errorf("Parse(%q) = %v", s, got)
		}
	}
}
