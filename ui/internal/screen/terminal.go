package screen

import (
	"os"

	"github.com/gdamore/tcell/v2"
)

// newTerminal returns the terminal, and how many colours it claims to have.
// tcell settles once which colours it will send, so it is told that any colour
// terminal has them all. A player who knows better can then ask for more at any time.
func newTerminal() (terminal tcell.Screen, claimed int, err error) {
	described, err := tcell.LookupTerminfo(os.Getenv("TERM"))
	richest, missing := tcell.LookupTerminfo("xterm-256color")
	if err != nil || missing != nil || described.Colors < 8 || described.SetFgRGB+described.SetBgRGB+described.SetFgBgRGB != "" {
		terminal, err = tcell.NewScreen()
		return terminal, TrueColor, err
	}
	enriched := *described
	if described.Colors < paletteSize {
		enriched.Colors, enriched.SetFg, enriched.SetBg, enriched.SetFgBg = richest.Colors, richest.SetFg, richest.SetBg, richest.SetFgBg
	}
	enriched.SetFgRGB, enriched.SetBgRGB = "\x1b[38;2;%p1%d;%p2%d;%p3%dm", "\x1b[48;2;%p1%d;%p2%d;%p3%dm"
	terminal, err = tcell.NewTerminfoScreenFromTtyTerminfo(nil, &enriched)
	return terminal, min(described.Colors, paletteSize), err
}
