package screen

import (
	"testing"

	"github.com/gdamore/tcell/v2"
)

// counter counts the cells that reach tcell.
type counter struct {
	tcell.Screen
	cells int
}

func (c *counter) Put(x, y int, text string, style tcell.Style) (string, int) {
	c.cells++
	return c.Screen.Put(x, y, text, style)
}

func simulated(t *testing.T, charset string) *counter {
	terminal := tcell.NewSimulationScreen(charset)
	if err := terminal.Init(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(terminal.Fini)
	return &counter{Screen: terminal}
}

func TestOnlyChangedCellsAreSent(t *testing.T) {
	terminal := simulated(t, "UTF-8")
	s := Wrap(terminal, false)
	frame := func(last string) (sent int) {
		terminal.cells = 0
		s.Clear()
		s.Put(0, 0, "▄", tcell.StyleDefault.Foreground(tcell.NewRGBColor(200, 100, 3)))
		s.Put(1, 0, "漢", tcell.StyleDefault)
		s.Put(2, 0, "", tcell.StyleDefault)
		s.Put(3, 0, last, tcell.StyleDefault)
		s.Show()
		return terminal.cells
	}
	frame("a")
	if same, changed := frame("a"), frame("b"); same != 0 || changed != 1 {
		t.Errorf("%d cells sent for the same frame and %d for one change", same, changed)
	}
}

func TestALocaleWithoutUTF8ImpliesASCII(t *testing.T) {
	for charset, want := range map[string]bool{"UTF-8": false, "US-ASCII": true} {
		if got := Wrap(simulated(t, charset), false).ASCII(); got != want {
			t.Errorf("%s: ASCII = %v", charset, got)
		}
	}
}

func TestCoveringHalfAWideCharacterRemovesIt(t *testing.T) {
	s := Wrap(simulated(t, "UTF-8"), false)
	s.Clear()
	s.Put(0, 0, "漢", tcell.StyleDefault)
	s.Put(1, 0, "", tcell.StyleDefault)
	s.Put(1, 0, "│", tcell.StyleDefault)
	if left, _, _ := s.Get(0, 0); left != " " {
		t.Errorf("%q still hides the border", left)
	}
}

func TestPrintable(t *testing.T) {
	for character, want := range map[string]string{
		"a": "a", "\x1b": " ", "\u009b": " ", "": " ", "│": "|", "é": "e", "漢": "*",
	} {
		if got := printable(character, true); got != want {
			t.Errorf("%q became %q, want %q", character, got, want)
		}
	}
}

func TestColoursAreReduced(t *testing.T) {
	for _, c := range []struct {
		rgb    int32
		colors int
		want   tcell.Color
	}{
		{0x123456, 1 << 24, tcell.NewHexColor(0x123456)},
		{0xff8700, 256, tcell.PaletteColor(208)},
		{0x1c1c1d, 256, tcell.PaletteColor(234)},
		{0x604428, 256, tcell.PaletteColor(94)},
		{0xffc857, 16, tcell.ColorYellow},
		{0x102050, 16, tcell.ColorNavy},
		{0x404040, 16, tcell.ColorGray},
		{0x404040, 8, tcell.ColorSilver},
		{0x101010, 0, tcell.ColorDefault},
	} {
		got, _, _ := reduce(tcell.StyleDefault.Foreground(tcell.NewHexColor(c.rgb)), c.colors).Decompose()
		if got != c.want {
			t.Errorf("%06x in %d colours is %v, want %v", c.rgb, c.colors, got, c.want)
		}
	}
}
