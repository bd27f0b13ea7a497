package canvas

import (
	"math/rand/v2"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"colony/ui/internal/screen"
)

func TestTviewDrawsMarkupAsPrintDrawsItsLine(t *testing.T) {
	const width = 200
	terminal := tcell.NewSimulationScreen("UTF-8")
	if err := terminal.Init(); err != nil {
		t.Fatal(err)
	}
	defer terminal.Fini()
	terminal.SetSize(width, 3)
	s := screen.Wrap(terminal, false)

	pieces := []string{
		"[Urist]", "[red]", "[:::url]", `["region"]`, "[-:-:-]", "[x[]", "[]", "[", "]", "red", ":", "#ff0000",
		" ", "漢", "e\u0301", "\x1b", "\n", "\t", "\u2028",
	}
	back := Hex(0x101010)
	styles := []func(string) Span{Hex(0xff8000).Text, Hex(0xff8000).Bold, Hex(0x0080ff).Badge}
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		var line Line
		for range 1 + random.IntN(5) {
			words := pieces[random.IntN(len(pieces))] + pieces[random.IntN(len(pieces))]
			line = append(line, styles[random.IntN(len(styles))](words))
		}
		line = line.Pad(0)
		markup := new(Theme).Markup(line, back)

		s.Clear()
		c := New(s)
		c.Fill(back)
		end := c.Print(0, 0, line)
		c.Row(1).Draw(tview.NewTextView().SetDynamicColors(true).SetWrap(false).SetText(markup))
		c.Row(2).Draw(tview.NewTable().SetCellSimple(0, 0, markup))

		for x := range end {
			want, wantStyle, _ := s.Get(x, 0)
			for y := 1; y <= 2; y++ {
				if got, style, _ := s.Get(x, y); got != want || style != wantStyle {
					t.Fatalf("%q: cell %d,%d is %q in %v, want %q in %v", line, x, y, got, style, want, wantStyle)
				}
			}
		}
	}
}
